#pragma once

#include "core/layer/driver.h"

namespace kiln::layer {

/// Records each build, compilation and link, and builds its replacement beside it.
void hookBuilds(cl_icd_dispatch &hooks);

} // namespace kiln::layer
