#include "ui/shell.h"

namespace kiln::ui {

void installExchange(const Shell & /*shell*/) {}

} // namespace kiln::ui
