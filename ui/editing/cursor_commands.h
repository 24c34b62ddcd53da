#pragma once

#include "ui/shell/shell.h"

namespace kiln::ui {

/// The Cursors and Lines menus, and the editors' context menu.
void addCursorCommands(const Shell &shell);

} // namespace kiln::ui
