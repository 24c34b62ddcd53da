#pragma once

#include "core/layer/driver.h"

namespace kiln::layer {

/// Counts each launch, and keeps and times those that are due. It builds on other hooks, so it comes last.
void hookLaunches(cl_icd_dispatch &hooks);

} // namespace kiln::layer
