#pragma once

#include <QTextCursor>

namespace kiln::ui {

class CodeEditor;

/// Selects the name or number that the cursor is in or beside. With none there, it selects nothing.
QTextCursor wordAt(QTextCursor cursor);

/// Where `wanted` next begins, or -1.
int findOccurrence(QStringView text, QStringView wanted, int from, bool asWord);

/// From now on, tints the name at the editor's cursor wherever else it is in view.
void highlightOccurrences(CodeEditor &editor);

} // namespace kiln::ui
