#pragma once

#include "ui/editor/cursors.h"

class QMimeData;

namespace kiln::ui {

/// Copies each cursor's selection or, if none has one, their whole lines.
void copyToClipboard(const QList<QTextCursor> &cursors);

/// Gives each cursor one of the copied parts, or one line of other text, if there are as many; else all of it.
/// Whole lines go above the cursor's.
void pasteAt(Cursors &cursors, const QMimeData &data);

} // namespace kiln::ui
