#pragma once

#include "core/model/device.h"
#include "core/opencl/handles.h"

namespace kiln::opencl {

QList<cl_platform_id> platforms();

/// The devices of all platforms, in the order that Device::index counts.
QList<cl_device_id> devices();

Device describeDevice(cl_device_id device);

} // namespace kiln::opencl
