#include "core/debug/operand.h"

#include "core/base/tr.h"

namespace kiln::debug {
namespace {

// The upper bits of Oclgrind's addresses number the buffer. One just below a buffer still means that buffer.
constexpr int privateOffsetBits = 32;
constexpr int sharedOffsetBits = 48;

quint64 bufferOf(quint64 address, int offsetBits)
{
    return (address + (quint64(1) << (offsetBits - 1))) >> offsetBits;
}

Operand inside(const Operand &whole, const Type &type, qint64 offset)
{
    Operand part{type, whole.state, whole.location};
    if (part.location) {
        part.location->offset = advanced(part.location->offset, offset, 1);
        part.location->size = type.size;
    }
    return part;
}

} // namespace

qint64 advanced(qint64 offset, Number elements, qint64 size)
{
    constexpr Number farthest = qint64(1) << 60;
    return qint64(std::clamp(offset + elements * size, -farthest, farthest));
}

Operand numberOperand(Scalar scalar, Number number, Value::State state)
{
    return {.type = numericType(scalar), .lanes = {{number, state}}};
}

Operand Sight::variable(const Variable &variable) const
{
    const Type &type = m_data.types[variable.type];
    Location location{variable.region, m_data.ownerOf(variable.region, m_item), 0, type.size};
    if (!variable.isIndirect)
        return {.type = type, .location = location};
    location.size = sizeof(quint64);
    Pointer pointer = pointerOf({.type = {.kind = Type::Kind::Pointer}, .location = location});
    pointer.type = type;
    return targetOf(pointer, 0);
}

Operand Sight::region(int region, int owner) const
{
    const Type &type = m_data.types[m_data.regions[region].type];
    return {.type = type, .location = Location{region, owner, 0, type.size}};
}

QList<Datum> Sight::lanesOf(const Operand &operand) const
{
    const Type &type = operand.type;
    if (operand.state != Value::State::Known)
        return QList<Datum>(type.count, {0, operand.state});
    if (!operand.location)
        return operand.lanes;
    const qint64 size = sizeOf(type.scalar);
    Location location = *operand.location;
    location.size = size * type.count;
    const Contents contents = contentsOf(m_data, location, m_time);
    QList<Datum> lanes;
    for (qint64 offset = 0; offset < location.size; offset += size)
        lanes << Datum{loadNumber(type.scalar, contents.bytes.constData() + offset), contents.stateOf(offset, size)};
    return lanes;
}

Pointer Sight::pointerOf(const Operand &operand) const
{
    const Type &type = operand.type;
    if (!operand.location && operand.state == Value::State::Known)
        return operand.pointer;
    Pointer pointer{.state = operand.state, .type = operand.pointer.type};
    if (type.element >= 0)
        pointer.type = m_data.types[type.element];
    if (pointer.state != Value::State::Known)
        return pointer;
    Location location = *operand.location;
    if (type.kind == Type::Kind::Array) {
        location.size = 0;
        pointer.target = location;
        return pointer;
    }
    location.size = sizeof(quint64);
    const Contents contents = contentsOf(m_data, location, m_time);
    pointer.state = contents.stateOf(0, location.size);
    if (pointer.state != Value::State::Known)
        return pointer;
    pointer.address = loadAs<quint64>(contents.bytes.constData());
    pointer.target = resolve(pointer.address, type);
    if (type.kind == Type::Kind::Image && pointer.target.region >= 0)
        pointer.type = m_data.types[m_data.types[m_data.regions[pointer.target.region].type].element];
    return pointer;
}

Location Sight::resolve(quint64 address, const Type &pointer) const
{
    if (address == 0)
        return {};
    if (pointer.kind == Type::Kind::Pointer && pointer.space == AddressSpace::Private) {
        const quint64 buffer = bufferOf(address, privateOffsetBits);
        const auto &all = m_data.items[m_item].allocations;
        const auto uses = all.find(quint32(buffer));
        if (uses == all.end())
            return {};
        const auto later = std::ranges::lower_bound(uses->second, m_time, {}, &ItemData::Allocation::time);
        if (later == uses->second.begin())
            return {};
        const int region = (later - 1)->region;
        return {region, m_data.ownerOf(region, m_item), qint64(address - (buffer << privateOffsetBits))};
    }
    for (const int index : m_data.sharedRegions) {
        const Region &region = m_data.regions[index];
        if (pointer.kind == Type::Kind::Image) {
            if (region.image == address && region.isArgument)
                return {index, -1};
        } else if ((region.space == AddressSpace::Local) == (pointer.space == AddressSpace::Local) &&
                   bufferOf(address, sharedOffsetBits) == bufferOf(region.address, sharedOffsetBits)) {
            return {index, -1, qint64(address - region.address)};
        }
    }
    return {};
}

Operand Sight::targetOf(const Pointer &pointer, qint64 index) const
{
    Operand target{*pointer.type, pointer.state};
    if (target.state != Value::State::Known)
        return target;
    if (pointer.target.region < 0) {
        const bool isNull = bufferOf(pointer.address, privateOffsetBits) == 0;
        target.state = isNull ? Value::State::OutOfBounds : Value::State::NotRecorded;
        return target;
    }
    target.location = pointer.target;
    target.location->offset = advanced(pointer.target.offset, index, target.type.size);
    target.location->size = target.type.size;
    if (!isInside(m_data, *target.location))
        target.state = Value::State::OutOfBounds;
    return target;
}

qint64 Sight::partCountOf(const Operand &operand) const
{
    const Type &type = operand.type;
    if (type.isRecord())
        return type.fields.size();
    if (!type.isPointer())
        return type.kind == Type::Kind::Vector || type.kind == Type::Kind::Array ? type.count : 0;
    const Pointer pointer = pointerOf(operand);
    if (pointer.state != Value::State::Known || !isInside(m_data, pointer.target) || !pointer.type ||
        pointer.type->size == 0)
        return 0;
    return (m_data.regions[pointer.target.region].size - pointer.target.offset) / pointer.type->size;
}

Part Sight::partOf(const Operand &operand, qint64 index) const
{
    const Type &type = operand.type;
    if (type.isRecord()) {
        const Type::Field &field = type.fields[index];
        return {field.name, inside(operand, m_data.types[field.type], field.offset)};
    }
    if (type.isPointer())
        return {subst("[%1]", index), targetOf(pointerOf(operand), index)};

    const bool isVector = type.kind == Type::Kind::Vector;
    const bool isInRange = index >= 0 && index < type.count;
    const Type element = isVector ? numericType(type.scalar) : m_data.types[type.element];
    Part part{subst("[%1]", index), inside(operand, element, advanced(0, index, element.size))};
    if (!isInRange) {
        part.operand.state = Value::State::OutOfBounds;
    } else if (isVector) {
        part.name = type.count <= 4 ? QString("xyzw"[index]) : 's' + QString::number(index, 16);
        part.operand.lanes = operand.lanes.mid(index, 1);
    }
    return part;
}

} // namespace kiln::debug
