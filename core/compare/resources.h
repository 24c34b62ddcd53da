#pragma once

#include "core/model/build.h"

namespace kiln {

/// What a kernel takes of its device. The optional figures are those that only some drivers log.
struct KernelResources {
    QString kernel;
    qint64 workGroupSize = 0;
    qint64 localMemory = 0;
    qint64 privateMemory = 0;
    std::optional<qint64> registers;
    std::optional<qint64> spilledBytes;
    std::optional<qint64> vectorWidth;
};

QList<KernelResources> resourcesOf(const BuildResult &build);

} // namespace kiln
