#include "ui/shell.h"

namespace kiln::ui {

void installRun(const Shell & /*shell*/) {}

} // namespace kiln::ui
