// What the window remembers from one start to the next.
#pragma once

#include "ui/shell/shell.h"

namespace kiln::ui {

void saveSession(const Shell &shell);
/// From now on, soon after each change to a program or of the tab, so that a crash loses no set-up.
void keepSessionSaved(const Shell &shell);
/// Adds to what is open already.
QFuture<void> restoreSession(QObject &owner, Shell shell);

QString folderOfLastSession(const QSettings &store);

} // namespace kiln::ui
