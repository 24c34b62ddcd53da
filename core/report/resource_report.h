#pragma once

#include "core/model/resources.h"

#include <QJsonArray>

namespace kiln {

/// Such as "32 registers, work-group ≤ 256, 1 KiB local, 0 B private, occupancy 75%".
QString describeResources(const KernelResources &resources);

/// Such as "5 of 10 waves, limited by registers: 8 registers fewer gives 6 waves".
QString describeOccupancy(const Occupancy &occupancy);

/// One figure of a kernel that differs between two builds.
struct ResourceChange {
    QString key;  ///< As in the JSON, such as "registers".
    QString text; ///< Such as "registers 24 → 40".
    double difference = 0;
    bool isWorse = false;
};

/// Of the figures that both builds have. Nothing if the earlier build lacks the kernel.
QList<ResourceChange> changesOf(const KernelResources &now, const QList<KernelResources> &earlier);

/// Where the limit and the memory are not known, a target has null and a device the 0 that its driver left.
QJsonArray toJson(const QList<KernelResources> &resources, bool isOfTarget);

} // namespace kiln
