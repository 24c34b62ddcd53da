#include "ui/editor/cursors.h"

#include "core/base/tr.h"
#include "ui/editor/code_editor.h"

#include <QPainter>
#include <QToolTip>

namespace kiln::ui {
namespace {

QList<QTextCursor> withoutOverlaps(QList<QTextCursor> cursors)
{
    std::ranges::sort(cursors, {}, &QTextCursor::selectionStart);
    QList<QTextCursor> apart;
    for (const QTextCursor &next : std::as_const(cursors)) {
        const int end = apart.isEmpty() ? -1 : apart.last().selectionEnd();
        // Two selections may touch.
        if (next.selectionStart() > end ||
            (next.selectionStart() == end && next.hasSelection() && apart.last().hasSelection())) {
            apart << next;
        } else if (next.selectionEnd() > end) {
            const int start = apart.last().selectionStart();
            const bool isBackward = next.position() < next.anchor();
            selectRange(apart.last(), isBackward ? next.selectionEnd() : start,
                        isBackward ? start : next.selectionEnd());
        }
    }
    return apart;
}

qsizetype indexOfCover(const QList<QTextCursor> &cursors, const QTextCursor &part)
{
    return std::ranges::lower_bound(cursors, part.selectionEnd(), {}, &QTextCursor::selectionEnd) - cursors.begin();
}

} // namespace

Cursors::Cursors(CodeEditor &editor) : m_editor(editor)
{
    connect(&editor.file(), &Document::edited, this, [this] { m_wasTyping = false; });
}

QList<QTextCursor> Cursors::all() const
{
    return withoutOverlaps(mainLast());
}

QList<QTextCursor> Cursors::mainLast() const
{
    return m_others + QList{m_editor.textCursor()};
}

void Cursors::set(const QList<QTextCursor> &cursors)
{
    QList<QTextCursor> apart = withoutOverlaps(cursors);
    if (apart.size() > most) {
        QToolTip::showText(m_editor.viewport()->mapToGlobal(m_editor.cursorRect().bottomLeft()),
                           subst(Tr::tr("An editor has at most %1 cursors. For more places, use Replace."), most),
                           &m_editor);
        return;
    }
    m_editor.setTextCursor(apart.takeAt(indexOfCover(apart, cursors.last())));
    m_others = apart;
    for (const QTextCursor &cursor : std::as_const(m_others))
        m_editor.highlighter().reveal(cursor.block());
    if (areSeveral())
        showSelections();
}

void Cursors::dropOthers()
{
    m_wasTyping = false;
    if (!std::exchange(m_others, {}).isEmpty())
        showSelections();
}

void Cursors::move(const std::function<void(QTextCursor &)> &change)
{
    QList<QTextCursor> cursors = all();
    const qsizetype main = indexOfCover(cursors, m_editor.textCursor());
    for (qsizetype index = 0; index < cursors.size(); ++index) {
        const int start = cursors[index].selectionStart();
        const bool touches = index > 0 && cursors[index - 1].anchor() == start && !cursors[index - 1].hasSelection();
        change(cursors[index]);
        // Text that is inserted at a cursor pushes it along, into the next one.
        if (touches && cursors[index - 1].position() > start)
            cursors[index - 1].setPosition(start);
    }
    cursors.move(main, cursors.size() - 1);
    set(cursors);
}

void Cursors::edit(const std::function<void(QTextCursor &)> &change, bool isTyping)
{
    // Qt reports an edit block as one change, and all lines between its ends are highlighted again. So cursors that
    // are far apart get a block each, and the blocks are joined.
    constexpr int farApart = 20;
    bool joins = isTyping && m_wasTyping && m_editor.document()->isModified();
    const QObject scope;
    connect(&m_editor.file(), &Document::edited, &scope, [&joins] { joins = true; });
    QTextCursor step(m_editor.document());
    qsizetype left = all().size();
    int line = -1;
    move([&](QTextCursor &cursor) {
        if (line >= 0 && cursor.blockNumber() - line > farApart) {
            step.endEditBlock();
            line = -1;
        }
        if (line < 0) {
            step = cursor; // where undo goes back to
            joins ? step.joinPreviousEditBlock() : step.beginEditBlock();
        }
        change(cursor);
        line = cursor.blockNumber();
        if (--left == 0)
            step.endEditBlock();
    });
    m_wasTyping = isTyping && joins;
}

void Cursors::showSelections()
{
    QTextCharFormat format;
    format.setBackground(m_editor.palette().highlight());
    format.setForeground(m_editor.palette().highlightedText());
    QList<QTextEdit::ExtraSelection> selections;
    for (const QTextCursor &cursor : std::as_const(m_others)) {
        if (cursor.hasSelection())
            selections << QTextEdit::ExtraSelection{cursor, format};
    }
    m_editor.setLayer("selections", selections);
    m_editor.viewport()->update();
}

void Cursors::paintCarets(QPainter &painter) const
{
    if (!areSeveral())
        return;
    const int first = m_editor.cursorForPosition({0, 0}).block().position();
    const QTextBlock last = m_editor.cursorForPosition(m_editor.viewport()->rect().bottomLeft()).block();
    for (const QTextCursor &cursor : m_others) {
        if (cursor.position() >= first && cursor.position() < last.position() + last.length())
            painter.fillRect(m_editor.cursorRect(cursor), m_editor.palette().text());
    }
}

} // namespace kiln::ui
