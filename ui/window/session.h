// What was open when the window closed.
#pragma once

#include "ui/shell.h"

namespace kiln::ui {

void saveSession(const Shell &shell);
QFuture<void> restoreSession(QObject &owner, Shell shell);

} // namespace kiln::ui
