#include "ui/shell.h"

namespace kiln::ui {

void installRemotes(const Shell & /*shell*/) {}

} // namespace kiln::ui
