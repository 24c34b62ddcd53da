#pragma once

#include "core/base/expected.h"
#include "core/model/device.h"

namespace kiln {

/// The devices that the selectors name, each once, in the selectors' order. A selector is an id, "all", or a
/// case-blind part of the name of a device, its platform, its driver or its remote. With no selector, the first GPU,
/// else the first device, simulators last.
Expected<QList<Device>> selectDevices(const QList<Device> &devices, const QStringList &selectors);

/// What to install when there is no device at all.
QString noDeviceAdvice();

} // namespace kiln
