#include "core/debug/record_reader.h"

#include "core/base/tr.h"
#include "core/debug/outline_reader.h"
#include "core/protocol/debug_record.h"
#include "core/run/findings.h"

#include <QJsonDocument>

#include <set>

namespace kiln::debug {
namespace {

constexpr size_t deepestCall = 1000;

/// Joins one work-item's statements into steps.
class StepMaker {
public:
    void arrive(RecordData &data, ItemData &item, int index, bool isStart)
    {
        const quint32 arrival = item.arrivals++;
        Site &site = data.sites[index];
        if (!site.isStep)
            return;
        Call &call = m_calls.back();
        const Block &block = data.blocks[site.block];
        const bool isOnLine = site.line == call.line && block.body == call.body;
        const bool isBackward = isStart && index <= call.lastSite;
        // The jump from a `for`'s third part to its condition is no new turn, but that from a body on its line is.
        const bool begins = isStart && (!isOnLine || (isBackward && index >= call.lowestSite));
        if (isBackward)
            site.loopEnd = std::max(site.loopEnd, call.lastSite);
        call.lastSite = isStart ? index : call.lastSite;
        call.lowestSite = begins ? index : std::min(call.lowestSite, index);
        if (!begins && isOnLine && call.step == std::ssize(item.steps) - 1 && !m_hasWaited)
            return;

        call.line = site.line;
        call.body = block.body;
        call.step = int(item.steps.size());
        call.depth = call.callerDepth + block.inlineDepth;
        call.resumptions = begins ? 0 : std::min(call.resumptions + 1, UCHAR_MAX);
        m_hasWaited = false;
        item.steps.push_back({.site = index,
                              .order = call.lastSite,
                              .caller = call.caller,
                              .time = Time(data.writes.size()),
                              .firstRead = quint32(data.reads.size()),
                              .arrival = arrival,
                              .depth = quint16(std::min(call.depth, USHRT_MAX)),
                              .resumptions = quint8(call.resumptions),
                              .isTurn = isBackward});
    }

    bool enter()
    {
        const Call &from = m_calls.back();
        m_calls.push_back(from.step < 0 ? Call{from.caller, from.callerDepth} : Call{from.step, from.depth + 1});
        return m_calls.size() < deepestCall;
    }

    bool leave()
    {
        m_calls.pop_back();
        return !m_calls.empty();
    }

    void wait() { m_hasWaited = true; }

private:
    struct Call {
        int caller = -1;
        int callerDepth = 0;

        // Of its last step
        int step = -1;
        int depth = 0;
        Line line;
        int body = -1;
        int resumptions = 0;
        int lowestSite = 0; ///< Since the line began.
        int lastSite = -1;
    };

    std::vector<Call> m_calls{Call()};
    bool m_hasWaited = false;
};

class EventReader {
public:
    EventReader(RecordData &data, qsizetype start)
        : m_data(data), m_next(data.bytes.constData() + start), m_end(data.bytes.constData() + data.bytes.size()),
          m_makers(data.items.size()), m_isCut(data.items.size())
    {
    }

    bool read()
    {
        while (m_next < m_end) {
            if (!readEvent(Event(*m_next++)) || m_isBroken)
                return false;
        }
        return true;
    }

private:
    quint64 number()
    {
        quint64 value = 0;
        for (int shift = 0; m_next < m_end && shift < 64; shift += 7) {
            const auto digit = quint8(*m_next++);
            value |= quint64(digit & 0x7f) << shift;
            if (digit < 0x80)
                return value;
        }
        m_isBroken = true;
        return 0;
    }

    /// A number from 0 up to `most`, and else 0.
    qint64 upTo(qint64 most)
    {
        const quint64 value = number();
        m_isBroken |= most < 0 || value > quint64(most);
        return m_isBroken ? 0 : qint64(value);
    }

    QByteArrayView bytes()
    {
        const qint64 size = upTo(m_end - m_next - 1);
        m_isBroken |= size > m_end - m_next;
        return m_isBroken ? QByteArrayView() : QByteArrayView(std::exchange(m_next, m_next + size), size);
    }

    ItemData &item() { return m_data.items[m_item]; }
    int step() { return m_isCut[m_item] ? -1 : int(item().steps.size()) - 1; }

    bool readEvent(Event event)
    {
        switch (event) {
        case Event::Item:
            m_item = int(upTo(std::ssize(m_data.items) - 1));
            return true;
        case Event::Statement:
        case Event::Resumption:
            return readArrival(event == Event::Statement);
        case Event::Call:
            return m_makers[m_item].enter();
        case Event::Return:
            return m_makers[m_item].leave();
        case Event::Wait:
            return readWait();
        case Event::Barrier:
            return readBarrier();
        case Event::End:
            return item().isComplete = true;
        case Event::Cut:
            return m_isCut[m_item] = true;
        case Event::Fault:
            return readFault();
        default:
            const int region = int(upTo(m_data.regions.size() - 1));
            return !m_isBroken && readMemoryEvent(event, region);
        }
    }

    bool readMemoryEvent(Event event, int index)
    {
        using Kind = MemoryAccess::Kind;
        const qint64 room = m_data.regions.at(index).size;
        MemoryAccess access{.region = index, .item = m_item, .step = step()};
        if (event == Event::Allocation || event == Event::Declaration) {
            if (event == Event::Allocation)
                item().allocations[quint32(number() >> 32)].push_back({Time(m_data.writes.size()), index});
            access.size = quint32(room);
            access.kind = Kind::Reset;
            m_data.writes.push_back(access);
            return true;
        }

        access.offset = upTo(room);
        if (event == Event::Read || event == Event::AtomicRead) {
            access.size = quint32(upTo(room - access.offset));
            access.datum = Time(m_data.writes.size());
            access.kind = event == Event::Read ? Kind::Plain : Kind::Atomic;
            m_data.reads.push_back(access);
            return true;
        }

        const QByteArrayView contents = bytes();
        if (m_isBroken || contents.size() > room - access.offset)
            return false;
        if (event == Event::Pages) {
            m_data.regions[index].pages.insert(access.offset, contents);
            return true;
        }
        access.size = quint32(contents.size());
        access.datum = quint32(contents.data() - m_data.bytes.constData());
        access.kind = event == Event::Write ? Kind::Plain : event == Event::Argument ? Kind::Argument : Kind::Atomic;
        m_data.usesGlobalAtomics |=
            access.kind == Kind::Atomic && m_data.regions.at(index).space == AddressSpace::Global;
        m_data.writes.push_back(access);
        return event == Event::Write || event == Event::Argument || event == Event::AtomicWrite;
    }

    bool readArrival(bool isStart)
    {
        const int site = int(upTo(std::ssize(m_data.sites) - 1));
        if (m_isBroken || m_isCut[m_item])
            return false;
        m_makers[m_item].arrive(m_data, item(), site, isStart);
        if (step() >= 0)
            m_data.lastMoment = {m_item, step()};
        return true;
    }

    bool readWait()
    {
        m_makers[m_item].wait();
        item().waits.push_back(step());
        if (step() >= 0) {
            item().steps.back().waits = true;
            m_meeting = m_meeting.value_or(m_data.siteAt({m_item, step()}).line);
        }
        return !m_isCut[m_item];
    }

    bool readBarrier()
    {
        const Line line = std::exchange(m_meeting, std::nullopt).value_or(Line());
        m_data.barriers << Barrier{m_data.placeOf(line), ++m_meetings[{line.file, line.number}]};
        m_data.barrierTimes.push_back(Time(m_data.writes.size()));
        return true;
    }

    bool readFault()
    {
        FaultDetail detail{QString::fromUtf8(bytes())};
        const ElementAccess access{QString::fromUtf8(bytes()), qint64(number()), qint64(number())};
        if (!access.name.isEmpty())
            detail.access = access;
        if (step() < 0)
            return true;
        const Moment moment{m_item, step()};
        const Line line = m_data.siteAt(moment).line;
        const bool isFatal = m_next == m_end && m_data.ending == RecordData::Ending::Fatal;
        if (m_faultyLines.insert({m_item, line.file, line.number}).second || isFatal) {
            item().faults.insert(moment.step, int(m_data.faults.size()));
            m_data.faults << Fault{moment, detail.access ? detail.title + ": " + describeAccess(access) : detail.title};
            m_data.faultDetails << detail;
        }
        return true;
    }

    RecordData &m_data;
    const char *m_next;
    const char *m_end;
    bool m_isBroken = false;
    int m_item = 0;
    std::vector<StepMaker> m_makers;
    std::vector<bool> m_isCut;
    std::optional<Line> m_meeting; ///< Where the first work-item waits.
    QHash<std::pair<int, int>, int> m_meetings;
    std::set<std::array<int, 3>> m_faultyLines;
};

/// The chosen work-item may have run to its end after the one that used up the record.
void findUnfinishedItem(RecordData &data)
{
    const auto longest = std::ranges::max_element(
        data.items, {}, [](const ItemData &item) { return item.isComplete ? 0 : item.steps.size(); });
    if (data.items[data.lastMoment.item].isComplete && !longest->isComplete && !longest->steps.empty())
        data.lastMoment = {int(longest - data.items.begin()), int(longest->steps.size()) - 1};
}

void indexWrites(RecordData &data)
{
    data.writes.shrink_to_fit();
    data.reads.shrink_to_fit();
    for (ItemData &item : data.items)
        item.steps.shrink_to_fit();
    for (Time time = 0; time < data.writes.size(); ++time) {
        const MemoryAccess &write = data.writes[time];
        data.tracks[RecordData::trackOf(write.region, data.ownerOf(write.region, write.item))].push_back(time);
    }
    const auto shapeOf = [&](Time time) { return std::pair(data.writes[time].size, data.writes[time].offset); };
    for (auto &[track, times] : data.tracks) {
        if (!std::ranges::is_sorted(times, {}, shapeOf))
            std::ranges::stable_sort(times, {}, shapeOf);
    }
}

} // namespace

Expected<Record> readRecord(const QByteArray &answer, const RecordContext &context)
{
    const auto data = std::make_shared<RecordData>();
    data->bytes = answer;
    const qsizetype lineEnd = answer.indexOf('\n');
    if (lineEnd < 0 || answer.size() > std::numeric_limits<int>::max() ||
        !readOutline(QJsonDocument::fromJson(answer.first(lineEnd)).object(), context, *data) ||
        !EventReader(*data, lineEnd + 1).read())
        return failure(Tr::tr("Kiln cannot read the record that its plugin for Oclgrind made. On a remote, install "
                              "the same version of Kiln as here."));
    findUnfinishedItem(*data);
    indexWrites(*data);
    return Record(data);
}

} // namespace kiln::debug
