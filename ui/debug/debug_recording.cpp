#include "ui/debug/debug_recording.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/run_report.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {
namespace {

QHash<QString, QStringList> recordedLinesOf(const debug::Record &record, const BuiltText &built)
{
    QHash<QString, QStringList> lines;
    for (const QString &file : record.files()) {
        if (const std::optional<QString> text = built.textOf(file))
            lines.insert(file, trimmedLinesOf(*text));
    }
    return lines;
}

QString whyNoRecord(const RunResult &run)
{
    if (run.overallStatus() == Status::Cancelled)
        return {};
    const QList<Diagnostic> diagnostics = run.overall().diagnostics;
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    QString reason = error == diagnostics.end() ? summaryOf(run) : (error->message + ' ' + error->hint).trimmed();
    if (error != diagnostics.end() && error->place.line > 0)
        reason = subst("%1:%2: %3", fileNameOf(error->place.file), error->place.line, reason);
    return subst(run.build.status == Status::Success ? Tr::tr("Nothing was recorded. %1")
                                                     : Tr::tr("The program does not build on Oclgrind. %1"),
                 reason);
}

std::optional<Visit> visitOfCause(const debug::Record &record, const debug::Cause &cause, const debug::Symptom &symptom)
{
    const std::optional<debug::Moment> moment = debug::momentOf(record, cause);
    if (!moment)
        return std::nullopt;
    const QString writer = debug::idText(cause.item);
    if (symptom.argument.isEmpty())
        return Visit{*moment, subst(Tr::tr("Work-item %1 makes the launch's first NaN on this line."), writer)};
    return Visit{*moment, subst(Tr::tr("%1[%2] = %3 comes from this line of work-item %4."), symptom.argument,
                                symptom.index, cause.text, writer)};
}

Visit visitOfFinding(const debug::Record &record, debug::Moment moment, const Diagnostic &finding)
{
    const bool speaksForItself = std::ranges::count(record.faults(), moment, &debug::Fault::moment) > 0 ||
                                 std::ranges::any_of(debug::readsAt(record, moment),
                                                     [](const debug::Read &read) { return read.rival.has_value(); });
    return {moment, speaksForItself ? QString() : subst(Tr::tr("From Check: %1"), finding.message)};
}

Visit firstVisit(const debug::Record &record, int item, const DebugOrder &order,
                 const std::optional<debug::Cause> &cause, const QList<debug::Breakpoint> &breakpoints,
                 const std::stop_token &stop)
{
    const debug::Moment start{item, 0};
    if (cause) {
        const QString missed = subst(Tr::tr("It comes from %1:%2 of work-item %3, but the record lacks that step."),
                                     fileNameOf(cause->place.file), cause->place.line, debug::idText(cause->item));
        return visitOfCause(record, *cause, *order.symptom).value_or(Visit{start, missed, Severity::Warning});
    }
    if (order.finding) {
        if (const std::optional<debug::Moment> moment = debug::momentOf(record, *order.finding))
            return visitOfFinding(record, *moment, *order.finding);
        return {
            start,
            Tr::tr("This record has no step with that finding. It may lie in another work-group, or depend on one."),
            Severity::Warning};
    }
    if (order.bookmark) {
        if (const std::optional<debug::Moment> moment = debug::momentOf(record, *order.bookmark))
            return {*moment};
    }
    return visitOf(debug::firstStop(record, item, breakpoints, stop));
}

} // namespace

QList<debug::Breakpoint> DebugRecording::place(const Breakpoints &breakpoints) const
{
    QList<debug::Breakpoint> placed;
    for (const auto &[file, text] : lines.asKeyValueRange()) {
        const Breakpoints::Conditions conditions = breakpoints.placedIn(file, text);
        for (const auto &[line, condition] : conditions.asKeyValueRange())
            placed << debug::Breakpoint{{file, line}, condition};
    }
    return placed;
}

DebugRecorder::DebugRecorder(Program &program, const Breakpoints &breakpoints)
    : m_program(program), m_breakpoints(breakpoints), m_runner(program.workspace().builder())
{
}

QFuture<Expected<debug::DebugRequest>> DebugRecorder::prepare(DebugOrder order, std::stop_token stop)
{
    Workspace &workspace = m_program.workspace();
    if (const Expected<> buildable = m_program.checkBuildable(); !buildable)
        co_return failure(buildable.error());
    const Expected<Device> simulator = observingDevice(workspace.catalog().devices());
    if (!simulator)
        co_return failure(simulator.error());

    debug::DebugRequest request{.run = {m_program.request(*simulator)},
                                .item = order.item,
                                .withEarlierGroups = order.withEarlierGroups,
                                .uninitialized = order.uninitialized};
    if (const Expected<QList<Device>> ticked = workspace.runnableDevices())
        request.like = ticked->first();
    const Revision revision = m_program.revision();
    const BuildResult build = co_await m_runner.builder().build(request.run.build, stop);
    m_program.builds().publish(build, revision);
    if (build.status != Status::Success)
        co_return failure(whyNoRecord({.build = build}));
    request.run.launch = {m_program.launches().prepare(build, order.cursor, false)};
    request.run.build.project.launches = m_program.project().launches;
    request.run.built = build;
    co_return request;
}

QFuture<Expected<DebugRecorder::Outcome>> DebugRecorder::record(DebugOrder order, std::stop_source source)
{
    Workspace &workspace = m_program.workspace();
    const auto activity =
        std::make_shared<Activity>(workspace.activities(), Tr::tr("Building for the debugger…"), source);
    const std::stop_token stop = source.get_token();
    const auto showStage = [shown = std::weak_ptr(activity)](const QString &stage) -> debug::Progress {
        shown.lock()->setText(stage);
        return [shown, stage](qint64 done, qint64 total) {
            if (const std::shared_ptr<Activity> running = shown.lock(); running && total > 1)
                running->setText(subst(Tr::tr("%1 %2 of %3 work-groups"), stage, done, total));
        };
    };
    co_await workspace.waitForDevices(stop, true);
    co_await m_program.catchUpWithDisk();
    if (stop.stop_requested())
        co_return failure({});
    const Revision revision = m_program.revision();
    Expected<debug::DebugRequest> request = co_await prepare(order, stop);
    if (!request)
        co_return failure(request.error());
    RunSetUp setUp = RunSetUp::of(m_program);
    setUp.options = request->run.build.options;

    std::optional<debug::Cause> cause;
    QStringList notesOfSearch;
    if (order.symptom) {
        request->progress = showStage(Tr::tr("Searching the launch…"));
        const debug::CauseResult search = co_await debug::findCause(m_runner, *request, *order.symptom, stop);
        if (!search.cause)
            co_return failure(search.wasSearched ? search.run.notes.last() : whyNoRecord(search.run));
        cause = search.cause;
        notesOfSearch = search.run.notes;
        request->item = cause->item;
        request->withEarlierGroups = cause->dependsOnOtherGroups;
    }
    request->progress = showStage(Tr::tr("Recording…"));
    debug::DebugResult result = co_await debug::recordGroup(m_runner, *request, stop);
    if (result.run.badInput && request->item != debug::Id() && !order.finding && !cause) {
        // The launch may have shrunk, and lost the work-item that was debugged last.
        request->item = {};
        result = co_await debug::recordGroup(m_runner, *request, stop);
    }
    if (!result.record)
        co_return failure(whyNoRecord(result.run));

    const BuiltText text(request->run.build.project, result.run.build, revision);
    const auto assemble = [result, text, setUp] {
        return std::make_shared<const DebugRecording>(
            DebugRecording{*result.record, result.run, text, setUp, recordedLinesOf(*result.record, text)});
    };
    const std::shared_ptr<const DebugRecording> recording = co_await inBackground(assemble);
    QList<debug::Breakpoint> placed = recording->place(m_breakpoints);
    if (order.stopsAtCursor)
        placed << debug::Breakpoint{{order.cursor.file, order.cursor.line}};
    const auto find = [recording, item = result.item, order, cause, placed, stop] {
        return firstVisit(recording->record, item, order, cause, placed, stop);
    };
    Visit first = co_await inBackground(find);
    for (const QString &note : std::as_const(notesOfSearch)) {
        if (!result.run.notes.contains(note))
            first.remark += ' ' + note;
    }
    if (stop.stop_requested())
        co_return failure({});
    co_return Outcome{recording, first};
}

} // namespace kiln::ui
