// Ready-made columns for a comparison. Each varies one thing in an option set and keeps the rest.
#pragma once

#include "core/model/device.h"
#include "core/model/project.h"

namespace kiln {

enum class Variation {
    Math,         ///< No math option, and then each one alone.
    Standard,     ///< Each -cl-std that one of the devices has.
    Optimisation, ///< With and without -cl-opt-disable.
};

QList<OptionSet> columnsOf(Variation variation, const OptionSet &base, const QList<Device> &devices);

/// The usual order of the rows: the first cell is the reference, and should be a real device's.
QList<Device> simulatorsLast(QList<Device> devices);

} // namespace kiln
