#include "core/debug/memory.h"

#include <span>

namespace kiln::debug {
namespace {

/// Calls `visit` with the times of all writes of one size at one offset, for each such shape that overlaps.
template <typename Visit>
void forEachShape(const RecordData &data, const Location &location, Visit visit)
{
    const auto track = data.tracks.find(RecordData::trackOf(location.region, location.owner));
    if (track == data.tracks.end())
        return;
    using Shape = std::pair<qint64, qint64>;
    const auto shapeOf = [&](Time time) { return Shape(data.writes[time].size, data.writes[time].offset); };
    const auto end = track->second.end();
    for (auto next = track->second.begin(); next != end;) {
        const auto [size, offset] = shapeOf(*next);
        const auto skipTo = [&](const Shape &shape) {
            return shapeOf(*(end - 1)) < shape ? end : std::ranges::lower_bound(next, end, shape, {}, shapeOf);
        };
        if (offset + size <= location.offset) {
            next = skipTo({size, location.offset - size + 1});
        } else if (offset >= location.offset + location.size) {
            next = skipTo({size + 1, 0});
        } else {
            const auto first = std::exchange(next, skipTo({size, offset + 1}));
            visit(std::span(first, next));
        }
    }
}

void paint(Contents &contents, const Location &location, qint64 offset, qint64 size, const char *bytes)
{
    const qint64 from = std::max(offset, location.offset);
    const qint64 count = std::min(offset + size, location.offset + location.size) - from;
    if (count <= 0)
        return;
    if (bytes)
        std::memcpy(contents.bytes.data() + (from - location.offset), bytes + (from - offset), count);
    std::fill_n(contents.states.begin() + (from - location.offset), count,
                bytes ? Value::State::Known : Value::State::Unwritten);
}

} // namespace

Location locationOf(const RecordData &data, const MemoryAccess &access)
{
    return {access.region, data.ownerOf(access.region, access.item), access.offset, access.size};
}

bool isInside(const RecordData &data, const Location &location)
{
    return location.region >= 0 && location.region < data.regions.size() && location.offset >= 0 &&
           location.offset <= data.regions[location.region].size - location.size;
}

std::vector<Time> writesOver(const RecordData &data, const Location &location, Time time)
{
    std::vector<Time> writes;
    forEachShape(data, location, [&](std::span<const Time> times) {
        if (const auto later = std::ranges::lower_bound(times, time); later != times.begin())
            writes.push_back(*(later - 1));
    });
    std::ranges::sort(writes);
    return writes;
}

std::optional<Time> findWrite(const RecordData &data, const Location &location, Time from, Time to,
                              const std::function<bool(const MemoryAccess &)> &accepts)
{
    std::optional<Time> found;
    forEachShape(data, location, [&](std::span<const Time> times) {
        for (auto each = std::ranges::lower_bound(times, from); !found && each != times.end() && *each < to; ++each) {
            if (accepts(data.writes[*each]))
                found = *each;
        }
    });
    return found;
}

Value::State Contents::stateOf(qint64 offset, qint64 size) const
{
    const std::span part = std::span(states).subspan(offset, size);
    return part.empty() ? Value::State::Known : std::ranges::max(part);
}

Contents contentsOf(const RecordData &data, const Location &location, Time time)
{
    Contents contents{QByteArray(location.size, 0), std::vector(location.size, Value::State::OutOfBounds)};
    if (!isInside(data, location))
        return contents;
    const Region &region = data.regions[location.region];
    std::ranges::fill(contents.states, region.startsUnwritten ? Value::State::Unwritten : Value::State::NotRecorded);
    auto page = region.pages.upperBound(location.offset);
    for (page = page == region.pages.begin() ? page : std::prev(page);
         !region.startsUnwritten && page != region.pages.end() && page.key() < location.offset + location.size; ++page)
        paint(contents, location, page.key(), page->size(), page->data());
    for (const Time each : writesOver(data, location, time)) {
        const MemoryAccess &write = data.writes[each];
        paint(contents, location, write.offset, write.size,
              write.kind == MemoryAccess::Kind::Reset ? nullptr : data.bytes.constData() + write.datum);
    }
    return contents;
}

std::pair<Time, Time> timesOfPhase(const RecordData &data, int phase)
{
    const int count = int(data.barrierTimes.size());
    phase = std::clamp(phase, 0, count);
    return {phase == 0 ? 0 : data.barrierTimes[phase - 1],
            phase == count ? Time(data.writes.size()) : data.barrierTimes[phase]};
}

} // namespace kiln::debug
