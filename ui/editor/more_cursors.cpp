#include "ui/editor/more_cursors.h"

#include "ui/editor/occurrences.h"

namespace kiln::ui {
namespace {

/// Calls `take` for each occurrence of a selection, from its end on and round, until that returns false.
void visitOccurrences(const QTextCursor &selection, const std::function<bool(const QTextCursor &)> &take)
{
    const QString text = selection.document()->toRawText();
    const QString wanted = selection.selectedText();
    const bool isWord = wordAt(selection).selectedText() == wanted;
    QTextCursor found = selection;
    for (const auto &[from, to] :
         {std::pair(selection.selectionEnd(), int(text.size())), {0, selection.selectionStart()}}) {
        for (int at = findOccurrence(text, wanted, from, isWord); at >= 0 && at + wanted.size() <= to;
             at = findOccurrence(text, wanted, found.position(), isWord)) {
            selectRange(found, at, at + int(wanted.size()));
            if (!take(found))
                return;
        }
    }
}

} // namespace

void addCursorOnNextRow(CodeEditor &editor, bool isAbove)
{
    const QList<QTextCursor> all = editor.cursors().all();
    QTextCursor added = isAbove ? all.first() : all.last();
    added.clearSelection();
    if (added.movePosition(isAbove ? QTextCursor::Up : QTextCursor::Down))
        editor.cursors().set(all + QList{added});
}

void selectNextOccurrence(CodeEditor &editor)
{
    Cursors &cursors = editor.cursors();
    if (!editor.textCursor().hasSelection()) {
        cursors.move([](QTextCursor &cursor) { cursor = cursor.hasSelection() ? cursor : wordAt(cursor); });
        return;
    }
    const QList<QTextCursor> all = cursors.all();
    visitOccurrences(editor.textCursor(), [&](const QTextCursor &found) {
        const auto next = std::ranges::upper_bound(all, found.selectionStart(), {}, &QTextCursor::selectionEnd);
        const bool isTaken = next != all.end() && next->selectionStart() < found.selectionEnd();
        if (!isTaken)
            cursors.set(all + QList{found});
        return isTaken;
    });
}

void selectAllOccurrences(CodeEditor &editor)
{
    const QTextCursor main = editor.textCursor().hasSelection() ? editor.textCursor() : wordAt(editor.textCursor());
    if (!main.hasSelection())
        return;
    QList<QTextCursor> all;
    visitOccurrences(main, [&](const QTextCursor &found) {
        all << found;
        return all.size() < Cursors::most;
    });
    editor.cursors().set(all << main);
}

} // namespace kiln::ui
