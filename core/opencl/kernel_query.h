#pragma once

#include "core/model/kernel.h"
#include "core/opencl/handles.h"

namespace kiln::opencl {

/// The kernels of a built executable, as far as the driver describes them.
QList<Kernel> describeKernels(cl_program program, cl_device_id device);

} // namespace kiln::opencl
