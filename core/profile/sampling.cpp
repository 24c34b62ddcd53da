#include "core/profile/sampling.h"

#include "core/model/buffer.h"

#include <array>
#include <cmath>
#include <numeric>

namespace kiln {

QList<qint64> likelyLocalSize(const QList<qint64> &global)
{
    qint64 room = 256;
    QList<qint64> local;
    for (const qint64 extent : global) {
        qint64 size = std::clamp<qint64>(extent, 1, room);
        while (extent % size != 0)
            --size;
        local << size;
        room /= size;
    }
    return local;
}

QList<qint64> groupCountsOf(const QList<qint64> &global, const QList<qint64> &local)
{
    QList<qint64> counts;
    for (qsizetype axis = 0; axis < global.size(); ++axis)
        counts << (global[axis] - 1) / std::max<qint64>(local.value(axis), 1) + 1;
    return counts;
}

CountRequest planSample(const QList<qint64> &groupCounts, std::optional<qint64> wanted)
{
    CountRequest request{.budget = wanted ? 0 : 10'000'000, .sampleSize = wanted.value_or(128)};
    const qint64 all = productOf(groupCounts);
    if (wanted >= all)
        return request;

    // Steps of these irrational shares of each axis fall evenly, and in no rhythm that a kernel might have.
    constexpr std::array shares{0.6180339887, 0.4142135624, 0.7320508076};
    request.step = 0;
    for (qsizetype axis = std::min<qsizetype>(groupCounts.size(), shares.size()) - 1; axis >= 0; --axis) {
        const qint64 count = groupCounts[axis];
        request.first = request.first * count + count / 2; // the middle is more typical than an edge
        request.step = request.step * count + qint64(shares.at(axis) * double(count));
    }
    while (std::gcd(request.step, all) != 1)
        ++request.step;
    return request;
}

} // namespace kiln
