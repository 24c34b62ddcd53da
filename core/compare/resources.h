#pragma once

#include "core/model/build.h"

namespace kiln {

/// Of a real device, what its driver reports and logs.
QList<KernelResources> resourcesOf(const BuildResult &build);

} // namespace kiln
