#include "core/data/statistics.h"

#include <cmath>

namespace kiln {

Statistics statisticsOf(const Buffer &buffer, const Lane &lane, qint64 begin, qint64 end)
{
    return visitScalar(lane.scalar, [&]<typename T>(T) {
        using Wide = std::conditional_t<std::is_integral_v<T>, T, double>;
        Statistics statistics;
        Wide min = std::numeric_limits<Wide>::max();
        Wide max = std::numeric_limits<Wide>::lowest();
        Number sum = 0;
        const qint64 stride = buffer.type.size;
        const char *first = buffer.bytes.constData() + lane.offset;
        for (qint64 index = begin; index < end; ++index) {
            const auto value = Wide(loadAs<T>(first + index * stride));
            if (!std::isfinite(value)) {
                ++(std::isnan(value) ? statistics.nans : statistics.infinities);
                continue;
            }
            min = std::min(min, value);
            max = std::max(max, value);
            sum += value;
        }
        statistics.finite = end - begin - statistics.nans - statistics.infinities;
        if (statistics.finite > 0) {
            statistics.min = min;
            statistics.max = max;
            statistics.mean = sum / statistics.finite;
        }
        return statistics;
    });
}

Statistics statisticsOf(const Buffer &buffer, const QList<Lane> &lanes)
{
    Statistics all;
    for (const Lane &lane : lanes) {
        const Statistics one = statisticsOf(buffer, lane, 0, buffer.count());
        all.nans += one.nans;
        all.infinities += one.infinities;
        if (one.finite == 0)
            continue;
        all.min = all.finite > 0 ? std::min(all.min, one.min) : one.min;
        all.max = all.finite > 0 ? std::max(all.max, one.max) : one.max;
        all.finite += one.finite;
        all.mean += (one.mean - all.mean) * one.finite / all.finite;
    }
    return all;
}

qint64 nextNonFinite(const Buffer &buffer, qint64 start)
{
    QList<Lane> lanes = lanesOf(buffer.type);
    lanes.removeIf([](const Lane &lane) { return !isFloating(lane.scalar); });
    const qint64 count = lanes.isEmpty() ? 0 : buffer.count();
    qint64 index = start;
    for (qint64 step = 0; step < count; ++step, ++index) {
        if (index >= count || index < 0)
            index = 0;
        for (const Lane &lane : std::as_const(lanes)) {
            if (!std::isfinite(lane.in(buffer.element(index))))
                return index;
        }
    }
    return -1;
}

} // namespace kiln
