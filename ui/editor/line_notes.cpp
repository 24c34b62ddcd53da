#include "ui/editor/line_notes.h"

#include "core/diagnostics/stray_characters.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace kiln::ui {
namespace {

/// Boxes the characters that cannot be seen and, on a line with a problem, those that pass for ASCII.
void boxOddCharacters(QPainter &painter, const CodeEditor::VisibleLine &line, qreal left)
{
    constexpr qsizetype farthest = 2000;
    const QString text = line.block.text().left(farthest);
    QSet<int> positions;
    for (int position = 0; position < text.size(); ++position) {
        if (isInvisibleCharacter(text[position].unicode()))
            positions << position;
    }
    if (line.mark) {
        const QByteArray bytes = text.toUtf8();
        for (const StrayCharacter &stray : strayCharactersOf(bytes))
            positions << int(QString::fromUtf8(bytes.left(stray.column - 1)).size());
    }
    painter.setPen(colourOf(Severity::Warning));
    for (const int position : std::as_const(positions)) {
        const QTextLine row = line.block.layout()->lineForTextPosition(position);
        const qreal begin = row.cursorToX(position);
        const qreal width = qMax(2.0, row.cursorToX(position + 1) - begin - 1);
        painter.drawRect(QRectF(left + begin, line.rect.top() + row.y() + 1, width, line.rect.height() - 3));
    }
}

} // namespace

void paintLineNotes(QPainter &painter, const CodeEditor::VisibleLine &line, const LineState &state, qreal left)
{
    boxOddCharacters(painter, line, left);
    if (!line.mark && state.values.isEmpty() && !Highlighter::isFolded(line.block))
        return;
    const QFontMetrics metrics = painter.fontMetrics();
    const int padding = metrics.averageCharWidth();
    const QTextLine lastRow = line.block.layout()->lineAt(line.block.layout()->lineCount() - 1);
    int start = qRound(left + lastRow.naturalTextWidth()) + 3 * padding;
    const auto add = [&](const QString &note, const QColor &colour) {
        const QString text = metrics.elidedText(note, Qt::ElideRight, line.rect.width() - start - 2 * padding);
        if (constexpr qsizetype shortestCut = 5; text.isEmpty() || (text != note && text.size() < shortestCut))
            return;
        const QRect box(start, line.rect.top() + qRound(lastRow.y()), metrics.horizontalAdvance(text) + 2 * padding,
                        line.rect.height());
        painter.fillRect(box, tinted(colour));
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignCenter, text);
        start = box.right() + padding;
    };
    add(state.values, state.isCurrent ? colourOf(Severity::Note) : dimTextColour());
    if (line.mark)
        add(line.mark->diagnostic.message, colourOf(line.mark->diagnostic.severity));
    else if (Highlighter::isFolded(line.block))
        add("…", dimTextColour());
}

} // namespace kiln::ui
