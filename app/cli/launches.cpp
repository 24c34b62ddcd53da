#include "app/cli/launches.h"

#include "app/cli/console.h"
#include "app/cli/sarif_report.h"
#include "core/base/tr.h"
#include "core/data/buffer_file.h"
#include "core/devices/selection.h"
#include "core/model/names.h"
#include "core/report/build_text.h"
#include "core/report/run_report.h"
#include "core/run/bind.h"
#include "core/run/device_limits.h"

#include <QJsonArray>

namespace kiln::cli {
namespace {

QCommandLineOption kernelFlag()
{
    return {"kernel", Tr::tr("No saved launch, but this kernel with default arguments."), "NAME"};
}

QCommandLineOption likeFlag()
{
    return {"like", Tr::tr("The device whose limits Oclgrind takes; by default the default device."), "SEL"};
}

struct SaveTarget {
    QString argument;
    QString path;
};

Expected<QList<SaveTarget>> saveTargetsOf(const Invocation &invocation)
{
    QList<SaveTarget> targets;
    for (const QString &text : invocation.flags().values("save")) {
        targets << SaveTarget{text.section('=', 0, 0), text.section('=', 1)};
        if (targets.last().path.isEmpty())
            return failure(subst(Tr::tr("--save %1: write it as ARG=FILE."), text));
        KILN_CHECK(checkSaveFormat(targets.last().path));
    }
    return targets;
}

Expected<QList<LaunchChoice>> chosenLaunches(const QCommandLineParser &flags, const Project &project, bool wantsAll)
{
    if (int(flags.isSet("launch")) + int(wantsAll) + int(flags.isSet("kernel")) > 1)
        return failure(Tr::tr("--launch, --all and --kernel exclude each other."));
    if (flags.isSet("kernel"))
        return QList{LaunchChoice{{.kernel = flags.value("kernel")}, LaunchChoice::Fit::FromSignature}};
    if (project.launches.isEmpty() && project.path.isEmpty() && !flags.isSet("launch"))
        return QList{LaunchChoice{.fit = LaunchChoice::Fit::FromSignature}};
    if (project.launches.isEmpty())
        return failure(
            Tr::tr("The project has no launch. Add one, or give --kernel NAME to run with default arguments."));
    QStringList names = wantsAll ? launchNamesOf(project) : flags.values("launch");
    if (names.isEmpty())
        names << project.launches.first().name;
    QList<LaunchChoice> launches;
    for (const QString &name : std::as_const(names)) {
        KILN_TRY(launches.emplace_back().launch, launchNamed(project, name));
    }
    return launches;
}

QList<LaunchChoice> defaultLaunchesOf(const QList<Kernel> &kernels)
{
    QList<LaunchChoice> launches;
    for (const Kernel &kernel : kernels)
        launches << LaunchChoice{{.kernel = kernel.name}, LaunchChoice::Fit::FromSignature};
    return launches;
}

/// Empty, after a message, if there is none. `ifNotNamed` is that for an Oclgrind which --device leaves out.
QList<Device> chosenSimulator(Invocation &invocation, const QString &listKey, decltype(checkingDevice) find,
                              const QString &ifNotNamed)
{
    const bool isChosen = invocation.flags().isSet("device");
    const QList<Device> candidates = isChosen ? invocation.chosenDevices(listKey) : invocation.catalog().devices();
    const Expected<Device> simulator = find(candidates);
    if (simulator)
        return {*simulator};
    if (!isChosen || !candidates.isEmpty())
        reportNoDevice(invocation, listKey, find(invocation.catalog().devices()) ? ifNotNamed : simulator.error());
    return {};
}

QList<Device> devicesToRunOn(Invocation &invocation, bool check)
{
    return check ? chosenSimulator(invocation, "runs", checkingDevice,
                                   Tr::tr("check runs on Oclgrind, which --device does not name."))
                 : invocation.chosenDevices("runs");
}

/// False, after a message, if --like names no device.
bool takeLikeDevice(Invocation &invocation, const QString &listKey, RunOptions &options)
{
    if (!invocation.flags().isSet("like"))
        return true;
    const Expected<QList<Device>> alike =
        selectDevices(invocation.catalog().devices(), {invocation.flags().value("like")});
    if (alike)
        options.like = alike->first();
    else
        reportNoDevice(invocation, listKey, "--like: " + alike.error());
    return alike.has_value();
}

Expected<RunResult> runOneLaunch(Invocation &invocation, const RunRequest &request, const RunOptions &options,
                                 const QList<SaveTarget> &targets)
{
    const PreparedRun prepared = waitFor(invocation.runner().prepare(request, invocation.stopToken()));
    const BuildResult build = prepared.result.overall();
    if (build.badInput)
        return failure(build.diagnostics.first().message);
    if (!prepared.plan)
        return prepared.result;
    const LaunchPlan &plan = *prepared.plan;
    for (const SaveTarget &target : targets) {
        const auto isTarget = [&](const BoundArgument &each) {
            return each.isMemory() && each.name == target.argument;
        };
        for (const BoundArgument &each : plan.launch().arguments) {
            if (each.kind == BoundArgument::Kind::Same && each.name == target.argument) {
                return failure(subst(Tr::tr("'%1' is the same memory as '%2'. Save that."), each.name,
                                     plan.launch().arguments[each.sameAs].name));
            }
        }
        if (std::ranges::none_of(plan.launch().arguments, isTarget))
            return failure(
                subst(Tr::tr("The launch '%1' has no buffer or image '%2'."), plan.launch().name, target.argument));
    }
    if (const QString warning = simulationWarning(plan); build.device.traits().isSimulator && !warning.isEmpty())
        complain(warning);

    showProgress(subst(Tr::tr("Running %1 on %2…"), plan.launch().name, build.device.label()));
    const RunResult result = waitFor(invocation.runner().execute(prepared, options, invocation.stopToken()));
    for (const SaveTarget &target : targets) {
        if (const Buffer *buffer = result.buffer(target.argument))
            KILN_CHECK(saveBuffer(target.path, *buffer));
    }
    return result;
}

void printRun(const RunResult &result, const PathStyle &paths)
{
    const BuildResult overall = result.overall();
    const Device &device = overall.device;
    QString text = subst("%1 [%2]: %3\n", device.label(), device.id(),
                         result.launch.isEmpty() ? summaryOf(result) : result.launch + ": " + summaryOf(result));
    text += result.printed;
    if (!text.endsWith('\n'))
        text += '\n';
    text += describeDiagnostics(overall.diagnostics, paths);
    for (const QString &note : overall.notes)
        text += "note: " + note + '\n';
    for (const QString &line : describeMeasurements(result))
        text += line + '\n';
    print(text);
}

} // namespace

void reportNoDevice(const Invocation &invocation, const QString &listKey, const QString &reason)
{
    complain(reason);
    if (invocation.wantsJson())
        printJson({{listKey, QJsonArray()}, {"error", reason}});
}

Expected<std::optional<int>> countUpTo(int most, const QCommandLineParser &flags, const QString &flag)
{
    if (!flags.isSet(flag))
        return std::nullopt;
    const QString text = flags.value(flag);
    const int count = text.toInt();
    if (count < 1 || count > most)
        return failure(subst(Tr::tr("--%1 %2: give a whole number from 1 to %3."), flag, text, most));
    return count;
}

Expected<std::optional<qint64>> countOrAll(const QCommandLineParser &flags, const QString &flag)
{
    if (!flags.isSet(flag))
        return std::nullopt;
    const QString text = flags.value(flag);
    const qint64 count = text == "all" ? std::numeric_limits<qint64>::max() : text.toLongLong();
    if (count < 1)
        return failure(subst(Tr::tr("--%1 %2: give a whole number above 0, or 'all'."), flag, text));
    return count;
}

QList<QCommandLineOption> launchFlags()
{
    return buildFlags() +
           QList<QCommandLineOption>{
               {"launch", Tr::tr("One of the project's launches; by default the first. Repeatable."), "NAME"},
               {"all", Tr::tr("Every launch of the project.")},
               kernelFlag(),
               likeFlag(),
               {"save", Tr::tr("Save a buffer after the run, as .npy, .bin, .csv, .txt or .png. Repeatable."),
                "ARG=FILE"}};
}

Exit exitOf(const RunResult &run)
{
    return run.lacksPlugin ? Exit::NoDevice : exitOf(run.overallStatus());
}

QList<QCommandLineOption> simulationFlags()
{
    return buildFlags() +
           QList<QCommandLineOption>{{"launch", Tr::tr("One of the project's launches; by default the first."), "NAME"},
                                     kernelFlag(),
                                     likeFlag()};
}

Expected<std::optional<SimulatedLaunch>> prepareSimulation(Invocation &invocation, const QString &listKey)
{
    KILN_TRY(BuildRequest request, invocation.request());
    const QCommandLineParser &flags = invocation.flags();
    if (flags.values("launch").size() + flags.values("kernel").size() > 1)
        return failure(Tr::tr("This command takes one launch. Give --launch or --kernel once."));
    KILN_TRY(const QList<LaunchChoice> launches, chosenLaunches(flags, request.project, false));
    KILN_CHECK(invocation.findDevices());
    const QList<Device> devices = chosenSimulator(
        invocation, listKey, observingDevice, Tr::tr("This command runs on Oclgrind, which --device does not name."));
    SimulatedLaunch launch;
    if (devices.isEmpty() || !takeLikeDevice(invocation, listKey, launch.options))
        return std::nullopt;

    request.device = devices.first();
    showProgress(subst(Tr::tr("Building on %1…"), request.device.label()));
    launch.request = {request, launches.first()};
    launch.prepared = waitFor(invocation.runner().prepare(launch.request, invocation.stopToken()));
    if (const BuildResult build = launch.prepared.result.overall(); build.badInput)
        return failure(build.diagnostics.first().message);
    return launch;
}

Expected<Exit> runLaunches(Invocation &invocation, RunOptions options)
{
    KILN_TRY(const BuildRequest request, invocation.request());
    KILN_TRY(const QList<LaunchChoice> launches,
             chosenLaunches(invocation.flags(), request.project, invocation.flags().isSet("all")));
    KILN_TRY(const QList<SaveTarget> targets, saveTargetsOf(invocation));
    KILN_TRY(SarifReport report, SarifReport::of(invocation));
    if (!targets.isEmpty())
        options.readBack = RunOptions::ReadBack::All;

    KILN_CHECK(invocation.findDevices());
    const QList<Device> devices = devicesToRunOn(invocation, options.check);
    if (devices.isEmpty() || !takeLikeDevice(invocation, "runs", options))
        return Exit::NoDevice;
    if (!targets.isEmpty() && devices.size() * launches.size() > 1)
        return failure(Tr::tr("--save takes the buffers of one run. Choose one device and one launch."));

    const QList<QFuture<BuildResult>> builds = invocation.startBuilds(request, devices);
    Exit exit = Exit::Ok;
    QJsonArray json;
    for (qsizetype index = 0; index < builds.size(); ++index) {
        showProgress(subst(Tr::tr("Building on %1…"), devices[index].label()));
        const BuildResult build = waitFor(builds[index]);
        QList<LaunchChoice> chosen = build.status == Status::Success ? launches : launches.first(1);
        if (invocation.flags().isSet("all") && request.project.launches.isEmpty() && targets.isEmpty() &&
            build.kernels.size() > 1)
            chosen = defaultLaunchesOf(build.kernels);
        for (const LaunchChoice &launch : std::as_const(chosen)) {
            KILN_TRY(const RunResult result, runOneLaunch(invocation, {request, launch, build}, options, targets));
            exit = std::max(exit, exitOf(result));
            report.add(result.overall(), build.status == Status::Success ? "check" : "build");
            if (invocation.wantsJson())
                json << toJson(result, invocation.paths());
            else
                printRun(result, invocation.paths());
        }
    }
    KILN_CHECK(report.save());
    if (invocation.wantsJson())
        printJson({{"runs", json}});
    return exit;
}

} // namespace kiln::cli
