#include "app/cli/console.h"
#include "app/cli/launches.h"
#include "core/base/tr.h"
#include "core/report/cell_text.h"
#include "core/report/tune_report.h"

namespace kiln::cli {
namespace {

/// The launch that is named, else the first one that has something to tune.
Expected<Launch> launchToTune(const Invocation &invocation, const Project &project)
{
    if (!invocation.flags().isSet("launch") && !project.launches.isEmpty())
        return project.launches[firstToTune(project.launches)];
    return invocation.launch(project);
}

Expected<TuneSpace> spaceToTune(const QCommandLineParser &flags, const Project &project, const Launch &launch)
{
    Expected<TuneSpace> space = tuneSpaceOf(launch);
    if (!space)
        return failure(project.path + ": " + space.error());
    KILN_TRY(const std::optional<int> budget, countUpTo(largestTuneBudget, flags, "budget"));
    space->budget = budget.value_or(space->budget);
    if (flags.isSet("seed")) {
        bool isNumber = false;
        space->seed = flags.value("seed").toLongLong(&isNumber);
        if (!isNumber || space->seed < 0)
            return failure(subst(Tr::tr("--seed %1: give a whole number from 0 up."), flags.value("seed")));
    }
    return space;
}

void printTuning(const TuneResult &result, const Device &device)
{
    QString text = subst("%1 [%2]: %3\n", device.label(), device.id(),
                         subst(Tr::tr("%1 of %2 combinations"), result.trials.size(), result.spaceSize));
    for (const Trial &trial : result.trials) {
        const bool isRight = trial.outcome == Trial::Outcome::Right;
        const QString pattern = trial.outcome == Trial::Outcome::Wrong ? Tr::tr("wrong: %1") : Tr::tr("skipped: %1");
        text += subst("  %1 %2: %3\n", signOf(isRight ? Standing::Good : Standing::Bad), titleOf(trial),
                      isRight ? describeTime(trial.cell) : subst(pattern, reasonOf(trial)));
    }
    text += summaryOf(result) + '\n';
    if (result.best)
        text += subst(Tr::tr("options: %1"), result.trials[*result.best].cell.options.options) + '\n';
    print(text);
}

/// Variants that fail are part of any search. Only a search with no right one has failed.
Expected<Exit> exitOfTuning(const TuneResult &result)
{
    const auto buildOf = [](const Trial &trial) { return trial.cell.run.overall(); };
    if (!result.whyUnreachable.isEmpty())
        return Exit::NoDevice;
    if (std::ranges::count(result.trials, Trial::Outcome::Right, &Trial::outcome) > 0 || result.trials.isEmpty())
        return Exit::Ok;
    if (std::ranges::all_of(result.trials, &BuildResult::badInput, buildOf))
        return failure(buildOf(result.trials.first()).diagnostics.first().message);
    Exit exit = Exit::KernelFault;
    for (const Trial &trial : result.trials)
        exit = std::max(exit, exitOf(buildOf(trial).status));
    return exit;
}

Expected<Exit> runTune(Invocation &invocation)
{
    const QCommandLineParser &flags = invocation.flags();
    KILN_TRY(BuildRequest request, invocation.request());
    KILN_TRY(const Launch launch, launchToTune(invocation, request.project));
    KILN_TRY(const TuneSpace space, spaceToTune(flags, request.project, launch));
    KILN_CHECK(invocation.findDevices());
    const QList<Device> devices = invocation.chosenDevices("trials");
    if (devices.isEmpty())
        return Exit::NoDevice;
    if (devices.size() > 1)
        return failure(
            subst(Tr::tr("tune works on one device, and %1 are chosen. Give it one --device."), devices.size()));
    request.device = devices.first();

    Tuning tuning(invocation.builder(), request, {launch}, space);
    QObject::connect(&tuning, &Tuning::changed, &tuning, [&] { showProgress(tuning.progress()); });
    waitFor(tuning.run(invocation.stopToken()));

    KILN_TRY(const Exit exit, exitOfTuning(tuning.result()));
    if (invocation.wantsJson())
        printJson(toJson(tuning.result(), invocation.paths()));
    else
        printTuning(tuning.result(), request.device);
    return invocation.stopToken().stop_requested() ? exitOf(Status::Cancelled) : exit;
}

const Registration tuneCommand([]() -> Command {
    const QList<QCommandLineOption> own{
        {"launch", Tr::tr("One of the project's launches; by default the first with a \"tune\" key."), "NAME"},
        {"budget", Tr::tr("The most variants to try. A larger space is sampled."), "N"},
        {"seed", Tr::tr("Decides the sample."), "N"}};
    return {70,
            "tune",
            "PROJECT",
            Tr::tr("Search macro values and work-group sizes for the fastest variant that is right."),
            buildFlags() + own,
            runTune};
});

} // namespace
} // namespace kiln::cli
