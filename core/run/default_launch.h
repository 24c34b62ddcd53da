// Launches made from a signature alone, as a start to adjust.
#pragma once

#include "core/model/kernel.h"
#include "core/options/option_line.h"

#include <QJsonObject>

namespace kiln {

/// Named after the kernel. Buffers have an element for each work-item, inputs hold a ramp, and integers named like a
/// count, a width or a height get that value.
QJsonObject defaultLaunch(const Kernel &kernel);

/// The launch for a signature that may have changed: values that still fit are kept, the rest are made anew, and
/// those of arguments that are gone are dropped. No file is read.
QJsonObject adaptedLaunch(QJsonObject launch, const Kernel &kernel, const QList<Macro> &macros);

} // namespace kiln
