#include "ui/editor/clipboard.h"

#include "ui/editor/line_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

namespace kiln::ui {
namespace {

// Each holds the parts as UTF-8, with a NUL between two.
constexpr QLatin1StringView selectionsFormat("application/x-kiln-selections");
constexpr QLatin1StringView wholeLinesFormat("application/x-kiln-lines");

} // namespace

void copyToClipboard(const QList<QTextCursor> &cursors)
{
    const bool takesLines = std::ranges::none_of(cursors, &QTextCursor::hasSelection);
    QStringList parts;
    for (const QTextCursor &cursor : takesLines ? wholeLinesOf(cursors) : cursors)
        parts << cursor.selectedText().replace(QChar::ParagraphSeparator, '\n') + (takesLines ? "\n" : "");
    auto *data = new QMimeData;
    data->setText(parts.join(takesLines ? "" : "\n"));
    if (takesLines || parts.size() > 1)
        data->setData(takesLines ? wholeLinesFormat : selectionsFormat, parts.join(QChar::Null).toUtf8());
    QGuiApplication::clipboard()->setMimeData(data);
}

void pasteAt(Cursors &cursors, const QMimeData &data)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    const QString text = data.text();
    const bool areLines = data.hasFormat(wholeLinesFormat);
    const qsizetype count = cursors.all().size();
    QStringList parts;
    if (areLines || data.hasFormat(selectionsFormat)) {
        parts = QString::fromUtf8(data.data(areLines ? wholeLinesFormat : selectionsFormat)).split(QChar::Null);
    } else if (count > 1) {
        parts = text.split(lineEnd);
        if (parts.last().isEmpty())
            parts.removeLast();
    }
    qsizetype index = 0;
    cursors.edit([&](QTextCursor &cursor) {
        const QString part = parts.size() == count ? parts[index++] : text;
        if (areLines && !cursor.hasSelection())
            QTextCursor(cursor.block()).insertText(part);
        else
            cursor.insertText(part);
    });
}

} // namespace kiln::ui
