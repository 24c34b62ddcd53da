#include "app/cli/console.h"
#include "app/cli/launches.h"
#include "core/base/tr.h"
#include "core/debug/device_difference.h"
#include "core/devices/selection.h"
#include "core/report/debug_report.h"

namespace kiln::cli {
namespace {

constexpr qint64 listedByDefault = 100'000;

/// What the flags ask of the debugger.
struct DebugQuestion {
    debug::DebugRequest request;
    std::optional<debug::LineWatch> watch; ///< Its file is as the user spelled it.
    std::optional<debug::Symptom> symptom;
    qint64 most = listedByDefault;

    QString key() const { return symptom ? "origin" : watch ? "stops" : "steps"; }
};

Expected<debug::Id> workItemOf(const QString &text)
{
    const QStringList parts = text.split(',');
    debug::Id id{};
    bool isValid = parts.size() <= std::ssize(id);
    for (qsizetype axis = 0; isValid && axis < parts.size(); ++axis)
        id[axis] = parts[axis].toLongLong(&isValid);
    if (!isValid || std::ranges::min(id) < 0)
        return failure(subst(Tr::tr("--item %1: write a global id as X, X,Y or X,Y,Z."), text));
    return id;
}

Expected<debug::LineWatch> lineWatchOf(const QCommandLineParser &flags)
{
    const QString text = flags.value("at");
    const debug::LineWatch watch{
        {text.section(':', 0, -2), text.section(':', -1).toInt()}, flags.values("watch"), flags.value("if")};
    if (watch.place.file.isEmpty() || watch.place.line < 1)
        return failure(subst(Tr::tr("--at %1: write it as FILE:LINE."), text));
    for (const QString &expression : watch.watches + flags.values("if")) {
        if (const Expected<> syntax = debug::checkSyntax(expression); !syntax)
            return failure(expression + ": " + syntax.error());
    }
    return watch;
}

Expected<DebugQuestion> debugQuestionOf(const QCommandLineParser &flags)
{
    for (const char *flag : {"item", "at", "if", "origin", "against"}) {
        if (flags.values(flag).size() > 1)
            return failure(subst(Tr::tr("Give --%1 only once."), flag));
    }
    for (const char *flag : {"item", "at", "earlier-groups", "against"}) {
        if (flags.isSet("origin") && flags.isSet(flag))
            return failure(subst(Tr::tr("--origin searches the whole launch, and takes no --%1."), flag));
    }
    const bool hasExpressions = flags.isSet("watch") || flags.isSet("if");
    if (hasExpressions && !flags.isSet("at"))
        return failure(Tr::tr("--watch and --if need a line. Give it with --at FILE:LINE."));

    DebugQuestion question;
    question.request.withEarlierGroups = flags.isSet("earlier-groups");
    question.request.withMacros = hasExpressions;
    if (flags.isSet("item")) {
        KILN_TRY(question.request.item, workItemOf(flags.value("item")));
    }
    if (flags.isSet("at")) {
        KILN_TRY(question.watch, lineWatchOf(flags));
    }
    if (flags.isSet("origin")) {
        KILN_TRY(question.symptom, debug::parseSymptom(flags.value("origin")));
    }
    KILN_TRY(const std::optional<qint64> most, countOrAll(flags, "most"));
    question.most = most.value_or(listedByDefault);
    return question;
}

/// A path from the current folder, or else the end of one.
Expected<QString> recordedFileNamed(const debug::Record &record, const QString &name)
{
    const QStringList files = record.files();
    const QString real = QFileInfo(name).canonicalFilePath();
    QStringList matches;
    for (const QString &file : files) {
        if (!real.isEmpty() && QFileInfo(file).canonicalFilePath() == real)
            return file;
        if (file.endsWith('/' + name))
            matches << file;
    }
    if (matches.size() == 1)
        return matches.first();
    return failure(subst(matches.isEmpty() ? Tr::tr("The kernel %1 has no code in %2. It has some in %3.")
                                           : Tr::tr("The kernel %1 has code in more than one %2: %3."),
                         record.kernel(), name, (matches.isEmpty() ? files : matches).join(", ")));
}

Expected<Exit> printAnswer(const Invocation &invocation, const RunResult &run,
                           const std::optional<debug::Record> &record, const QJsonObject &fields, const QString &text)
{
    if (run.badInput)
        return failure(run.diagnostics.first().message);
    if (invocation.wantsJson()) {
        QJsonObject json = debugRunJson(run, record, invocation.paths());
        for (auto field = fields.begin(); field != fields.end(); ++field)
            json.insert(field.key(), *field);
        printJson(json);
    } else {
        print(text + describeDebugRun(run, invocation.paths()));
    }
    return exitOf(run);
}

Expected<Exit> answerOrigin(Invocation &invocation, const PreparedRun &prepared, const DebugQuestion &question)
{
    const debug::CauseResult found = waitFor(
        debug::findCause(invocation.runner(), prepared, question.request, *question.symptom, invocation.stopToken()));
    return printAnswer(invocation, found.run, {}, {{"origin", originJson(found.cause, invocation.paths())}},
                       found.cause ? describeOrigin(*found.cause, *question.symptom, invocation.paths()) : QString());
}

QStringList compareWithDevice(Invocation &invocation, RunRequest request, const Device &device,
                              const debug::Record &record)
{
    if (!record.isComplete() || !record.faults().isEmpty())
        return {subst(Tr::tr("Kiln did not run the launch on %1, since the record is partial or has faults."),
                      device.label())};
    request.build.device = device;
    showProgress(subst(Tr::tr("Running %1 on %2…"), record.kernel(), device.label()));
    const RunResult run = waitFor(invocation.runner().run(request, {.repeat = 0}, invocation.stopToken()));
    if (!run.completed)
        return {subst(Tr::tr("The launch does not complete on %1. kiln-cli run says why."), device.label())};
    const QStringList differences = debug::differencesFrom(record, run);
    return differences.isEmpty()
               ? QStringList{subst(Tr::tr("Kiln found no difference from the result of %1."), device.label())}
               : differences;
}

Expected<Exit> answerStops(const Invocation &invocation, debug::DebugResult result, const DebugQuestion &question)
{
    const debug::Record &record = *result.record;
    debug::LineWatch watch = *question.watch;
    KILN_TRY(watch.place.file, recordedFileNamed(record, watch.place.file));
    KILN_TRY(const debug::WatchedPasses watched, debug::watchLine(record, watch, question.most));
    if (watched.isCut)
        result.run.notes << subst(Tr::tr("These are the first %1 stops. --most all lists them all."), question.most);
    const bool isJson = invocation.wantsJson();
    return printAnswer(invocation, result.run, record,
                       {{"stops", isJson ? stopsJson(record, watched.passes) : QJsonArray()}, {"cut", watched.isCut}},
                       isJson ? QString() : describeStops(record, watched.passes));
}

Expected<Exit> answerSteps(const Invocation &invocation, debug::DebugResult result, const DebugQuestion &question)
{
    const debug::Record &record = *result.record;
    const int item = record.itemWith(question.request.item).value_or(0);
    const bool isCut = record.stepCount(item) > question.most;
    if (isCut) {
        result.run.notes << subst(Tr::tr("These are the first %1 of %2 steps. --most all lists them all."),
                                  question.most, record.stepCount(item));
    }
    const bool isJson = invocation.wantsJson();
    const PathStyle paths = invocation.paths();
    const debug::Id id = record.globalId(item);
    return printAnswer(invocation, result.run, record,
                       {{"steps", isJson ? stepsJson(record, item, question.most, paths) : QJsonArray()},
                        {"item", QJsonArray{id[0], id[1], id[2]}},
                        {"cut", isCut}},
                       isJson ? QString() : describeSteps(record, item, question.most, paths));
}

Expected<Exit> runDebug(Invocation &invocation)
{
    KILN_TRY(DebugQuestion question, debugQuestionOf(invocation.flags()));
    KILN_TRY(const std::optional<SimulatedLaunch> launch, prepareSimulation(invocation, question.key()));
    if (!launch)
        return Exit::NoDevice;
    question.request.like = launch->options.like;
    question.request.progress = [](qint64 done, qint64 all) {
        showProgress(subst(Tr::tr("Running work-group %1 of %2…"), std::min(done + 1, all), all));
    };
    if (question.symptom)
        return answerOrigin(invocation, launch->prepared, question);

    const QStringList against = invocation.flags().values("against");
    const Expected<QList<Device>> devices = selectDevices(invocation.catalog().devices(), against);
    if (!devices) {
        reportNoDevice(invocation, question.key(), "--against: " + devices.error());
        return Exit::NoDevice;
    }
    debug::DebugResult result =
        waitFor(debug::recordGroup(invocation.runner(), launch->prepared, question.request, invocation.stopToken()));
    if (!result.record)
        return printAnswer(invocation, result.run, {}, {{question.key(), QJsonArray()}}, {});
    if (!against.isEmpty())
        result.run.notes << compareWithDevice(invocation, launch->request, devices->first(), *result.record);
    return question.watch ? answerStops(invocation, result, question) : answerSteps(invocation, result, question);
}

const Registration debugCommand([]() -> Command {
    const QList<QCommandLineOption> own{
        {"item", Tr::tr("The global id of the work-item whose group is recorded; by default the first."), "X[,Y[,Z]]"},
        {"at", Tr::tr("Stop each time that a work-item of the group is about to run this line."), "FILE:LINE"},
        {"watch", Tr::tr("What to show at each stop; by default all variables. Repeatable."), "EXPR"},
        {"if", Tr::tr("Stop only where this holds."), "EXPR"},
        {"origin", Tr::tr("Find the last write of ARG[INDEX], or with 'nan' the first NaN, in the whole launch."),
         "WHAT"},
        {"earlier-groups", Tr::tr("Run the work-groups before the recorded one too.")},
        {"against", Tr::tr("Also run the launch on this device, and say where the results differ."), "SEL"},
        {"most", Tr::tr("The steps or stops to list, or 'all'; by default 100000."), "N"}};
    return {47,
            "debug",
            "INPUT...",
            Tr::tr("Record a work-group under Oclgrind: its steps, watches at a line, or the origin of a value."),
            simulationFlags() + own,
            runDebug};
});

} // namespace
} // namespace kiln::cli
