#include "core/data/lanes.h"
#include "core/debug/group.h"
#include "core/debug/memory.h"

namespace kiln::debug {
namespace {

constexpr qint64 largestLocalArray = qint64(256) << 20;

/// Past `room` members, the rest are left out.
DataType layoutOf(const RecordData &data, const Type &type, int &room)
{
    DataType layout{.name = type.name, .resolved = type.name, .size = type.size, .alignment = 1, .scalar = type.scalar};
    if (type.isNumeric()) {
        layout.kind = type.kind == Type::Kind::Vector ? DataType::Kind::Vector : DataType::Kind::Scalar;
        layout.resolved = numericType(type.scalar, type.count).name;
        layout.count = type.count;
    } else if (type.isPointer()) {
        layout.kind = DataType::Kind::Pointer;
        layout.scalar = Scalar::ULong;
    } else if (type.kind == Type::Kind::Array) {
        layout.kind = DataType::Kind::Array;
        layout.count = type.count;
        layout.members = {layoutOf(data, data.types[type.element], room)};
    } else {
        layout.kind = type.kind == Type::Kind::Union ? DataType::Kind::Union : DataType::Kind::Struct;
        for (auto field = type.fields.begin(); field != type.fields.end() && --room >= 0; ++field) {
            DataType member = layoutOf(data, data.types[field->type], room);
            member.field = field->name;
            member.offset = field->offset;
            layout.members.push_back(member);
        }
    }
    return layout;
}

} // namespace

QList<LocalArray> localMemoryAt(const Record &record, int barrier)
{
    const RecordData &data = record.data();
    const auto [since, time] = timesOfPhase(data, barrier);
    QList<LocalArray> arrays;
    for (const int index : data.sharedRegions) {
        const Region &region = data.regions[index];
        if (region.space != AddressSpace::Local || region.type < 0 || data.types[region.type].size > largestLocalArray)
            continue;
        LocalArray array{.buffer = {.name = region.name}, .location = {index, -1, 0, data.types[region.type].size}};
        const Type *element = &data.types[region.type];
        for (; element->kind == Type::Kind::Array; element = &data.types[element->element])
            array.buffer.shape.prepend(element->count);
        if (array.buffer.shape.isEmpty())
            array.buffer.shape = {1};
        int room = mostLayoutMembers;
        array.buffer.type = layoutOf(data, *element, room);
        if (element->size == 0 || !isSoundLayout(array.buffer.type))
            continue;

        const qint64 count = productOf(array.buffer.shape);
        array.location.size = count * element->size;
        array.buffer.bytes = contentsOf(data, array.location, time).bytes;
        array.written.resize(count);
        array.changed.resize(count);
        for (const Time each : writesOver(data, array.location, time)) {
            const MemoryAccess &write = data.writes[each];
            const qint64 first = write.offset / element->size;
            const qint64 end = std::min(count, (write.offset + write.size + element->size - 1) / element->size);
            array.written.fill(true, first, end);
            if (each >= since)
                array.changed.fill(true, first, end);
        }
        arrays << array;
    }
    return arrays;
}

std::optional<Moment> writerOf(const Record &record, int barrier, const LocalArray &array, qint64 index)
{
    const RecordData &data = record.data();
    const qint64 size = array.buffer.type.size;
    const std::vector<Time> writes =
        writesOver(data, {array.location.region, -1, index * size, size}, timesOfPhase(data, barrier).second);
    if (writes.empty() || data.writes[writes.back()].step < 0)
        return std::nullopt;
    return Moment{data.writes[writes.back()].item, data.writes[writes.back()].step};
}

} // namespace kiln::debug
