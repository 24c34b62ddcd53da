#pragma once

#include "core/layer/driver.h"

namespace kiln::layer {

/// The table that the application calls. Each entry goes on to `hooks` and counts the call if it fails. A hook is
/// always given a place for its status.
cl_icd_dispatch countingFailures(const cl_icd_dispatch &hooks);

} // namespace kiln::layer
