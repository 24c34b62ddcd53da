#pragma once

#include "ui/editor/code_editor.h"

namespace kiln::ui {

/// A position in an editor as compilers count, moved back to the start of the name that it is in.
Place placeOfName(const CodeEditor &editor, int position);
QString nameAt(const CodeEditor &editor, int position);

/// The last few hundred lines before the cursor.
QString textBeforeCursor(const CodeEditor &editor);

} // namespace kiln::ui
