#pragma once

#include "core/model/kernel.h"

namespace kiln {

/// C11, which is also C++, for the kernel's host: its structs with the cl_ types and with assertions on their layout,
/// and a function that makes the clSetKernelArg calls.
QString hostCodeOf(const Kernel &kernel);

} // namespace kiln
