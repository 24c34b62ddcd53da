#include "core/record/conversion.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/build/interpret.h"
#include "core/devices/selection.h"
#include "core/diagnostics/diagnostic_text.h"
#include "core/model/names.h"
#include "core/project/project_file.h"
#include "core/record/project_folder.h"
#include "core/record/recorded_launch.h"
#include "core/record/replay.h"
#include "core/run/bind.h"

namespace kiln {
namespace {

struct WorkingCopy {
    ProgramDraft draft;
    Project project;
    QString placed; ///< The project that an earlier attempt has written.
    QStringList placedLaunches;
};

constexpr QLatin1StringView placedFile("/placed.txt");

Expected<WorkingCopy> makeWorkingCopy(const ProgramDraft &draft, const QString &folder)
{
    KILN_CHECK(writeFolder(folder, draft.files));
    KILN_TRY(const Project project, parseProject(folder + "/draft.kiln.json", serializeProject(draft.project)));
    const QString placed = QString::fromUtf8(readFile(folder + placedFile, limits::mebibyte).value_or(""));
    const Expected<Project> earlier = placed.isEmpty() ? failure({}) : loadProject(placed);
    return WorkingCopy{draft, project, earlier ? placed : QString(), launchNamesOf(earlier.value_or(Project()))};
}

/// The application's own log, read as if Kiln had made that build.
BuildResult recordedFailure(const Spool &spool, const SpooledProgram &program, const BuildRequest &request)
{
    const bool isLink = program.step == Stage::Kind::Link;
    const Stage stage{.kind = program.step,
                      .unit = isLink ? -1 : 0,
                      .errorCode = program.outcome->status,
                      .log = recordedLog(spool, *program.outcome)};
    BuildPlan plan = planBuild(request, BuildCache());
    if (plan.refused)
        plan.result.diagnostics.clear();
    plan.result.notes.clear();
    return resultOfOutcome(plan, {.stages = {stage}});
}

} // namespace

QString RecordedProject::name() const
{
    return QFileInfo(path).baseName();
}

Conversion::Conversion(Builder &builder, const QString &program, ConversionSettings settings, Drafting drafting,
                       QObject *parent)
    : QObject(parent), m_runner(builder), m_settings(std::move(settings)), m_drafting(std::move(drafting)),
      m_result{.program = program}
{
}

QFuture<void> Conversion::update(Spool spool, Extent extent, std::stop_token stop)
{
    const Turns::Turn turn(m_turns);
    co_await turn.start;
    if (m_isComplete)
        co_return;
    if (extent == Extent::Build) {
        co_await prepare(spool, stop);
        co_return;
    }

    m_result.isUnfinished = false;
    m_passingNotes.clear();
    const bool isBuilt = co_await prepare(spool, stop);
    const QList<SpooledLaunch> launches = isBuilt ? spool.launchesOf(m_result.program) : QList<SpooledLaunch>();
    for (const SpooledLaunch &launch : launches) {
        if (m_result.launches.contains(launchNameOf(launch)) || (!launch.hasOutputs && extent != Extent::All))
            continue;
        if (!co_await addLaunch(spool, launch, stop))
            break;
    }
    if (m_draft)
        co_await write(spool);
    m_result.notes = (m_draft ? m_draft->from.notes : QStringList()) + m_passingNotes;
    m_isComplete = extent == Extent::All && !m_result.isUnfinished;
}

/// Whether there is a build, which alone tells the names and types of the kernels' arguments.
QFuture<bool> Conversion::prepare(Spool spool, std::stop_token stop)
{
    if (!m_draft) {
        const auto draft = [spool, drafting = m_drafting] { return drafting(spool); };
        const Expected<ProgramDraft> drafted = co_await inBackground(draft);
        if (!drafted) {
            m_passingNotes << drafted.error();
            co_return false;
        }
        const auto copy = [drafted, folder = workFolder(spool)] { return makeWorkingCopy(*drafted, folder); };
        const Expected<WorkingCopy> copied = co_await inBackground(copy);
        if (!copied) {
            leaveUnfinished(copied.error());
            co_return false;
        }
        m_draft = copied->draft;
        m_request = {.project = copied->project,
                     .options = copied->project.optionSets.first(),
                     .timeout = m_settings.timeout,
                     .runTimeout = m_settings.timeout};
        m_result.key = m_draft->from.key;
        m_result.equals = m_draft->from.equals;
        m_result.path = copied->placed;
        m_result.launches = copied->placedLaunches;
    }

    const SpooledProgram program = spool.programs.value(m_result.program);
    if (!program.outcome)
        m_passingNotes << Tr::tr("The application's build of it did not end, so there is no log.");
    if (!program.wasBuilt() || m_request.project.output != BinaryType::Executable)
        co_return false;
    if (m_result.build.status == Status::Success)
        co_return true;

    const QList<Device> devices = m_runner.builder().catalog().devices();
    const Expected<QList<Device>> usual = selectDevices(devices, {});
    if (usual && m_result.build.stages.isEmpty() && m_result.build.status != Status::Timeout) {
        m_request.device = findRecordedDevice(devices, m_draft->from.device).value_or(usual->first());
        m_result.build = co_await m_runner.builder().build(m_request, stop);
        // The application has built it, so a worker that dies has probably died of something else.
        if (m_result.build.status == Status::Crashed)
            m_result.build = co_await m_runner.builder().build(m_request, stop);
    }
    if (m_result.build.status == Status::Success) {
        m_draft->from.signatures = signaturesOf(m_result.build.kernels);
        co_return true;
    }
    const QString reason = usual ? subst(Tr::tr("Kiln could not build it on %1: %2"), m_request.device.label(),
                                         firstErrorAmong(m_result.build.diagnostics).message)
                                 : usual.error();
    if (spool.launchesOf(m_result.program).isEmpty())
        m_passingNotes << reason;
    else
        leaveUnfinished(Tr::tr("Its launches are not carried over, since that takes a build.") + ' ' + reason);
    co_return false;
}

/// False if there is no use in going on.
QFuture<bool> Conversion::addLaunch(Spool spool, SpooledLaunch spooled, std::stop_token stop)
{
    const QString name = launchNameOf(spooled);
    const Expected<Kernel> kernel = kernelOf({.kernel = spooled.kernel}, m_result.build);
    if (kernel && std::ranges::count(kernel->arguments, Origin::Unknown, &Argument::origin) > 0) {
        noteOnLaunch(name, subst(Tr::tr("It is not carried over, since neither %1 nor the source told Kiln the types "
                                        "of its arguments."),
                                 m_request.device.label()));
        co_return true;
    }
    if (!kernel || kernel->arguments.size() != spooled.arguments.size()) {
        noteOnLaunch(name, subst(Tr::tr("It is not carried over, since Kiln's build on %1 does not have that kernel "
                                        "with those arguments."),
                                 m_request.device.label()));
        co_return true;
    }

    using Read = std::pair<Launch, CapturedProject>;
    const auto read = [spool, spooled, kernel, names = m_dataNames, output = m_settings.output,
                       folder = m_request.project.folder]() -> Expected<Read> {
        CapturedProject made{.dataNames = names};
        KILN_TRY(const Launch launch, recordedLaunch(spool, spooled, *kernel, output, made));
        KILN_CHECK(writeFolder(folder, made.files));
        return Read(launch, made);
    };
    const Expected<Read> launch = co_await inBackground(read);
    if (!launch) {
        leaveUnfinished(launch.error());
        co_return false;
    }
    const CapturedProject &made = launch->second;
    m_dataNames = made.dataNames;
    m_draft->files.add(made.files);
    m_draft->project.launches << launch->first;
    m_result.launches << name;
    for (const QString &note : made.notes)
        noteOnLaunch(name, note);

    const bool isWhole = launch->first.arguments.size() == kernel->arguments.size();
    if (m_settings.replays && isWhole && spooled.hasOutputs)
        co_await replay(launch->first, spooled.device, stop);
    co_return true;
}

/// Of the launch that was added last.
QFuture<void> Conversion::replay(Launch launch, SpooledDevice device, std::stop_token stop)
{
    const std::optional<Device> own = findRecordedDevice(m_runner.builder().catalog().devices(), device);
    if (!own) {
        m_draft->from.notes << subst(Tr::tr("The application ran on %1, which Kiln does not find, so nothing was "
                                            "replayed. On another device, floating results may need a tolerance."),
                                     device.name);
        m_draft->from.notes.removeDuplicates();
        co_return;
    }
    launch.changeFiles([this](const QString &file) {
        return file.startsWith(sharedDataPrefix) ? m_settings.output + "/data/" + fileNameOf(file) : file;
    });
    RunRequest request{m_request, {launch}};
    request.build.device = *own;
    if (own->id() == m_request.device.id())
        request.built = m_result.build;

    emit replaying(launch.name);
    const Replay replayed = co_await replayLaunch(m_runner, request, stop);
    if (stop.stop_requested()) {
        m_passingNotes << Tr::tr("The replays were cancelled, so an output that differs between them may be expected.");
        m_passingNotes.removeDuplicates();
    } else if (!replayed.trouble.isEmpty()) {
        noteOnLaunch(launch.name, subst(Tr::tr("Its replay failed: %1"), replayed.trouble));
    }
    for (const auto &[argument, why] : replayed.unreliable.asKeyValueRange()) {
        const Written expected = std::exchange(m_draft->project.launches.last().arguments[argument].expect, {});
        const QString kept = subst(Tr::tr("What the application got is in %1."), expected.toString());
        noteOnLaunch(launch.name, expected.isString() ? QString(why + ' ' + kept) : why);
    }
}

QFuture<void> Conversion::write(Spool spool)
{
    const auto place = [draft = *m_draft, path = m_result.path, output = m_settings.output,
                        marker = QString(workFolder(spool) + placedFile)]() -> Expected<PlacedProject> {
        if (!path.isEmpty())
            return extendProject(draft, path).map([&] { return PlacedProject{path}; });
        KILN_TRY(const PlacedProject placed, placeProject(draft, output));
        std::ignore = writeFile(marker, placed.path.toUtf8()); // without it, a later attempt takes a new folder
        return placed;
    };
    const Expected<PlacedProject> placed = co_await inBackground(place);
    if (!placed) {
        leaveUnfinished(placed.error());
        co_return;
    }
    m_result.path = placed->path;
    m_draft->project.launches.clear();
    if (!placed->keptEarlier.isEmpty()) {
        m_passingNotes << subst(Tr::tr("%1 is of the same program, has other contents, and stays as it is."),
                                pathWithin(placed->keptEarlier, m_settings.output));
    }

    const SpooledProgram program = spool.programs.value(m_result.program);
    if (!program.outcome || program.wasBuilt() || m_result.failedBuild)
        co_return;
    BuildRequest request = m_request;
    request.useCache = false;
    const SpooledDevice &device = m_draft->from.device;
    request.device = findRecordedDevice(m_runner.builder().catalog().devices(), device)
                         .value_or(Device{.name = device.name, .platform = device.platform});
    const auto interpret = [spool, program, request, path = m_result.path]() mutable {
        request.project = loadProject(path).value_or(request.project);
        return recordedFailure(spool, program, request);
    };
    m_result.failedBuild = co_await inBackground(interpret);
}

void Conversion::leaveUnfinished(const QString &reason)
{
    m_result.isUnfinished = true;
    m_passingNotes << reason;
}

void Conversion::noteOnLaunch(const QString &launch, const QString &note)
{
    const QString text = subst(Tr::tr("launch '%1'"), launch) + ": " + note;
    if (!m_draft->from.notes.contains(text))
        m_draft->from.notes << text;
}

QString Conversion::workFolder(const Spool &spool) const
{
    return spool.folder + "/drafts/" + m_result.program;
}

} // namespace kiln
