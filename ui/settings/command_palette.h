#pragma once

#include "ui/shell/actions.h"

namespace kiln::ui {

/// Finds any command by the words of its name, and runs it.
void showCommandPalette(const Actions &actions, QWidget *window);

/// Such as "Build: Clear Cache".
QString fullTitleOf(const QAction &action);

} // namespace kiln::ui
