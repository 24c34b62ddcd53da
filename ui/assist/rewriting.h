// Commands that let a tool change the current editor's text. Each is one step for undo, and does nothing if the text
// has changed while the tool was at work.
#pragma once

#include "ui/assist/live_check.h"

namespace kiln::ui {

void applyEdits(Document &document, const QList<TextEdit> &edits);

/// Clang's fix-it for the cursor's line. Where it has several, a menu offers them.
QFuture<void> applyFix(LiveCheck &check, const Shell *shell);

/// The selected lines, or else the whole file.
QFuture<void> formatCode(QObject &owner, const Shell *shell);

} // namespace kiln::ui
