#pragma once

#include "core/base/wire.h"

#include <QString>

namespace kiln {

/// How many waves (NVIDIA's warps) of a kernel fit on a part of the chip at once: on one SIMD of AMD's, or on one
/// multiprocessor of NVIDIA's.
struct Occupancy {
    enum class Limit { None, Registers, ScalarRegisters, LocalMemory, WorkGroupSize };

    qint64 waves = 0;
    qint64 mostWaves = 1;
    Limit limitedBy = Limit::None; ///< None if it is full, or if the cause is not known.
    /// The next step: with `excess` less of what limits it, there are `nextWaves`. Both are 0 if there is no such step.
    qint64 excess = 0;
    qint64 nextWaves = 0;
    qint64 assumedGroupSize = 0; ///< Where the figure depends on a work-group size that the kernel leaves open.

    double share() const { return double(waves) / double(mostWaves); }
    KILN_WIRE(waves, mostWaves, limitedBy, excess, nextWaves, assumedGroupSize)
};

/// What a kernel takes of its device. The optional figures are those that only some compilers give.
struct KernelResources {
    QString kernel;
    qint64 workGroupSize = 0; ///< The largest. With 0, neither it nor the memory is known.
    qint64 localMemory = 0;
    qint64 privateMemory = 0;
    std::optional<qint64> registers;
    std::optional<qint64> scalarRegisters;
    std::optional<qint64> spilledBytes;
    std::optional<qint64> vectorWidth; ///< Of a GPU: the work-items of one wave.
    std::optional<Occupancy> occupancy;
    KILN_WIRE(kernel, workGroupSize, localMemory, privateMemory, registers, scalarRegisters, spilledBytes, vectorWidth,
              occupancy)
};

} // namespace kiln
