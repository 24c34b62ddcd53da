#include "core/debug/debugger.h"

#include "core/base/tr.h"
#include "core/debug/observed_run.h"
#include "core/debug/record_data.h"
#include "core/debug/record_reader.h"
#include "core/debug/simple_macros.h"
#include "core/run/observed_places.h"
#include "core/run/simulation.h"

#include <QJsonArray>
#include <QLocale>

namespace kiln::debug {
namespace {

Expected<> checkItem(const Id &item, const BoundLaunch &launch)
{
    Id first{};
    Id last{};
    bool isInside = true;
    for (size_t axis = 0; axis < item.size(); ++axis) {
        first[axis] = launch.offset.value(qsizetype(axis));
        last[axis] = first[axis] + (launch.global.value(qsizetype(axis), 1) - 1);
        isInside &= item[axis] >= first[axis] && item[axis] <= last[axis];
    }
    if (isInside)
        return {};
    return failure(subst(Tr::tr("The launch has no work-item %1. Its global ids go from %2 to %3."), idText(item),
                         idText(first), idText(last)));
}

RecordContext contextOf(const BuildResult &build, const BoundLaunch &launch, const DebugRequest &request)
{
    const auto places = std::make_shared<ObservedPlaces>(*build.job);
    RecordContext context{.kernel = launch.kernel,
                          .arguments = launch.arguments,
                          .withEarlierGroups = request.withEarlierGroups,
                          .resolve = [places](const Place &observed) { return places->resolve(observed); }};
    if (request.withMacros)
        context.macros = simpleMacrosOf(*build.job, build.options);
    for (const Unit &unit : build.job->units) {
        for (const SourceFile &file : unit.headers + QList{unit.source})
            context.sources.insert(file.path, file.text);
    }
    return context;
}

QString endingNote(const Record &record, qint64 limit)
{
    const Moment last = record.lastMoment();
    const QString item = idText(record.globalId(last.item));
    const int line = record.placeAt(last).line;
    switch (record.data().ending) {
    case RecordData::Ending::Fatal:
        return subst(Tr::tr("The record ends where Oclgrind gave up, with work-item %1 at line %2."), item, line);
    case RecordData::Ending::Time:
        return subst(Tr::tr("The record ends at the time-out, with work-item %1 at line %2."), item, line);
    default:
        return subst(Tr::tr("The work-group runs longer than the %1 instructions that a record holds, or never ends. "
                            "The record ends with work-item %2 at line %3."),
                     QLocale().toString(limit), item, line);
    }
}

QStringList notesOn(const Record &record, const DebugRequest &request)
{
    QStringList notes;
    if (!record.isComplete()) {
        const std::vector<ItemData> &items = record.data().items;
        const auto whole = std::ranges::count(items, true, &ItemData::isComplete);
        const auto absent = std::ranges::count_if(items, [](const ItemData &item) { return item.steps.empty(); });
        notes << endingNote(record, request.instructionLimit) + ' ' +
                     subst(Tr::tr("Of the group's work-items, it has %1 whole, the start of %2, and nothing of %3."),
                           whole, std::ssize(items) - whole - absent, absent);
    }
    if (record.groupCount() != Id{1, 1, 1}) {
        notes << subst(request.withEarlierGroups
                           ? Tr::tr("Work-group %1 ran after those before it. Those after it did not run.")
                           : Tr::tr("Only work-group %1 ran, so global memory lacks what the others write."),
                       idText(record.group()));
    }
    if (record.dependsOnOtherGroups() && !record.followsEarlierGroups())
        notes << Tr::tr("The kernel uses atomics on global memory, whose results depend on the other work-groups.");
    return notes;
}

DebugResult concludeRecording(const RunResult &run, const LaunchPlan &plan, const DebugRequest &request)
{
    DebugResult result{withoutObservation(run, plan)};
    if (!run.completed && run.observed.isEmpty())
        return result;
    Expected<Record> record = readRecord(run.observed, contextOf(run.build, plan.launch(), request));
    if (record && record->stepCount(record->lastMoment().item) == 0 && run.completed) {
        record = failure(subst(Tr::tr("The kernel %1 has no source to step through. Debug it from its source, and not "
                                      "from a binary."),
                               run.kernel));
    }
    if (!record) {
        result.run.status = Status::Error;
        result.run.diagnostics << Diagnostic{.message = record.error()};
    }
    if (!record || record->stepCount(record->lastMoment().item) == 0)
        return result;

    result.record = *record;
    result.run.notes << notesOn(*record, request);
    if (plan.launch().local.isEmpty() && record->itemCount() == 1 && record->groupCount() != Id{1, 1, 1} &&
        loneItemNotesOf(plan, run.build).isEmpty())
        result.run.notes << Tr::tr(
            "The launch has no local size, so a work-group is one work-item. Give it one to see more at once.");
    const std::optional<int> asked = record->itemWith(request.item);
    result.item = asked && record->stepCount(*asked) > 0 ? *asked : record->lastMoment().item;
    return result;
}

} // namespace

QFuture<DebugResult> recordGroup(Runner &runner, DebugRequest request, std::stop_token stop)
{
    const PreparedRun prepared = co_await runner.prepare(request.run, stop);
    co_return co_await recordGroup(runner, prepared, request, stop);
}

QFuture<DebugResult> recordGroup(Runner &runner, PreparedRun prepared, DebugRequest request, std::stop_token stop)
{
    if (!prepared.plan)
        co_return DebugResult{prepared.result};
    const BoundLaunch &launch = prepared.plan->launch();
    // The default is the first work-item, wherever an offset puts that.
    for (qsizetype axis = request.item == Id{} ? 0 : 3; axis < 3; ++axis)
        request.item[axis] = launch.offset.value(axis);
    if (const Expected<> fits = checkItem(request.item, launch); !fits)
        co_return DebugResult{refusedQuestion(prepared.result, fits.error())};

    // A record up to some point is worth more than a time-out, which leaves none.
    const QJsonObject question{{"item", QJsonArray{request.item[0], request.item[1], request.item[2]}},
                               {"earlierGroups", request.withEarlierGroups},
                               {"limit", request.instructionLimit},
                               {"milliseconds", qint64(prepared.timeout.count()) / 3 * 2}};
    RunOptions options = observingOptions(request, "record", question);
    options.uninitialized = request.uninitialized;
    const RunResult run = co_await runner.execute(prepared, options, stop);
    const auto conclude = [run, plan = *prepared.plan, request] { return concludeRecording(run, plan, request); };
    co_return co_await inBackground(conclude);
}

} // namespace kiln::debug
