#include "ui/run/value_text.h"

#include "core/project/long_numbers.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace kiln::ui {
namespace {

QString itemText(const QJsonValue &item)
{
    if (item.isString())
        return unmarkedText(item);
    if (item.isArray())
        return '[' + textOfValue(item) + ']';
    return jsonLiteral(item);
}

} // namespace

QString textOfValue(const QJsonValue &value)
{
    if (!value.isArray())
        return value.isUndefined() || value.isNull() ? QString() : itemText(value);
    QStringList items;
    for (const QJsonValue &item : value.toArray())
        items << itemText(item);
    return items.join(", ");
}

QJsonArray itemsOfText(const QString &text)
{
    // A string, or a word between the punctuation of JSON. Longer integers than these would lose digits as numbers.
    static const QRegularExpression word(R"("[^"]*"|[^\s\[\]{}:,"](?:[^\[\]{}:,"]*[^\s\[\]{}:,"])?)");
    static const QRegularExpression plain(
        R"(^(".*"|true|false|0|-?[1-9]\d{0,14}|-?(0|[1-9]\d*)(\.\d+(e[-+]?\d\d?)?|e[-+]?\d\d?))$)");
    static const QRegularExpression lastComma(R"(,\s*$)");
    const QString line = QString(text).replace(u'，', ',').remove(lastComma);
    QString json = "[";
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
        json += line.sliced(done, match.capturedStart() - done);
        json += match.captured().contains(plain) ? match.captured() : '"' + match.captured() + '"';
        done = match.capturedEnd();
    }
    const QJsonDocument parsed = QJsonDocument::fromJson((json + line.sliced(done) + ']').toUtf8());
    return parsed.isArray() ? parsed.array() : QJsonArray{text};
}

QJsonValue valueOfText(const QString &text)
{
    const QJsonArray items = itemsOfText(text);
    return items.size() > 1 ? items : items.at(0);
}

} // namespace kiln::ui
