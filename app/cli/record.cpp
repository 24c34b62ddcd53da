#include "app/cli/console.h"
#include "app/cli/output_folder.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/devices/selection.h"
#include "core/project/project_file.h"
#include "core/record/spool_folder.h"
#include "core/report/build_json.h"
#include "core/report/build_text.h"
#include "core/report/record_report.h"

#include <QJsonArray>

namespace kiln::cli {
namespace {

Expected<qint64> recordNumber(const Invocation &invocation, const QString &flag, qint64 fallback, qint64 unit = 1)
{
    if (!invocation.flags().isSet(flag))
        return fallback;
    bool isNumber = false;
    qint64 number = invocation.flags().value(flag).toLongLong(&isNumber);
    if (!isNumber || number < 0 || qMulOverflow(number, unit, &number))
        return failure(subst(Tr::tr("--%1 %2: give a whole number from 0 up."), flag, invocation.flags().value(flag)));
    return number;
}

Expected<RecordingRequest> recordingRequestOf(const Invocation &invocation)
{
    const QCommandLineParser &flags = invocation.flags();
    if (!flags.isSet("replace") || flags.isSet("output"))
        KILN_CHECK(checkOutputFolder(invocation));
    if (flags.isSet("resume") && (flags.isSet("replace") || !invocation.operands().isEmpty()))
        return failure(Tr::tr("--resume starts no application, so it takes no command and no --replace."));
    if (!flags.isSet("resume") && invocation.operands().isEmpty())
        return failure(Tr::tr("Name the application after --, as in: kiln-cli record --output DIR -- ./app"));
    if (!flags.isSet("replace") && (flags.isSet("options") || flags.isSet("option-set") || flags.isSet("header")))
        return failure(Tr::tr("--options, --option-set and --header are those of the edit, so they need --replace."));

    using enum ApplicationRequest::Streams;
    RecordingRequest request{.application = {.command = invocation.operands(),
                                             .streams = invocation.wantsJson() ? OutputToError : Shared,
                                             .kernels = flags.values("kernel").join(',').split(',', Qt::SkipEmptyParts),
                                             .timesKernels = flags.isSet("time") || flags.isSet("replace")}};
    ApplicationRequest &application = request.application;
    KILN_TRY(application.skip, recordNumber(invocation, "skip", application.skip));
    KILN_TRY(application.count, recordNumber(invocation, "count", application.count));
    KILN_TRY(application.limit, recordNumber(invocation, "limit", application.limit, limits::mebibyte));
    KILN_TRY(const BuildRequest timed, invocation.requestFor({}));
    request.conversion = {.output = flags.isSet("output") ? absolutePath(flags.value("output")) : QString(),
                          .replays = !flags.isSet("no-replay"),
                          .timeout = timed.timeout};
    return request;
}

PathStyle recordPaths(const Invocation &invocation)
{
    const QString given = invocation.flags().value(invocation.flags().isSet("output") ? "output" : "replace");
    return {QDir::isAbsolutePath(given) ? QString() : QDir::currentPath()};
}

Expected<QList<BuildRequest>> editsToHandBack(const Invocation &invocation)
{
    QList<BuildRequest> edits;
    QSet<QString> keys;
    for (const QString &path : invocation.flags().values("replace")) {
        KILN_TRY(const Project project, loadProject(path));
        KILN_CHECK(checkRecorded(project));
        if (const QString key = recordedFrom(project).key; keys.contains(key))
            return failure(subst(Tr::tr("%1 stands for the same program as an earlier --replace."), path));
        keys << recordedFrom(project).key;
        KILN_TRY(BuildRequest edit, invocation.requestFor(project));
        KILN_TRY(edit.options, invocation.optionSet(project));
        edits << edit;
    }
    return edits;
}

Exit reportRefusal(const Invocation &invocation, const HandBack &handBack)
{
    const PathStyle paths = recordPaths(invocation);
    const QStringList sentences = QStringList(handBack.refusal) + handBack.causes;
    if (invocation.wantsJson()) {
        QJsonObject json = toJson(RecordingResult{.notes = sentences}, paths);
        json["error"] = sentences.join(' ');
        json["build"] = toJson(handBack.build, paths);
        printJson(json);
    } else if (countOf(Severity::Error, handBack.build.diagnostics) > 0) {
        print(describeBuild(handBack.build, paths));
    }
    complain(sentences.join("\n  "));
    return handBack.build.badInput ? Exit::BadInput : std::max(Exit::KernelFault, exitOf(handBack.build.status));
}

void finishRecording(Invocation &invocation, Recording &recording)
{
    QObject::connect(&recording, &Recording::progressed, showProgress);
    waitFor(recording.finish(invocation.stopToken()));
}

Exit reportRecording(const Invocation &invocation, RecordingResult result)
{
    const PathStyle paths = recordPaths(invocation);
    if (result.end && result.end->exitCode != 0)
        result.notes.prepend(describeEnd(fileNameOf(invocation.operands().first()), *result.end));
    if (!result.unfinishedSpool.isEmpty()) {
        result.notes << subst(Tr::tr("%1 holds recorded data that are in no project yet. Run this with --resume in "
                                     "place of the command, or delete that folder."),
                              paths(result.unfinishedSpool));
    }
    if (invocation.wantsJson())
        printJson(toJson(result, paths));
    else
        print(describeRecording(result, paths));
    const bool hasRecorded =
        invocation.flags().isSet("output") ? !result.projects.isEmpty() : !result.replaced.isEmpty();
    return hasRecorded ? Exit::Ok : Exit::KernelFault;
}

Expected<Exit> resumeRecordings(Invocation &invocation, const RecordingRequest &request)
{
    const QStringList spools = SpoolFolder::abandonedIn(request.conversion.output);
    if (spools.isEmpty())
        return failure(subst(Tr::tr("%1 has no unfinished recording."), invocation.flags().value("output")));
    KILN_CHECK(invocation.findDevices());
    RecordingResult all;
    for (const QString &spool : spools) {
        Recording recording(invocation.builder(), request);
        KILN_CHECK(waitFor(recording.resume(spool)));
        finishRecording(invocation, recording);
        const RecordingResult result = recording.result();
        all.kernels << result.kernels;
        all.failures << result.failures;
        all.projects << result.projects;
        all.notes << result.notes;
        if (!result.unfinishedSpool.isEmpty())
            all.unfinishedSpool = result.unfinishedSpool;
    }
    return reportRecording(invocation, all);
}

Expected<Exit> runRecord(Invocation &invocation)
{
    KILN_TRY(RecordingRequest request, recordingRequestOf(invocation));
    if (invocation.flags().isSet("resume"))
        return resumeRecordings(invocation, request);

    KILN_TRY(const QList<BuildRequest> edits, editsToHandBack(invocation));
    if (!edits.isEmpty())
        KILN_CHECK(invocation.findDevices());
    for (BuildRequest edit : edits) {
        const Expected<QList<Device>> devices = selectDevices(invocation.catalog().devices(), {});
        if (!devices)
            return reportRefusal(invocation, {.build = {.status = Status::Crashed}, .refusal = devices.error()});
        edit.device = devices->first();
        showProgress(subst(Tr::tr("Building %1…"), fileNameOf(edit.project.path)));
        request.handBacks << waitFor(prepareHandBack(invocation.builder(), edit, invocation.stopToken()));
        if (!request.handBacks.last().refusal.isEmpty())
            return reportRefusal(invocation, request.handBacks.last());
    }

    print({});
    Recording recording(invocation.builder(), request);
    KILN_CHECK(waitFor(recording.run()));
    // If that is cancelled, the sources still become projects.
    if (edits.isEmpty() && recording.result().programs > 0)
        std::ignore = invocation.findDevices();
    finishRecording(invocation, recording);
    return reportRecording(invocation, recording.result());
}

const Registration recordCommand([]() -> Command {
    const QList<QCommandLineOption> flags{
        {"output", Tr::tr("The folder to write to. It is made if need be."), "DIR"},
        {"kernel", Tr::tr("Keep the launches of this kernel only. Repeatable."), "NAME"},
        {"skip", Tr::tr("Pass over the first N launches of each kernel."), "N"},
        {"count", Tr::tr("Keep N launches of each kernel; by default 1."), "N"},
        {"limit", Tr::tr("The most data of launches to keep, in MiB; by default 1024."), "MIB"},
        {"time", Tr::tr("Also measure the kernels.")},
        {"replace", Tr::tr("Give the application this recorded project in place of its own program. Repeatable."),
         "PROJECT"},
        {"no-replay", Tr::tr("Do not run the kept launches to see whether their outputs repeat.")},
        {"timeout", Tr::tr("The limit for each build or run; by default 120."), "SECONDS"},
        {"resume", Tr::tr("Start nothing, but finish the recordings that were cut short in the folder.")}};
    return {75,
            "record",
            "-- COMMAND...",
            Tr::tr("Run an application, and make a project of each program that it builds."),
            flags + inputFlags(),
            runRecord};
});

} // namespace
} // namespace kiln::cli
