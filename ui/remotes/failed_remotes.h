#pragma once

#include "core/devices/catalog.h"

namespace kiln::ui {

/// Those that could not be reached, or were lost.
QStringList failedRemotes(const DeviceCatalog &catalog);
void reconnectFailedRemotes(DeviceCatalog &catalog);

} // namespace kiln::ui
