#include "core/data/lanes.h"

namespace kiln {
namespace {

/// `names` may be null.
void collectLanes(const DataType &type, qint64 offset, const QString &path, QList<Lane> &lanes, QStringList *names)
{
    const auto dotted = [&](const QString &part) {
        return path.isEmpty() || part.isEmpty() ? path + part : path + '.' + part;
    };
    if (type.isRecord()) {
        for (const DataType &member : storedMembers(type))
            collectLanes(member, offset + member.offset, names ? dotted(member.field) : path, lanes, names);
    } else if (type.kind == DataType::Kind::Array) {
        const DataType &element = type.members.front();
        for (qint64 index = 0; index < type.count; ++index) {
            collectLanes(element, offset + index * element.size,
                         names ? path + '[' + QString::number(index) + ']' : path, lanes, names);
        }
    } else if (type.kind == DataType::Kind::Vector) {
        for (qint64 index = 0; index < type.count; ++index) {
            lanes << Lane{type.scalar, offset + index * sizeOf(type.scalar)};
            if (names)
                *names << dotted(type.count <= 4 ? QString("xyzw"[index]) : 's' + QString::number(index, 16));
        }
    } else {
        lanes << Lane{type.scalar, offset};
        if (names)
            *names << path;
    }
}

} // namespace

QList<Lane> lanesOf(const DataType &type)
{
    QList<Lane> lanes;
    collectLanes(type, 0, {}, lanes, nullptr);
    return lanes;
}

QStringList laneNames(const DataType &type)
{
    QList<Lane> lanes;
    QStringList names;
    collectLanes(type, 0, {}, lanes, &names);
    return names;
}

std::vector<DataType> storedMembers(const DataType &record)
{
    if (record.kind != DataType::Kind::Union || record.members.empty())
        return record.members;
    return {*std::ranges::max_element(record.members, {}, &DataType::size)};
}

bool isSoundLayout(const DataType &type)
{
    if (type.size < 0 || type.size > largestElement || type.count < 0 || type.count > largestElement)
        return false;
    if (type.isRecord()) {
        return std::ranges::all_of(type.members, [&](const DataType &member) {
            return isSoundLayout(member) && member.offset >= 0 && member.offset <= type.size - member.size;
        });
    }
    if (type.kind == DataType::Kind::Array) {
        return type.members.size() == 1 && isSoundLayout(type.members.front()) &&
               type.members.front().size * type.count <= type.size;
    }
    return sizeOf(type.scalar) * std::max<qint64>(type.count, 1) <= type.size;
}

} // namespace kiln
