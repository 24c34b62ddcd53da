#pragma once

#include "core/debug/record.h"
#include "core/model/run.h"

namespace kiln::debug {

/// A sentence for each buffer in which the group left other values than a device's run of the same launch and text did,
/// beyond the launch's tolerance and rounding. The run must have its buffers in memory. Slow.
QStringList differencesFrom(const Record &record, const RunResult &onDevice);

} // namespace kiln::debug
