// The way in where the loader has no layers, as the CUDA toolkit's has none. Every loader calls a driver through the
// table that the driver's objects point to, so the layer writes its own functions into each driver's table. That works
// however the application reaches its loader: linked to it, through dlopen, or with the loader built in.
#pragma once

#include "core/layer/driver.h"

namespace kiln::layer {

/// For `next`: each entry calls the function that the driver of its first argument had before.
cl_icd_dispatch callsOfPatchedDrivers();

/// Loads the drivers that the loader is about to load, and puts `table` before them.
void patchDrivers(const cl_icd_dispatch &table);
void restoreDrivers();

} // namespace kiln::layer
