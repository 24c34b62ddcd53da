#pragma once

#include "core/model/device.h"
#include "core/model/kernel.h"

namespace kiln {

/// What builds well and then goes wrong between the host and this kernel. Each warning is at its argument.
QList<Diagnostic> argumentWarnings(const Kernel &kernel, const Device &device, const QString &options);

} // namespace kiln
