#pragma once

#include "ui/shell/shell.h"

namespace kiln::ui {

/// Quick open: among the folder's files, the open ones and those that the open programs reach.
void pickFile(const Shell &shell);

/// Chooses the program, of those in the folder that include the file, in whose context it is checked.
void pickContext(const Shell &shell, const QString &file);

} // namespace kiln::ui
