// Edits of the whole lines that cursors touch. The cursors are in the order of the text. Each is one step for undo.
#pragma once

#include "ui/editor/cursors.h"
#include "ui/editor/editing.h"

namespace kiln::ui {

/// Selections from the start of a line to the end of one, no two on the same line. A line that a selection only
/// reaches the start of does not count.
QList<QTextCursor> wholeLinesOf(const QList<QTextCursor> &cursors);

void indentLines(const QList<QTextCursor> &cursors, const Indent &indent);
void unindentLines(const QList<QTextCursor> &cursors, const Indent &indent);
void toggleComment(const QList<QTextCursor> &cursors);
void deleteLines(const QList<QTextCursor> &cursors);
/// The cursors are on the lower copy afterwards.
void duplicateLines(const QList<QTextCursor> &cursors);
/// Past one line. Nothing moves if one of them is at that end of the text.
void moveLines(Cursors &cursors, bool up);

} // namespace kiln::ui
