#include "core/debug/presentation.h"

#include "core/base/tr.h"
#include "core/data/lanes.h"

#include <QJsonObject>

namespace kiln::debug {
namespace {

constexpr qint64 partsInText = 20;
constexpr qint64 partsInJson = 4096;

QString stateText(Value::State state)
{
    if (state == Value::State::Unwritten)
        return Tr::tr("not yet written");
    return state == Value::State::OutOfBounds ? Tr::tr("out of bounds") : Tr::tr("not recorded");
}

/// Such as "&tile[2][3]".
QString pointerText(const Sight &sight, const Pointer &pointer)
{
    const Location &target = pointer.target;
    if (target.region < 0)
        return pointer.address == 0 ? QString("NULL") : "0x" + QString::number(pointer.address, 16);
    const Region &region = sight.data().regions[target.region];
    if (region.type < 0)
        return Tr::tr("a temporary value");

    Part part{region.name, sight.region(target.region, target.owner)};
    const qint64 size = pointer.type ? pointer.type->size : 1;
    while (part.operand.state == Value::State::Known) {
        const Type &type = part.operand.type;
        const qint64 offset = target.offset - part.operand.location->offset;
        const bool isArray = type.kind == Type::Kind::Array;
        const bool wantsArray = pointer.type && pointer.type->kind == Type::Kind::Array;
        if (offset == 0 && type.size <= size && (!isArray || wantsArray))
            break;
        qint64 index = -1;
        if (isArray || type.kind == Type::Kind::Vector) {
            const qint64 step =
                std::max<qint64>(isArray ? sight.data().types[type.element].size : sizeOf(type.scalar), 1);
            index = offset >= 0 ? offset / step : (offset - step + 1) / step;
        } else {
            for (qsizetype field = 0; field < type.fields.size() && offset < type.size; ++field)
                index = type.fields[field].offset <= offset ? field : index;
            if (index < 0)
                break;
        }
        const Part inner = sight.partOf(part.operand, index);
        part = {part.name + inner.suffix(), inner.operand};
    }
    const qint64 rest = target.offset - part.operand.location->offset;
    return rest == 0 ? '&' + part.name : subst("(char *)&%1 + %2", part.name, rest);
}

/// Makes the text or the JSON of an operand, until it has met a number of parts.
class Writer {
public:
    Writer(const Sight &sight, qint64 parts) : m_sight(sight), m_room(parts) {}

    /// The best state among the numbers and pointers that it met.
    std::optional<Value::State> bestState() const { return m_best; }
    bool isCut() const { return m_room < 0; }

    QString textOf(const Operand &operand)
    {
        const Type &type = operand.type;
        if (type.isNumeric()) {
            QStringList lanes;
            for (const Datum &lane : m_sight.lanesOf(operand))
                lanes << (meet(lane.state) ? numberTextOf(type, lane.number) : "?");
            m_room -= type.count - 1;
            return type.kind == Type::Kind::Scalar ? lanes.first() : '(' + lanes.join(", ") + ')';
        }
        if (type.isPointer()) {
            const Pointer pointer = m_sight.pointerOf(operand);
            return meet(pointer.state) ? pointerText(m_sight, pointer) : "?";
        }
        if (type.kind == Type::Kind::Opaque)
            return meet(operand.state) ? '<' + type.name + '>' : "?";
        QStringList parts;
        forParts(operand, [&](const Part &part) {
            parts << (type.isRecord() && !part.name.isEmpty() ? part.name + " = " : "") + textOf(part.operand);
        });
        if (parts.size() < m_sight.partCountOf(operand))
            parts << "…";
        return '{' + parts.join(", ") + '}';
    }

    QJsonValue jsonOf(const Operand &operand)
    {
        const Type &type = operand.type;
        QJsonArray array;
        if (type.isNumeric()) {
            for (const Datum &lane : m_sight.lanesOf(operand))
                array << (meet(lane.state) ? numberJson(type.scalar, lane.number) : QJsonValue());
            m_room -= type.count - 1;
            return type.kind == Type::Kind::Scalar ? QJsonValue(array.first()) : QJsonValue(array);
        }
        if (type.kind == Type::Kind::Array) {
            forParts(operand, [&](const Part &part) { array << jsonOf(part.operand); });
            return array;
        }
        if (!type.isRecord()) {
            const QString text = textOf(operand);
            return text == "?" ? QJsonValue() : QJsonValue(text);
        }
        QJsonObject object;
        forParts(operand, [&](const Part &part) {
            const QJsonValue json = jsonOf(part.operand);
            const QJsonObject fields = part.name.isEmpty() ? json.toObject() : QJsonObject{{part.name, json}};
            for (auto field = fields.begin(); field != fields.end(); ++field)
                object.insert(field.key(), *field);
        });
        return object;
    }

private:
    static QString numberTextOf(const Type &type, Number number)
    {
        const QString text = numberText(type.scalar, number);
        const QString name = type.names.isEmpty() ? QString() : type.names.value(text.toLongLong());
        return name.isEmpty() ? text : subst("%1 (%2)", name, text);
    }

    bool meet(Value::State state)
    {
        m_best = std::min(m_best.value_or(state), state);
        return state == Value::State::Known;
    }

    void forParts(const Operand &operand, const std::function<void(const Part &)> &visit)
    {
        for (qint64 index = 0, count = m_sight.partCountOf(operand); index < count && --m_room >= 0; ++index)
            visit(m_sight.partOf(operand, index));
    }

    const Sight &m_sight;
    qint64 m_room;
    std::optional<Value::State> m_best;
};

bool isPartlyWritten(const Sight &sight, const Operand &operand)
{
    if (!operand.location || operand.state != Value::State::Known)
        return false;
    const std::vector<Time> writes = writesOver(sight.data(), *operand.location, sight.time());
    return !writes.empty() && sight.data().writes[writes.back()].kind != MemoryAccess::Kind::Reset;
}

bool covers(const Location &range, const Operand &operand)
{
    const Type &type = operand.type;
    const qint64 size = type.isNumeric() ? sizeOf(type.scalar) * type.count : type.size;
    return range.offset <= operand.location->offset && operand.location->offset + size <= range.offset + range.size;
}

} // namespace

Value valueOf(const Sight &sight, const Operand &operand, const QString &name, const QString &expression, Json json)
{
    Writer writer(sight, partsInText);
    Value value{.name = name, .expression = expression, .type = operand.type.name, .text = writer.textOf(operand)};
    value.state = writer.bestState().value_or(operand.state);
    if (value.state != Value::State::Known && writer.isCut() && isPartlyWritten(sight, operand))
        value.state = Value::State::Known;
    value.childCount = sight.partCountOf(operand);
    if (operand.location) {
        value.space = sight.data().regions[operand.location->region].space;
        if (operand.state == Value::State::Known && isInside(sight.data(), *operand.location))
            value.location = operand.location;
    }
    if (value.state != Value::State::Known) {
        value.text = stateText(value.state);
        return value;
    }
    if (operand.type.kind == Type::Kind::Scalar)
        value.number = sight.lanesOf(operand).first().number;
    if (json == Json::With)
        value.json = Writer(sight, partsInJson).jsonOf(operand);
    return value;
}

void collectParts(const Sight &sight, const Part &whole, const Location &range, bool joinsArrays, qsizetype most,
                  QList<Part> &parts)
{
    const Type &type = whole.operand.type;
    const qint64 start = whole.operand.location->offset;
    const qint64 end = range.offset + range.size;
    if (parts.size() >= most || type.size == 0 || start >= end || start + type.size <= range.offset)
        return;
    const bool isArray = type.kind == Type::Kind::Array;
    const bool hasParts = isArray || type.isRecord() || type.kind == Type::Kind::Vector;
    if (!hasParts || (covers(range, whole.operand) && (!isArray || (joinsArrays && type.count > 1)))) {
        parts << whole;
        return;
    }

    const qint64 step = isArray ? std::max<qint64>(sight.data().types[type.element].size, 1) : 0;
    const qint64 first = isArray ? std::max<qint64>(range.offset - start, 0) / step : 0;
    const qint64 last =
        std::min(sight.partCountOf(whole.operand), isArray ? first + most : std::numeric_limits<qint64>::max());
    const qsizetype before = parts.size();
    for (qint64 index = first; index < last && (!isArray || start + index * step < end); ++index) {
        const Part part = sight.partOf(whole.operand, index);
        const QString name = whole.name + part.suffix();
        // Which member of a union was meant is not recorded. The first that fits stands for all.
        if (type.kind != Type::Kind::Union || parts.size() == before)
            collectParts(sight, {name, part.operand}, range, joinsArrays, most, parts);
    }
}

std::pair<QString, QJsonValue> describeElement(const DataType &type, const char *element)
{
    if (type.kind == DataType::Kind::Scalar || type.kind == DataType::Kind::Pointer) {
        const Number number = loadNumber(type.scalar, element);
        return {numberText(type.scalar, number), numberJson(type.scalar, number)};
    }
    QStringList texts;
    QJsonArray array;
    QJsonObject object;
    const std::vector<DataType> fields = type.isRecord() ? storedMembers(type) : std::vector<DataType>();
    const bool isVector = type.kind == DataType::Kind::Vector;
    const DataType lane{.size = sizeOf(type.scalar), .scalar = type.scalar};
    for (qint64 index = 0; index < std::min(type.isRecord() ? qint64(fields.size()) : type.count, partsInJson);
         ++index) {
        const DataType &part = type.isRecord() ? fields[index] : isVector ? lane : type.members.front();
        const auto [text, json] = describeElement(part, element + (type.isRecord() ? part.offset : index * part.size));
        if (index <= partsInText)
            texts << (index == partsInText ? "…" : type.isRecord() ? part.field + " = " + text : text);
        if (type.isRecord())
            object.insert(part.field, json);
        else
            array << json;
    }
    return {subst(isVector ? "(%1)" : "{%1}", texts.join(", ")),
            type.isRecord() ? QJsonValue(object) : QJsonValue(array)};
}

} // namespace kiln::debug
