#pragma once

#include "ui/shell/shell.h"

namespace kiln::ui {

/// From now on, a file opens with the cursor, the scroll position and the folds that it was closed with.
void rememberWhereFilesAreLeft(const Shell &shell);

} // namespace kiln::ui
