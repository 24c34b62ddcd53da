// What a step wrote and read, and who wrote what it read.
#include "core/debug/presentation.h"

#include <QSet>

namespace kiln::debug {
namespace {

constexpr qsizetype mostChanges = 4096;
constexpr qsizetype mostReads = 64;
constexpr qsizetype mostValuesBesideLine = 8;
constexpr int recentSteps = 256;

/// The variable that holds the location, under the name that it has at that moment.
std::optional<Part> holderOf(const Record &record, Moment moment, const Sight &sight, const Location &location)
{
    const RecordData &data = record.data();
    for (int block = data.siteAt(moment).block; block >= 0; block = data.blocks[block].parent) {
        for (const int index : data.blocks[block].variables) {
            const Variable &variable = data.variables[index];
            if (!variable.isIndirect)
                continue;
            const Operand operand = sight.variable(variable);
            const Location own = operand.location.value_or(Location());
            if (own.region == location.region && own.offset <= location.offset &&
                location.offset < own.offset + own.size)
                return Part{variable.name, operand};
        }
    }
    const Region &region = data.regions[location.region];
    return region.type < 0 ? std::nullopt
                           : std::optional(Part{region.name, sight.region(location.region, location.owner)});
}

bool isOf(const MemoryAccess &access, Moment moment)
{
    return access.item == moment.item && access.step == moment.step;
}

/// Neighbouring writes together, such as those of a pixel's channels.
struct Stretch {
    Location location;
    Time first = 0;
    Time last = 0;
};

QList<Stretch> stretchesOf(const RecordData &data, Moment moment)
{
    QList<Stretch> single;
    for (Time time = data.stepAt(moment).time; time < data.writes.size() && isOf(data.writes[time], moment); ++time) {
        if (data.writes[time].isOfLine())
            single << Stretch{locationOf(data, data.writes[time]), time, time};
    }
    std::ranges::sort(single, {},
                      [](const Stretch &each) { return std::pair(each.location.region, each.location.offset); });
    QList<Stretch> joined;
    for (const Stretch &next : std::as_const(single)) {
        Stretch *last = joined.isEmpty() ? nullptr : &joined.last();
        if (!last || last->location.region != next.location.region ||
            last->location.offset + last->location.size < next.location.offset) {
            joined << next;
            continue;
        }
        last->location.size =
            std::max(last->location.size, next.location.offset + next.location.size - last->location.offset);
        last->first = std::min(last->first, next.first);
        last->last = std::max(last->last, next.last);
    }
    std::ranges::sort(joined, {}, &Stretch::first);
    return joined;
}

QList<Value> changesOf(const Record &record, Moment moment, qsizetype most, Json json)
{
    const RecordData &data = record.data();
    QList<Value> values;
    for (const Stretch &stretch : stretchesOf(data, moment)) {
        const Sight sight(data, moment.item, stretch.last + 1);
        const bool isCopy = locationOf(data, data.writes[stretch.first]) == stretch.location &&
                            !data.regions[stretch.location.region].isArgument;
        QList<Part> parts;
        if (const std::optional<Part> holder = holderOf(record, moment, sight, stretch.location))
            collectParts(sight, *holder, stretch.location, isCopy, most - values.size(), parts);
        for (const Part &part : std::as_const(parts))
            values << valueOf(sight, part.operand, part.name, part.name, json);
    }
    return values;
}

std::optional<Write> writeSeenAt(const Record &record, Moment moment, const Location &location, Time time)
{
    const RecordData &data = record.data();
    const std::vector<Time> writes = writesOver(data, location, time);
    if (writes.empty())
        return std::nullopt;
    const MemoryAccess &write = data.writes[writes.back()];
    if (write.kind == MemoryAccess::Kind::Reset || write.step < 0)
        return std::nullopt;
    const bool isSinceBarrier = writes.back() >= timesOfPhase(data, record.barriersBefore(moment)).first;
    return Write{{write.item, write.step}, write.item != moment.item && isSinceBarrier};
}

std::optional<Moment> rivalOf(const Record &record, Moment moment, const Location &location, bool isAtomic)
{
    const RecordData &data = record.data();
    const auto [from, to] = timesOfPhase(data, record.barriersBefore(moment));
    const std::optional<Time> time = findWrite(data, location, from, to, [&](const MemoryAccess &write) {
        return write.item != moment.item && write.step >= 0 && (!isAtomic || write.kind != MemoryAccess::Kind::Atomic);
    });
    return time ? std::optional(Moment{data.writes[*time].item, data.writes[*time].step}) : std::nullopt;
}

} // namespace

QList<Value> changesAt(const Record &record, Moment moment)
{
    return changesOf(record, moment, mostChanges, Json::With);
}

QList<LineValues> recentChanges(const Record &record, Moment moment, int frame)
{
    const RecordData &data = record.data();
    const FrameData own = frameAt(data, moment, frame);
    const std::vector<Step> &steps = data.items[moment.item].steps;
    const int caller = steps[own.step].caller;

    QMap<std::pair<int, int>, QList<Value>> values;
    QSet<std::pair<int, int>> done; // The lines whose last pass has been seen to its start
    for (int index = own.step - 1, looks = 0; index > caller && looks < recentSteps; ++looks) {
        const Step &step = steps[index];
        const Site &site = data.sites[step.site];
        const std::pair line(site.line.file, site.line.number);
        if (data.blocks[site.block].body == data.blocks[own.block].body && !done.contains(line)) {
            QList<Value> &shown = values[line];
            shown = changesOf(record, {moment.item, index}, mostValuesBesideLine - shown.size(), Json::Without) + shown;
            if (step.resumptions == 0)
                done << line;
        }
        index = step.caller == caller ? index - 1 : step.caller;
    }
    QList<LineValues> lines;
    for (const auto &[line, shown] : values.asKeyValueRange()) {
        if (!shown.isEmpty())
            lines << LineValues{data.placeOf({line.first, line.second}), shown};
    }
    return lines;
}

std::optional<Write> lastWriteOf(const Record &record, Moment moment, const Value &value)
{
    if (!value.location)
        return std::nullopt;
    return writeSeenAt(record, moment, *value.location, record.data().stepAt(moment).time);
}

QList<Read> readsAt(const Record &record, Moment moment)
{
    const RecordData &data = record.data();
    QList<Read> reads;
    for (size_t index = data.stepAt(moment).firstRead;
         index < data.reads.size() && isOf(data.reads[index], moment) && reads.size() < mostReads; ++index) {
        const MemoryAccess &access = data.reads[index];
        const Location location = locationOf(data, access);
        const Sight sight(data, moment.item, access.datum);
        QList<Part> parts;
        if (const std::optional<Part> holder = holderOf(record, moment, sight, location))
            collectParts(sight, *holder, location, false, mostReads - reads.size(), parts);
        for (const Part &part : std::as_const(parts)) {
            const Value value = valueOf(sight, part.operand, part.name, part.name);
            const auto isSame = [&](const Read &each) {
                return each.value.name == value.name && each.value.text == value.text;
            };
            if (std::ranges::none_of(reads, isSame)) {
                reads << Read{
                    value, writeSeenAt(record, moment, *part.operand.location, access.datum),
                    rivalOf(record, moment, *part.operand.location, access.kind == MemoryAccess::Kind::Atomic)};
            }
        }
    }
    return reads;
}

} // namespace kiln::debug
