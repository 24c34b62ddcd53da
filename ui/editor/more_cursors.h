// The ways to get several cursors, but for a column.
#pragma once

#include "ui/editor/code_editor.h"

namespace kiln::ui {

/// Above the first cursor, or below the last.
void addCursorOnNextRow(CodeEditor &editor, bool isAbove);

/// Without a selection, selects the word at each cursor. With one, adds the next place that has its text, in the same
/// letter case. If it is a whole word, only whole words count.
void selectNextOccurrence(CodeEditor &editor);
void selectAllOccurrences(CodeEditor &editor);

} // namespace kiln::ui
