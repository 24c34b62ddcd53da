#include "core/debug/bookmark.h"

#include "core/debug/record_data.h"
#include "core/debug/stepping.h"
#include "core/debug/values.h"

namespace kiln::debug {
namespace {

QString plainLine(const SourceText &file, int number)
{
    return QString::fromUtf8(file.lines.value(number - 1)).simplified();
}

/// The nearest line in that direction that is not blank.
QString neighbourOf(const SourceText &file, int number, int direction)
{
    for (number += direction; number >= 1 && number <= file.lines.size(); number += direction) {
        if (QString text = plainLine(file, number); !text.isEmpty())
            return text;
    }
    return {};
}

/// Greater for a line that is more likely the bookmark's. Its text counts more than one neighbour, and less than both.
auto likenessOf(const RecordData &data, const Site &site, const Bookmark &bookmark)
{
    const SourceText &file = data.files[site.line.file];
    const int number = site.line.number;
    const QString text = plainLine(file, number);
    const int context =
        int(neighbourOf(file, number, -1) == bookmark.above) + int(neighbourOf(file, number, 1) == bookmark.below);
    const auto sharedStart = std::ranges::mismatch(text, bookmark.text).in1 - text.begin();
    return std::tuple(file.path == bookmark.place.file, data.blocks[site.block].function == bookmark.function,
                      (text == bookmark.text ? 3 : 0) + 2 * context, context > 0 ? sharedStart : 0,
                      -std::abs(qint64(number) - bookmark.place.line));
}

bool isPartOf(const QString &name, const ElementAccess &access)
{
    return name == access.name || name.startsWith(access.name + '[' + QString::number(access.index) + ']');
}

/// The first work-item that waits at this line while another does not. Oclgrind objects only later, at another step.
std::optional<Moment> momentAtMissedBarrier(const Record &record, Line line)
{
    for (int barrier = 0; barrier < record.barriers().size(); ++barrier) {
        std::optional<Moment> waiting;
        bool isMissed = false;
        for (int item = 0; item < record.itemCount(); ++item) {
            const std::optional<Moment> moment = record.momentAtBarrier(item, barrier);
            if (moment && record.data().siteAt(*moment).line == line)
                waiting = waiting.value_or(*moment);
            else
                isMissed = isMissed || moment || record.isComplete(item);
        }
        if (waiting && isMissed)
            return waiting;
    }
    return std::nullopt;
}

} // namespace

Bookmark bookmarkOf(const Record &record, Moment moment)
{
    const RecordData &data = record.data();
    const Site &site = data.siteAt(moment);
    const SourceText &file = data.files[site.line.file];
    return {.item = record.globalId(moment.item),
            .place = record.placeAt(moment),
            .function = data.blocks[site.block].function,
            .text = plainLine(file, site.line.number),
            .above = neighbourOf(file, site.line.number, -1),
            .below = neighbourOf(file, site.line.number, 1),
            .pass = record.passAt(moment)};
}

std::optional<Moment> momentOf(const Record &record, const Bookmark &bookmark)
{
    const RecordData &data = record.data();
    const std::optional<int> item = record.itemWith(bookmark.item);
    if (!item || record.stepCount(*item) == 0)
        return std::nullopt;
    std::vector<bool> isSeen(data.sites.size());
    std::vector<int> sites;
    for (const Step &step : data.items[*item].steps) {
        if (!isSeen[step.site])
            sites.push_back(step.site);
        isSeen[step.site] = true;
    }
    const int best =
        std::ranges::max(sites, {}, [&](int site) { return likenessOf(data, data.sites[site], bookmark); });
    const QList<Moment> passes = passesOf(record, *item, data.placeOf(data.sites[best].line));
    return passes.value(std::min<qsizetype>(bookmark.pass, passes.size()) - 1, {*item, 0});
}

std::optional<Moment> momentOf(const Record &record, const Diagnostic &finding)
{
    const RecordData &data = record.data();
    const Line line = data.lineOf(record.lineWithCode(finding.place).value_or(Place()));
    const auto isOnLine = [&](Moment moment) { return data.siteAt(moment).line == line; };
    const QList<qint64> &id = finding.item;
    const std::optional<int> item = id.size() == 3 ? record.itemWith({id[0], id[1], id[2]}) : std::nullopt;
    if (!item)
        return std::nullopt;
    // The work-item of a divergence may only stand for its group.
    const bool isOfGroup = finding.message.contains("divergence");
    for (const Fault &fault : data.faults) {
        if ((isOfGroup || fault.moment.item == item) && isOnLine(fault.moment) &&
            finding.message.startsWith(data.faultDetails[&fault - data.faults.constData()].title))
            return fault.moment;
    }
    if (const std::optional<Moment> waiting = isOfGroup ? momentAtMissedBarrier(record, line) : std::nullopt)
        return waiting;

    // A race is no fault in a record. It is the first access of that element which another work-item's write meets.
    std::optional<Moment> first;
    std::optional<Moment> touching;
    for (Moment at{*item, 0}; at.step < record.stepCount(*item); ++at.step) {
        if (!isOnLine(at))
            continue;
        first = first.value_or(at);
        if (!finding.access)
            break;
        bool touches = std::ranges::any_of(changesAt(record, at),
                                           [&](const Value &value) { return isPartOf(value.name, *finding.access); });
        for (const Read &read : readsAt(record, at)) {
            if (isPartOf(read.value.name, *finding.access) && read.rival)
                return at;
            touches |= isPartOf(read.value.name, *finding.access);
        }
        if (touches && !touching)
            touching = at;
    }
    return touching ? touching : first;
}

} // namespace kiln::debug
