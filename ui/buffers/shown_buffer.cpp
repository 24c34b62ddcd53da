#include "ui/buffers/shown_buffer.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace kiln::ui {

Buffer ShownBuffer::present() const
{
    if (absent.isEmpty())
        return buffer;
    Buffer kept{.name = buffer.name, .type = buffer.type, .shape = {absent.count(false)}};
    for (qint64 index = 0; index < buffer.count(); ++index) {
        if (has(index))
            kept.bytes.append(buffer.element(index), buffer.type.size);
    }
    return kept;
}

QString ShownBuffer::describe(qint64 index) const
{
    constexpr qsizetype mostLanes = 8;
    const QList<Lane> lanes = lanesOf(buffer.type);
    const auto numbersOf = [&](const Buffer &source) {
        QStringList numbers;
        for (const Lane &lane : lanes.mid(0, mostLanes))
            numbers << lane.textIn(source.element(index));
        return numbers.join(", ") + (lanes.size() > mostLanes ? ", …" : "");
    };
    QString text = '[' + labels.value(index, QString::number(index)) + ']';
    if (buffer.shape.size() > 1 && labels.isEmpty())
        text += " (" + coordinatesOf(index) + ')';
    if (!has(index))
        return subst(Tr::tr("%1 has no value"), text);
    text += " = " + numbersOf(buffer);
    if (std::ranges::any_of(lanes, [&](const Lane &lane) { return differsAt(index, lane); }))
        text += "   " + referenceTitle + ": " + numbersOf(*reference);
    return text;
}

QString ShownBuffer::coordinatesOf(qint64 index) const
{
    QStringList coordinates;
    for (const qint64 extent : buffer.shape) {
        coordinates << QString::number(index % extent);
        index /= extent;
    }
    return coordinates.size() > 1 ? coordinates.join(", ") : QString();
}

qint64 ShownBuffer::indexOf(const QString &text) const
{
    static const QRegularExpression separators(R"([\s,，;()\[\]]+)");
    const QStringList words = text.split(separators, Qt::SkipEmptyParts);
    if (!labels.isEmpty())
        return labels.indexOf(words.join(", "));
    const QList<qint64> extents = words.size() == 1 ? QList{buffer.count()} : buffer.shape;
    if (words.size() != extents.size())
        return -1;
    qint64 index = 0;
    for (qsizetype axis = words.size() - 1; axis >= 0; --axis) {
        const Number value = parseNumber(words[axis]).value_or(-1);
        if (!checkRange(Scalar::Long, value) || value < 0 || value >= extents[axis])
            return -1;
        index = index * extents[axis] + qint64(value);
    }
    return index;
}

} // namespace kiln::ui
