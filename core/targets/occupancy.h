#pragma once

#include "core/model/resources.h"
#include "core/targets/chips.h"

namespace kiln {

/// AMD's compiler gives the `waves` itself. This finds what limits them, and promises a next step only where its own
/// sum comes to the compiler's figure. `used` has the registers that the compiler counted for that figure.
Occupancy occupancyOnAmd(const Chip &chip, const KernelResources &used, qint64 waves);

/// By the rules of NVIDIA's occupancy calculator. `groupSize` is 0 if the kernel requires none.
Occupancy occupancyOnNvidia(const Chip &chip, const KernelResources &used, qint64 groupSize);

/// Of a required work-group size; 0 if there is none. It stops counting far beyond any chip's limit.
qint64 workItemsOf(const QList<qint64> &size);

/// The largest work-group whose registers fit into a multiprocessor.
qint64 largestGroupOnNvidia(const Chip &chip, qint64 registers);

} // namespace kiln
