#pragma once

#include <QList>
#include <QString>

namespace kiln {

struct Driver {
    QString name;    ///< The stem of its ICD file, made unique.
    QString library; ///< What the ICD loader opens; empty if the ICD file names nothing.
};

/// The drivers that the ICD loader would open on this machine, and Oclgrind even if it is not registered.
/// Nothing is loaded.
QList<Driver> installedDrivers();

} // namespace kiln
