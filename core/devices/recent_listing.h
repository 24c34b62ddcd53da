// Loading every driver costs a short command more than its build. So a command remembers this machine's devices for
// the next few minutes, and the next one loads only the drivers that it will choose. What it shows and builds with
// still comes from those drivers, never from here.
#pragma once

#include "core/model/device.h"

namespace kiln {

/// Empty if there is no recent listing, or if the environment or the installed drivers have changed since.
QList<Device> recentListing();
void rememberListing(const QList<Device> &devices);

} // namespace kiln
