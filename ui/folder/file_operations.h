// New, rename and delete in the open folder. Each asks first, and shows a failure as a notice.
#pragma once

#include "ui/shell/shell.h"

namespace kiln::ui {

QFuture<void> createIn(QObject &owner, Shell shell, QString folder, bool asFolder);
/// Tabs, unsaved edits and set-ups follow. It names the programs that still ask for the old name.
QFuture<void> renameOrMove(QObject &owner, Shell shell, QString path);
QFuture<void> moveToTrash(QObject &owner, Shell shell, QString path);

} // namespace kiln::ui
