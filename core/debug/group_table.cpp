#include "core/debug/group_table.h"

#include "core/base/tr.h"

#include <cmath>

namespace kiln::debug {
namespace {

constexpr qsizetype mostNumbersOfAnItem = 32;

/// One number of a work-item's value.
struct Figure {
    QString name;
    std::optional<Number> number;
    QString text;
    QString type;
};

bool isOfPointerType(const Value &value)
{
    return value.type.contains('*') && !value.type.endsWith(']');
}

/// It stops soon after there are too many.
void collectFigures(const Record &record, Moment moment, int frame, const Value &value, const QString &name,
                    QList<Figure> &figures)
{
    const auto joined = [&name](const QString &part) {
        return name.isEmpty() || part.startsWith('[') ? name + part : name + '.' + part;
    };
    if (isOfPointerType(value)) {
        Figure index{joined(Tr::tr("index"))};
        const Value target =
            childrenOf(record, moment, value, 0, std::min<qint64>(value.childCount, 1), frame).value(0);
        if (target.location && target.location->size > 0) {
            const qint64 element = target.location->offset / target.location->size;
            index = {index.name, element, QString::number(element)};
        }
        figures << index;
    } else if (value.childCount == 0) {
        figures << Figure{name, value.number, value.text, value.type};
    } else {
        const qint64 count = std::min<qint64>(value.childCount, mostNumbersOfAnItem + 1 - figures.size());
        for (const Value &part : childrenOf(record, moment, value, 0, std::max<qint64>(count, 0), frame))
            collectFigures(record, moment, frame, part, joined(part.name), figures);
    }
}

/// Behind a typedef, it is the first that holds each number exactly and shows it as the debugger does.
Scalar scalarFor(const QList<Figure> &figures)
{
    if (const std::optional<DataType> declared = builtInType(figures.value(0).type.section(' ', -1));
        declared && declared->kind == DataType::Kind::Scalar && !figures.first().type.contains("unsigned"))
        return declared->scalar;
    for (const Scalar scalar : {Scalar::Int, Scalar::UInt, Scalar::Long, Scalar::ULong, Scalar::Float}) {
        const auto suits = [scalar](const Figure &figure) {
            if (!isFloating(scalar))
                return checkRange(scalar, *figure.number).has_value();
            std::array<char, sizeof(double)> memory{};
            storeNumber(scalar, memory.data(), *figure.number);
            return std::isnan(*figure.number) || (loadNumber(scalar, memory.data()) == *figure.number &&
                                                  numberText(scalar, *figure.number) == figure.text);
        };
        if (std::ranges::all_of(figures, suits))
            return scalar;
    }
    return Scalar::Double;
}

GroupColumn emptyColumn(const Record &record, const QString &name, const DataType &type)
{
    QList<qint64> shape{record.localSize()[0], record.localSize()[1], record.localSize()[2]};
    while (shape.size() > 1 && shape.last() == 1)
        shape.removeLast();
    return {{.name = name, .type = type, .shape = shape, .bytes = QByteArray(record.itemCount() * type.size, 0)},
            QBitArray(record.itemCount(), true)};
}

/// A struct with a field for each figure. The rows are those of work-items that have them all.
DataType layoutFor(const QString &typeName, const QList<Figure> &pattern, const QMap<int, QList<Figure>> &rows)
{
    DataType type{.kind = DataType::Kind::Struct, .name = typeName};
    for (qsizetype index = 0; index < pattern.size(); ++index) {
        QList<Figure> figures;
        for (const QList<Figure> &row : rows)
            figures << row[index];
        DataType field = *builtInType(keyOf(scalarFor(figures)));
        field.field = pattern[index].name;
        field.offset = std::exchange(type.size, type.size + field.size);
        type.members.push_back(field);
    }
    return type;
}

} // namespace

Expected<GroupColumn> columnOf(const Record &record, Moment moment, const QString &expression, int frame)
{
    KILN_TRY(const Value own, evaluate(record, moment, expression, frame));
    QList<Figure> pattern;
    collectFigures(record, moment, frame, own, {}, pattern);
    if (pattern.size() > mostNumbersOfAnItem) {
        return failure(subst(Tr::tr("%1 has more than %2 numbers. Choose an element or a field of it."), expression,
                             mostNumbersOfAnItem));
    }

    KILN_TRY(const QList<ItemValue> values, acrossGroup(record, moment, expression, frame));
    QMap<int, QList<Figure>> rows;
    for (int item = 0; item < values.size(); ++item) {
        QList<Figure> figures;
        if (const auto &[counterpart, ownFrame, value] = values[item]; counterpart && value)
            collectFigures(record, counterpart->moment, ownFrame, *value, {}, figures);
        if (figures.size() == pattern.size() &&
            std::ranges::all_of(figures, [](const Figure &figure) { return figure.number.has_value(); }))
            rows.insert(item, figures);
    }

    GroupColumn column = emptyColumn(record, expression, layoutFor(own.type, pattern, rows));
    const DataType &type = column.buffer.type;
    for (const auto &[item, figures] : rows.asKeyValueRange()) {
        column.absent.clearBit(item);
        for (qsizetype index = 0; index < figures.size(); ++index) {
            const DataType &field = type.members[size_t(index)];
            storeNumber(field.scalar, column.buffer.bytes.data() + item * type.size + field.offset,
                        *figures[index].number);
        }
    }
    return column;
}

GroupColumn nextLinesOf(const Record &record, Moment moment, const QString &name)
{
    GroupColumn column = emptyColumn(record, name, *builtInType("int"));
    for (const auto &[next, items] : branchingAt(record, moment).ways) {
        for (const int item : items) {
            column.absent.clearBit(item);
            storeNumber(Scalar::Int, column.buffer.bytes.data() + item * column.buffer.type.size, next.line);
        }
    }
    return column;
}

QStringList variablesOfItems(const Record &record, Moment moment, int frame)
{
    QStringList expressions;
    for (const Value &value : variablesAt(record, moment, frame)) {
        if (value.space == AddressSpace::Private && !isOfPointerType(value))
            expressions << value.expression;
    }
    return expressions;
}

} // namespace kiln::debug
