#pragma once

#include "ui/shell/shell.h"

namespace kiln::ui {

/// Finds a chip by the name on its box, and ticks it. `added` gets its id.
void pickTarget(const Shell &shell, const std::function<void(const QString &)> &added);

/// Builds the program in front on one chip of each vendor. Problems lists what fails where.
QFuture<void> checkPortability(QObject &owner, Shell shell);

} // namespace kiln::ui
