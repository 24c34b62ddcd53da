#pragma once

#include "core/layer/kernels.h"
#include "core/layer/memory.h"

#include <array>

namespace kiln::layer {

/// The memory behind an argument. It is valid only while the application's call lasts.
struct Region {
    cl_mem handle = nullptr; ///< Null for SVM.
    SvmAllocation svm;
    size_t svmOffset = 0;
    std::optional<std::array<size_t, 3>> pixels; ///< Of an image.
    size_t size = 0;
    bool isWritable = false;
};

struct DescribedArguments {
    struct Entry {
        Json json; ///< All but its data.
        std::optional<size_t> region;
    };

    std::vector<Entry> entries;
    std::vector<Region> regions; ///< What is passed twice is here once.
};

DescribedArguments describeArguments(const Kernel &kernel);

} // namespace kiln::layer
