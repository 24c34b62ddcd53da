#include "core/debug/group.h"

#include "core/debug/evaluator.h"
#include "core/debug/presentation.h"

#include <QVarLengthArray>

namespace kiln::debug {
namespace {

/// How far into the code a step is, the kernel's own place first. Of work-items that have parted, the one that is least
/// far goes on until they meet again, as on a GPU. The start of a loop's next turn lies just behind the loop's end.
using Progression = QVarLengthArray<std::array<int, 4>, 8>;

Progression progressionOf(const RecordData &data, Moment moment)
{
    Progression calls;
    for (; moment.step >= 0; moment.step = data.stepAt(moment).caller) {
        const Step &step = data.stepAt(moment);
        // What the turn calls comes before the rest of the loop, and no longer behind it.
        const bool isBehindLoop = step.isTurn && calls.isEmpty();
        calls.insert(calls.begin(), isBehindLoop ? std::array{data.sites[step.site].loopEnd, INT_MAX, -step.site, 0}
                                                 : std::array{step.order, 0, 0, int(step.resumptions)});
    }
    return calls;
}

/// The first step after that many barriers, if the work-item got so far.
int firstStepAfter(const ItemData &item, int barriers)
{
    if (barriers == 0)
        return 0;
    return barriers <= std::ssize(item.waits) ? item.waits[barriers - 1] + 1 : int(item.steps.size());
}

/// The next line of the same function or a caller: empty at the end, and nothing if the record ends first.
std::optional<Line> lineAfter(const RecordData &data, Moment moment)
{
    const ItemData &item = data.items[moment.item];
    const int depth = data.stepAt(moment).depth;
    const auto next = std::find_if(item.steps.begin() + moment.step + 1, item.steps.end(), [&](const Step &step) {
        return step.depth < depth || (step.depth == depth && step.resumptions == 0);
    });
    if (next != item.steps.end())
        return data.sites[next->site].line;
    return item.isComplete ? std::optional(Line()) : std::nullopt;
}

} // namespace

std::optional<Counterpart> counterpartOf(const Record &record, Moment moment, int item)
{
    if (item == moment.item)
        return Counterpart{moment};
    const RecordData &data = record.data();
    const int barriers = record.barriersBefore(moment);
    Moment own{moment.item, std::min(firstStepAfter(data.items[moment.item], barriers), moment.step)};
    Moment other{item, firstStepAfter(data.items[item], barriers)};
    while (other.step < record.stepCount(item)) {
        const Progression first = progressionOf(data, own);
        const Progression second = progressionOf(data, other);
        if (own == moment && !(second < first))
            return Counterpart{other, first == second};
        own.step += second < first ? 0 : 1;
        other.step += first < second ? 0 : 1;
    }
    if (!record.isComplete(item) || record.stepCount(item) == 0)
        return std::nullopt;
    return Counterpart{{item, record.stepCount(item) - 1}, false};
}

Expected<QList<ItemValue>> acrossGroup(const Record &record, Moment moment, const QString &expression, int frame)
{
    KILN_TRY(const Term term, parseWatch(expression));
    KILN_TRY(const Operand model, Evaluator(record, moment, frame).operandOf(term));
    const RecordData &data = record.data();
    const int body = data.blocks[frameAt(data, moment, frame).block].body;

    QList<ItemValue> values(record.itemCount());
    for (int item = 0; item < record.itemCount(); ++item) {
        const std::optional<Counterpart> counterpart = values[item].counterpart = counterpartOf(record, moment, item);
        const QList<FrameData> stack = counterpart ? framesAt(data, counterpart->moment) : QList<FrameData>();
        const auto same =
            std::ranges::find(stack, body, [&](const FrameData &each) { return data.blocks[each.block].body; });
        if (same == stack.end())
            continue;
        values[item].frame = int(same - stack.begin());
        const Evaluator evaluator(record, counterpart->moment, values[item].frame);
        const Expected<Operand> operand = evaluator.operandOf(term);
        // Elsewhere the name may be another variable's.
        const bool isOther = operand && term.kind == Term::Kind::Name && model.location && operand->location &&
                             model.location->region != operand->location->region && !counterpart->isOnSameLine;
        if (operand && !isOther)
            values[item].value = valueOf(evaluator.sight(), *operand, expression, expression);
    }
    return values;
}

Branching branchingAt(const Record &record, Moment moment)
{
    Branching branching;
    QMap<std::pair<int, int>, QList<int>> ways;
    for (int item = 0; item < record.itemCount(); ++item) {
        const std::optional<Counterpart> counterpart = counterpartOf(record, moment, item);
        if (counterpart && !counterpart->isOnSameLine)
            branching.absent << item;
        else if (const auto next = counterpart ? lineAfter(record.data(), counterpart->moment) : std::nullopt)
            ways[{next->file < 0 ? INT_MAX : next->file, next->number}] << item;
        else
            branching.unknown << item;
    }
    for (const auto &[line, items] : ways.asKeyValueRange())
        branching.ways << Branching::Way{
            line.first == INT_MAX ? Place() : record.data().placeOf({line.first, line.second}), items};
    return branching;
}

} // namespace kiln::debug
