#include "ui/editor/gutter.h"

#include "ui/editor/code_editor.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace kiln::ui {

Gutter::Gutter(CodeEditor &editor) : QWidget(&editor), m_editor(editor)
{
    setMouseTracking(true);
    // The number of a wrapped line is not beside the row that the cursor enters or leaves.
    connect(&editor, &CodeEditor::cursorPositionChanged, this, [this, former = 0]() mutable {
        if (const int line = m_editor.textCursor().blockNumber(); std::exchange(former, line) != line)
            update();
    });
}

int Gutter::cellWidth() const
{
    return m_editor.fontMetrics().height();
}

QSize Gutter::sizeHint() const
{
    const qsizetype digits = QString::number(qMax(m_editor.blockCount(), 10)).size();
    return {2 * cellWidth() + 4 + int(digits) * m_editor.fontMetrics().horizontalAdvance('9'), 0};
}

void Gutter::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().alternateBase());
    painter.setFont(m_editor.font());
    const int cell = cellWidth();
    for (const auto &[block, rect, mark] : m_editor.visibleLines()) {
        if (rect.bottom() < event->rect().top() || rect.top() > event->rect().bottom())
            continue;
        painter.setPen(block == m_editor.textCursor().block() ? palette().text().color() : dimTextColour());
        painter.drawText(QRect(0, rect.top(), width() - cell, cell), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
        paintIcons(painter, block.blockNumber() + 1, mark, QRect(2, rect.top() + 1, cell - 2, cell - 2));
        if (m_editor.highlighter().startsFoldingRegion(block))
            icon(Highlighter::isFolded(block) ? "right" : "down")
                .paint(&painter, QRect(width() - cell + 3, rect.top() + 3, cell - 6, cell - 6));
    }
}

void Gutter::paintIcons(QPainter &painter, int line, const Mark *mark, const QRect &cell) const
{
    const QStringList names = m_editor.lineState(line).iconNames;
    for (const QString &name : names)
        icon(name).paint(&painter, cell);
    if (names.isEmpty() && mark)
        iconOf(mark->diagnostic.severity).paint(&painter, cell);
    else if (names.isEmpty() && line == m_pointedLine)
        icon("breakpoint-offered").paint(&painter, cell);
}

int Gutter::lineAt(int y) const
{
    const QTextCursor cursor = m_editor.cursorForPosition({0, y});
    return y > m_editor.cursorRect(cursor).bottom() + cellWidth() / 2 ? 0 : cursor.blockNumber() + 1;
}

int Gutter::iconLineAt(QPoint point) const
{
    return point.x() <= cellWidth() + 2 ? lineAt(point.y()) : 0;
}

void Gutter::mouseMoveEvent(QMouseEvent *event)
{
    if (const int line = iconLineAt(event->pos()); std::exchange(m_pointedLine, line) != line)
        update();
}

void Gutter::leaveEvent(QEvent * /*event*/)
{
    m_pointedLine = 0;
    update();
}

void Gutter::contextMenuEvent(QContextMenuEvent *event)
{
    if (const int line = lineAt(event->y()))
        emit m_editor.gutterMenuRequested(line, event->globalPos());
}

void Gutter::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QTextBlock block = m_editor.cursorForPosition({0, event->pos().y()}).block();
    if (event->pos().x() >= width() - cellWidth())
        m_editor.highlighter().toggleFold(block);
    else if (const int line = iconLineAt(event->pos()))
        emit m_editor.gutterClicked(line);
    else
        m_editor.goTo(block.position());
}

bool Gutter::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const int position = m_editor.cursorForPosition({0, help->y()}).position();
    const QString text = m_editor.lineState(lineAt(help->y())).toolTip + "\n\n" + m_editor.marksText(position, true);
    QToolTip::showText(help->globalPos(), plainToolTip(text.trimmed()), this);
    return true;
}

} // namespace kiln::ui
