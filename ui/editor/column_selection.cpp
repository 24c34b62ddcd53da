#include "ui/editor/column_selection.h"

#include "ui/editor/code_editor.h"

#include <QAbstractTextDocumentLayout>

namespace kiln::ui {
namespace {

QTextLine rowOf(const QTextCursor &cursor)
{
    cursor.document()->documentLayout()->blockBoundingRect(cursor.block()); // lays it out
    return cursor.block().layout()->lineForTextPosition(cursor.positionInBlock());
}

qreal xOf(const QTextCursor &cursor)
{
    return rowOf(cursor).cursorToX(cursor.positionInBlock());
}

} // namespace

ColumnSelection::Corner ColumnSelection::cornerAt(QPoint point) const
{
    const QTextCursor row = m_editor.cursorForPosition({0, point.y()});
    return {row, xOf(row) + point.x() - m_editor.cursorRect(row).left()};
}

void ColumnSelection::beginAt(QPoint point)
{
    show({cornerAt(point), cornerAt(point)});
}

void ColumnSelection::extendTo(QPoint point)
{
    if (m_corners)
        show({m_corners->fixed, cornerAt(point)});
}

void ColumnSelection::extendBy(QPoint steps)
{
    const Corner here{m_editor.textCursor(), xOf(m_editor.textCursor())};
    Corners corners = m_corners.value_or(Corners{here, here});
    Corner &moving = corners.moving;
    moving.x = qMax(m_editor.document()->documentMargin(),
                    moving.x + steps.x() * QFontMetricsF(m_editor.font()).horizontalAdvance(' '));
    moving.row.movePosition(QTextCursor::StartOfLine);
    if (steps.y() != 0)
        moving.row.movePosition(steps.y() < 0 ? QTextCursor::Up : QTextCursor::Down);
    show(corners);
}

void ColumnSelection::show(const Corners &corners)
{
    QTextCursor row = corners.fixed.row;
    QTextCursor last = corners.moving.row;
    row.movePosition(QTextCursor::StartOfLine);
    last.movePosition(QTextCursor::StartOfLine);
    const QTextCursor::MoveOperation onward = last < row ? QTextCursor::Up : QTextCursor::Down;
    const qreal leftEdge =
        qMin(corners.fixed.x, corners.moving.x) - QFontMetricsF(m_editor.font()).horizontalAdvance(' ') / 2;
    QList<QTextCursor> cursors;
    QList<QTextCursor> tooShort;
    do {
        const QTextLine line = rowOf(row);
        QTextCursor cursor = row;
        selectRange(cursor, row.block().position() + line.xToCursor(corners.fixed.x),
                    row.block().position() + line.xToCursor(corners.moving.x));
        (line.cursorToX(line.textStart() + line.textLength()) < leftEdge ? tooShort : cursors) << cursor;
    } while (row != last && cursors.size() <= Cursors::most && row.movePosition(onward));
    m_editor.cursors().set(cursors.isEmpty() ? tooShort : cursors);
    m_corners = corners;
}

} // namespace kiln::ui
