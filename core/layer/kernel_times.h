// Kernel times come from the driver's profiling, which the layer turns on for each queue and hides where the
// application did not ask for it.
#pragma once

#include "core/layer/programs.h"

namespace kiln::layer {

/// For how many launches this one's time would stand; 0 if it is not to be measured.
std::uint64_t sampleWeight(KernelCounter &counter, std::uint64_t number);

struct TimeSample {
    HeldEvent event;
    std::shared_ptr<KernelCounter> counter;
    std::uint64_t weight = 0;

    /// Counts the time if the launch has ended, and says whether it has.
    bool save();
};

bool isProfiledInSecret(cl_event event);

void hookQueues(cl_icd_dispatch &hooks);

} // namespace kiln::layer
