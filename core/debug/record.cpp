#include "core/base/tr.h"
#include "core/debug/record_data.h"

namespace kiln::debug {

QString idText(const Id &id)
{
    return subst("(%1,%2,%3)", id[0], id[1], id[2]);
}

Type numericType(Scalar scalar, qint64 lanes)
{
    return {.kind = lanes == 1 ? Type::Kind::Scalar : Type::Kind::Vector,
            .name = lanes == 1 ? keyOf(scalar) : keyOf(scalar) + QString::number(lanes),
            .size = sizeOf(scalar) * (lanes == 3 ? 4 : lanes),
            .scalar = scalar,
            .count = lanes};
}

Line RecordData::lineOf(const Place &place) const
{
    const auto found = std::ranges::find(files, place.file, &SourceText::path);
    return {found == files.end() ? -1 : int(found - files.begin()), place.line};
}

QList<FrameData> framesAt(const RecordData &data, Moment moment)
{
    QList<FrameData> frames;
    for (; moment.step >= 0; moment.step = data.stepAt(moment).caller) {
        const Step &step = data.stepAt(moment);
        frames << FrameData{data.sites[step.site].block, step.site, data.sites[step.site].line, moment.step};
        for (const Block *body = &data.blocks[data.blocks[frames.last().block].body]; body->caller >= 0;
             body = &data.blocks[data.blocks[body->caller].body])
            frames << FrameData{body->caller, step.site, body->call, moment.step};
    }
    return frames;
}

FrameData frameAt(const RecordData &data, Moment moment, int frame)
{
    const QList<FrameData> frames = framesAt(data, moment);
    return frames[std::clamp<qsizetype>(frame, 0, frames.size() - 1)];
}

QString Record::kernel() const
{
    return m_data->kernel;
}

Id Record::group() const
{
    return m_data->group;
}

Id Record::groupCount() const
{
    return m_data->groupCount;
}

Id Record::localSize() const
{
    return m_data->groupSize;
}

bool Record::followsEarlierGroups() const
{
    return m_data->followsEarlierGroups;
}

bool Record::dependsOnOtherGroups() const
{
    return m_data->usesGlobalAtomics && m_data->groupCount != Id{1, 1, 1};
}

int Record::itemCount() const
{
    return int(m_data->items.size());
}

Id Record::localId(int item) const
{
    const Id &size = m_data->groupSize;
    return {item % size[0], item / size[0] % size[1], item / size[0] / size[1]};
}

Id Record::globalId(int item) const
{
    Id id = localId(item);
    for (size_t axis = 0; axis < id.size(); ++axis)
        id[axis] += m_data->offset[axis] + m_data->group[axis] * m_data->localSize[axis];
    return id;
}

std::optional<int> Record::itemWith(const Id &id) const
{
    const Id first = globalId(0);
    qint64 item = 0;
    for (int axis = 2; axis >= 0; --axis) {
        if (id[axis] < first[axis] || id[axis] - first[axis] >= m_data->groupSize[axis])
            return std::nullopt;
        item = item * m_data->groupSize[axis] + (id[axis] - first[axis]);
    }
    return int(item);
}

int Record::stepCount(int item) const
{
    return int(m_data->items[item].steps.size());
}

bool Record::isComplete(int item) const
{
    return m_data->items[item].isComplete;
}

bool Record::isComplete() const
{
    return std::ranges::all_of(m_data->items, &ItemData::isComplete);
}

Moment Record::lastMoment() const
{
    return m_data->lastMoment;
}

Place Record::placeAt(Moment moment) const
{
    return m_data->placeOf(m_data->siteAt(moment).line);
}

QList<Frame> Record::stackAt(Moment moment) const
{
    QList<Frame> stack;
    for (const FrameData &frame : framesAt(*m_data, moment))
        stack << Frame{m_data->blocks[frame.block].function, m_data->placeOf(frame.line)};
    return stack;
}

int Record::passAt(Moment moment) const
{
    const Line line = m_data->siteAt(moment).line;
    const auto first = m_data->items[moment.item].steps.begin();
    const auto passes = std::count_if(first, first + moment.step + 1, [&](const Step &step) {
        return step.resumptions == 0 && m_data->sites[step.site].line == line;
    });
    return std::max(int(passes), 1);
}

std::optional<Place> Record::lineWithCode(const Place &place) const
{
    const int file = m_data->lineOf(place).file;
    if (file < 0)
        return std::nullopt;
    const QMap<int, SourceText::Code> &code = m_data->files[file].code;
    const auto next = code.upperBound(place.line);
    if (next != code.begin() && std::prev(next)->lastLine >= place.line)
        return Place{place.file, std::prev(next).key()};
    if (next != code.end() && next->functionLine <= place.line)
        return Place{place.file, next.key()};
    return std::nullopt;
}

QStringList Record::files() const
{
    QStringList paths;
    for (const SourceText &file : m_data->files) {
        if (!file.code.isEmpty())
            paths << file.path;
    }
    return paths;
}

const QList<Fault> &Record::faults() const
{
    return m_data->faults;
}

const QList<Barrier> &Record::barriers() const
{
    return m_data->barriers;
}

int Record::barriersBefore(Moment moment) const
{
    const std::vector<int> &waits = m_data->items[moment.item].waits;
    return int(std::min<qsizetype>(std::ranges::lower_bound(waits, moment.step) - waits.begin(), barriers().size()));
}

std::optional<Moment> Record::momentAtBarrier(int item, int barrier) const
{
    const std::vector<int> &waits = m_data->items[item].waits;
    if (barrier < 0 || barrier >= std::ssize(waits) || waits[barrier] < 0)
        return std::nullopt;
    return Moment{item, waits[barrier]};
}

qint64 Record::instructionCount() const
{
    return m_data->instructions;
}

qint64 Record::bytesInMemory() const
{
    const auto bytesOf = [](const auto &list) { return qint64(list.capacity()) * qint64(sizeof list[0]); };
    qint64 bytes = bytesOf(m_data->bytes) + bytesOf(m_data->writes) + bytesOf(m_data->reads) + bytesOf(m_data->sites);
    for (const auto &[track, times] : m_data->tracks)
        bytes += bytesOf(times);
    for (const ItemData &item : m_data->items) {
        bytes += bytesOf(item.steps) + bytesOf(item.waits);
        for (const auto &[buffer, allocations] : item.allocations)
            bytes += bytesOf(allocations);
    }
    return bytes;
}

} // namespace kiln::debug
