// Which buffers, images, samplers and SVM allocations are alive. An argument is only bytes, and to ask the driver about
// bytes that are no handle would crash.
#pragma once

#include "core/layer/driver.h"

#include <optional>

namespace kiln::layer {

struct SvmAllocation {
    char *start = nullptr;
    size_t size = 0;
    cl_svm_mem_flags flags = 0;
};

bool isLiveMemory(cl_mem handle);
bool isLiveSampler(cl_sampler handle);
std::optional<SvmAllocation> svmAllocationAround(const char *pointer);

void hookMemory(cl_icd_dispatch &hooks);

} // namespace kiln::layer
