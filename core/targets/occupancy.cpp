#include "core/targets/occupancy.h"

#include <functional>
#include <numeric>

namespace kiln {
namespace {

constexpr qint64 warpSize = 32;

qint64 roundedUp(qint64 amount, qint64 step)
{
    return (qMax<qint64>(amount, 1) + step - 1) / step * step;
}

/// Something that waves share, how much of it the kernel takes, and how many waves an amount leaves room for.
struct Demand {
    Occupancy::Limit what;
    qint64 amount;
    std::function<qint64(qint64)> wavesAt;

    qint64 waves() const { return wavesAt(amount); }
};

/// Of two demands that limit it alike, the first is named, and neither alone has a next step.
Occupancy occupancyOf(QList<Demand> demands, qint64 mostWaves)
{
    std::ranges::stable_sort(demands, {}, &Demand::waves);
    const Demand &tightest = demands.first();
    Occupancy occupancy{.waves = qMin(tightest.waves(), mostWaves), .mostWaves = mostWaves};
    if (occupancy.waves == mostWaves)
        return occupancy;
    occupancy.limitedBy = tightest.what;
    const qint64 ceiling = qMin(demands.at(1).waves(), mostWaves);
    // The largest amount that gives more waves, by halving: less of anything never gives fewer.
    qint64 less = 0;
    for (qint64 tooMuch = tightest.amount; tooMuch - less > 1;) {
        const qint64 middle = std::midpoint(less, tooMuch);
        (qMin(tightest.wavesAt(middle), ceiling) > occupancy.waves ? less : tooMuch) = middle;
    }
    if (less > 0) {
        occupancy.excess = tightest.amount - less;
        occupancy.nextWaves = qMin(tightest.wavesAt(less), ceiling);
    }
    return occupancy;
}

qint64 wavesByScalarRegisters(const Chip &chip, qint64 registers)
{
    // Each entry that is passed costs a wave. From RDNA on, every wave has scalar registers of its own.
    QList<qint64> steps;
    if (chip.architecture.startsWith("gfx6") || chip.architecture.startsWith("gfx7"))
        steps = {48, 56, 64, 72, 80};
    else if (!chip.architecture.startsWith("gfx1"))
        steps = {80, 88, 100};
    constexpr qint64 most = 10;
    return steps.isEmpty() ? chip.room.waves
                           : most - std::ranges::count_if(steps, [&](qint64 step) { return registers > step; });
}

/// Each quarter of a multiprocessor has its own registers.
qint64 warpsByRegisters(const Chip &chip, qint64 registers)
{
    constexpr qint64 quarters = 4;
    return chip.room.registers / quarters / roundedUp(registers, chip.room.registerStep) * quarters;
}

} // namespace

Occupancy occupancyOnAmd(const Chip &chip, const KernelResources &used, qint64 waves)
{
    using enum Occupancy::Limit;
    const WaveRoom &room = chip.room;
    const qint64 width = qMax(warpSize, used.vectorWidth.value_or(0));
    const qint64 groupWaves = roundedUp(used.workGroupSize, width) / width;
    const bool isRdna = chip.architecture.startsWith("gfx1");
    // On RDNA, -mwavefrontsize64 makes each register twice as wide.
    const qint64 widening = isRdna ? width / warpSize : 1;
    const auto byRegisters = [&](qint64 count) {
        return qMax<qint64>(1, room.registers / roundedUp(count * widening, room.registerStep));
    };
    const auto byScalarRegisters = [&](qint64 count) { return wavesByScalarRegisters(chip, count); };
    // LLVM 15 counts as if each SIMD had all local memory. In LLVM 17 four share it, and on RDNA it is twice as large.
    const qint64 kibibytes = room.localKibibytes;
    for (const auto &sharing : {std::pair(kibibytes, 1), std::pair(isRdna ? 2 * kibibytes : kibibytes, 4)}) {
        const auto byLocalMemory = [&](qint64 bytes) {
            const auto [shared, simds] = sharing;
            return roundedUp(shared * 1024 / qMax<qint64>(bytes, 1) * groupWaves, simds) / simds;
        };
        const Occupancy found = occupancyOf({{Registers, used.registers.value_or(0), byRegisters},
                                             {ScalarRegisters, used.scalarRegisters.value_or(0), byScalarRegisters},
                                             {LocalMemory, used.localMemory, byLocalMemory}},
                                            room.waves);
        if (found.waves == waves)
            return found;
    }
    return {.waves = waves, .mostWaves = qMax(waves, room.waves)};
}

Occupancy occupancyOnNvidia(const Chip &chip, const KernelResources &used, qint64 groupSize)
{
    using enum Occupancy::Limit;
    constexpr qint64 usualGroupSize = 256;
    const WaveRoom &room = chip.room;
    const qint64 groupWarps =
        roundedUp(groupSize > 0 ? qMin<qint64>(groupSize, INT_MAX) : usualGroupSize, warpSize) / warpSize;
    const auto inWholeGroups = [&](qint64 warps) { return warps / groupWarps * groupWarps; };
    // From Ampere on, the system keeps a kibibyte of each group's local memory.
    const bool isAmpereOrLater = chip.architecture.mid(3).toInt() >= 80;
    const auto byLocalMemory = [&](qint64 bytes) {
        const qint64 taken = isAmpereOrLater ? roundedUp(bytes + 1024, 128) : roundedUp(bytes, 256);
        return room.localKibibytes * 1024 / taken * groupWarps;
    };
    Occupancy occupancy = occupancyOf(
        {{WorkGroupSize, 0, [&](qint64) { return qMin(inWholeGroups(room.waves), room.groups * groupWarps); }},
         {Registers, used.registers.value_or(0),
          [&](qint64 count) { return inWholeGroups(warpsByRegisters(chip, count)); }},
         {LocalMemory, used.localMemory, byLocalMemory}},
        room.waves);
    occupancy.assumedGroupSize = groupSize > 0 ? 0 : usualGroupSize;
    return occupancy;
}

qint64 workItemsOf(const QList<qint64> &size)
{
    qint64 items = size.isEmpty() ? 0 : 1;
    for (const qint64 extent : size)
        items = qMin<qint64>(items, INT_MAX) * qMin<qint64>(extent, INT_MAX);
    return items;
}

qint64 largestGroupOnNvidia(const Chip &chip, qint64 registers)
{
    return qMin(chip.maxWorkGroupSize, warpsByRegisters(chip, registers) * warpSize);
}

} // namespace kiln
