// One table of device properties feeds the JSON output, the properties view and the ${device.KEY} macros.
#pragma once

#include "core/base/expected.h"
#include "core/model/device.h"

#include <QJsonValue>

namespace kiln {

struct DeviceProperty {
    QString key;
    QString title;
    QJsonValue value;
    QString text; ///< The value, for people.

    bool servesAsMacro() const { return value.isDouble() || value.isBool(); }
};

QList<DeviceProperty> propertiesOf(const Device &device);

/// Replaces each ${device.KEY} in build options by its number, or by 1 or 0.
Expected<QString> expandDeviceMacros(const QString &options, const Device &device);

} // namespace kiln
