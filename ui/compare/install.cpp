#include "ui/shell.h"

namespace kiln::ui {

void installCompare(const Shell & /*shell*/) {}

} // namespace kiln::ui
