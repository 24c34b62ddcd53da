#include "core/debug/stepping.h"

#include "core/base/tr.h"
#include "core/debug/evaluator.h"

namespace kiln::debug {
namespace {

/// Breakpoints, ready to be held against many steps.
class Traps {
public:
    Traps(const Record &record, const QList<Breakpoint> &breakpoints) : m_record(record)
    {
        for (const Breakpoint &breakpoint : breakpoints) {
            const std::optional<Place> place = record.lineWithCode(breakpoint.place);
            const QString condition = breakpoint.condition.trimmed();
            if (place)
                m_traps.push_back(
                    {record.data().lineOf(*place), condition, parseWatch(condition.isEmpty() ? "1" : condition)});
        }
    }

    bool isEmpty() const { return m_traps.empty(); }

    std::optional<Stop> stopAt(Moment moment) const
    {
        const RecordData &data = m_record.data();
        for (const Trap &trap : m_traps) {
            if (data.siteAt(moment).line != trap.line || data.stepAt(moment).resumptions > 0)
                continue;
            // One that depends on an unknown value does not hold, as in the first pass of a `for`.
            const Expected<Datum> truth =
                trap.term.and_then([&](const Term &term) { return Evaluator(m_record, moment, 0).truthOf(term); });
            if (!truth) {
                return Stop{moment, Stop::Reason::BadCondition,
                            subst(Tr::tr("The condition '%1' has no value here. %2"), trap.condition, truth.error())};
            }
            if (truth->state == Value::State::Known && truth->number != 0)
                return Stop{moment, Stop::Reason::Breakpoint};
        }
        return std::nullopt;
    }

private:
    struct Trap {
        Line line;
        QString condition;
        Expected<Term> term;
    };

    const Record &m_record;
    std::vector<Trap> m_traps;
};

std::optional<Stop> faultAt(const Record &record, Moment moment)
{
    const QMap<int, int> &faults = record.data().items[moment.item].faults;
    const auto found = faults.find(moment.step);
    if (found == faults.end())
        return std::nullopt;
    return Stop{moment, Stop::Reason::Fault, record.faults()[*found].message + '.'};
}

Stop edgeOf(const Record &record, int item, Direction direction)
{
    if (direction == Direction::Backward)
        return {{item, 0}, Stop::Reason::Start, Tr::tr("This is the work-item's first step.")};
    const Moment last{item, record.stepCount(item) - 1};
    if (record.isComplete(item))
        return {last, Stop::Reason::End, Tr::tr("The work-item has ended.")};
    return {last, Stop::Reason::EndOfRecord, Tr::tr("The record ends here, before the work-item does.")};
}

Stop walk(const Record &record, Moment from, Direction direction, const std::function<bool(const Step &)> &isGoal,
          const Traps &traps, const std::stop_token &stop)
{
    const std::vector<Step> &steps = record.data().items[from.item].steps;
    const int stride = direction == Direction::Forward ? 1 : -1;
    for (Moment at{from.item, from.step + stride}; at.step >= 0 && at.step < std::ssize(steps); at.step += stride) {
        if (stop.stop_requested())
            return {from, Stop::Reason::Cancelled};
        if (const std::optional<Stop> fault = faultAt(record, at))
            return *fault;
        if (const std::optional<Stop> trapped = traps.stopAt(at))
            return *trapped;
        if (isGoal(steps[at.step]))
            return {at};
    }
    return edgeOf(record, from.item, direction);
}

std::function<bool(const Step &)> beginsLine(const Record &record, const Place &place)
{
    const Line line = record.data().lineOf(record.lineWithCode(place).value_or(Place()));
    return [&data = record.data(), line](const Step &step) {
        return step.resumptions == 0 && data.sites[step.site].line == line;
    };
}

} // namespace

Stop step(const Record &record, Moment from, Stride stride, Direction direction, const QList<Breakpoint> &breakpoints,
          const std::stop_token &stop)
{
    const int depth = record.data().stepAt(from).depth;
    const auto isGoal = [&](const Step &step) {
        switch (stride) {
        case Stride::Into:
            return true;
        case Stride::Over:
            return step.depth < depth || (step.depth == depth && step.resumptions == 0);
        case Stride::Out:
            return step.depth < depth;
        case Stride::ToBarrier:
            return bool(step.waits);
        default:
            return false;
        }
    };
    return walk(record, from, direction, isGoal, Traps(record, breakpoints), stop);
}

Stop runTo(const Record &record, Moment from, const Place &place, Direction direction,
           const QList<Breakpoint> &breakpoints, const std::stop_token &stop)
{
    return walk(record, from, direction, beginsLine(record, place), Traps(record, breakpoints), stop);
}

Stop firstStop(const Record &record, int item, const QList<Breakpoint> &breakpoints, const std::stop_token &stop)
{
    const Moment start = record.stepCount(item) > 0 ? Moment{item, 0} : record.lastMoment();
    const Traps traps(record, breakpoints);
    for (int turn = -1; turn < record.itemCount() && !traps.isEmpty(); ++turn) {
        for (Moment at{turn < 0 ? item : turn, 0}; turn != item && at.step < record.stepCount(at.item); ++at.step) {
            if (stop.stop_requested())
                return {start, Stop::Reason::Cancelled};
            if (const std::optional<Stop> trapped = traps.stopAt(at))
                return *trapped;
        }
    }
    return {start};
}

QList<Moment> passesOf(const Record &record, int item, const Place &place)
{
    const auto begins = beginsLine(record, place);
    QList<Moment> passes;
    for (Moment at{item, 0}; at.step < record.stepCount(item); ++at.step) {
        if (begins(record.data().stepAt(at)))
            passes << at;
    }
    return passes;
}

} // namespace kiln::debug
