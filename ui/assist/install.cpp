#include "ui/shell.h"

namespace kiln::ui {

void installAssist(const Shell & /*shell*/) {}

} // namespace kiln::ui
