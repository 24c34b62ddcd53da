#include "core/debug/device_difference.h"

#include "core/base/tr.h"
#include "core/data/difference.h"
#include "core/data/lanes.h"
#include "core/debug/memory.h"

namespace kiln::debug {
namespace {

/// Devices fuse and reorder operations, and their functions may be off by some units in the last place.
bool differsByRounding(Scalar scalar, Number first, Number second)
{
    const double share = scalar == Scalar::Half ? 1e-2 : scalar == Scalar::Float ? 1e-5 : 1e-12;
    return isFloating(scalar) && isWithin({.absolute = share / 100, .relative = share}, scalar, first, second);
}

/// Those in which the group's own write is the last word. Other groups add to what it changed atomically.
std::vector<qint64> writtenElementsOf(const Record &record, int region, qint64 size)
{
    const RecordData &data = record.data();
    std::vector<qint64> elements;
    for (const Time time : writesOver(data, {region, -1, 0, data.regions[region].size}, Time(data.writes.size()))) {
        const MemoryAccess &write = data.writes[time];
        if (write.kind == MemoryAccess::Kind::Atomic && record.dependsOnOtherGroups())
            return {};
        for (qint64 index = write.offset / size; index * size < write.offset + write.size; ++index)
            elements.push_back(index);
    }
    std::ranges::sort(elements);
    elements.erase(std::unique(elements.begin(), elements.end()), elements.end());
    return elements;
}

QString differenceIn(const Record &record, int region, const Buffer &buffer, const RunResult &run)
{
    const RecordData &data = record.data();
    const qint64 size = buffer.type.size;
    const Time end = Time(data.writes.size());
    const QList<Lane> lanes = lanesOf(buffer.type);
    const std::vector<qint64> elements = writtenElementsOf(record, region, size);
    qint64 count = 0;
    QString first;
    for (const qint64 index : elements) {
        const Contents own = contentsOf(data, {region, -1, index * size, size}, end);
        const auto lane = std::ranges::find_if(lanes, [&](const Lane &each) {
            const Number here = each.in(own.bytes.constData());
            const Number there = each.in(buffer.element(index));
            return !isWithin(run.tolerance, each.scalar, there, here) && !differsByRounding(each.scalar, there, here) &&
                   !writesOver(data, {region, -1, index * size + each.offset, sizeOf(each.scalar)}, end).empty();
        });
        if (lane == lanes.end() || ++count > 1)
            continue;
        const QString field = laneNames(buffer.type).at(lane - lanes.begin());
        first = subst(Tr::tr("The first is %1: %2 on Oclgrind, %3 on the device."),
                      subst("%1[%2]", buffer.name, index) + (field.isEmpty() ? "" : '.' + field),
                      lane->textIn(own.bytes.constData()), lane->textIn(buffer.element(index)));
    }
    if (count == 0)
        return {};
    return subst(Tr::tr("Oclgrind's result differs from that of %1 in %2 of the %3 elements of '%4' that this "
                        "work-group writes."),
                 run.build.device.label(), count, elements.size(), buffer.name) +
           ' ' + first;
}

} // namespace

QStringList differencesFrom(const Record &record, const RunResult &onDevice)
{
    const RecordData &data = record.data();
    QStringList sentences;
    for (const int index : record.isComplete() ? data.sharedRegions : QList<int>()) {
        const Region &region = data.regions[index];
        const Buffer *buffer =
            region.isArgument && region.space == AddressSpace::Global ? onDevice.buffer(region.name) : nullptr;
        if (buffer && buffer->type.size > 0 && buffer->count() * buffer->type.size == region.size)
            sentences << differenceIn(record, index, *buffer, onDevice);
    }
    sentences.removeAll(QString());
    return sentences;
}

} // namespace kiln::debug
