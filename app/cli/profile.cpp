#include "app/cli/console.h"
#include "app/cli/launches.h"
#include "core/base/tr.h"
#include "core/profile/profiler.h"
#include "core/report/profile_report.h"

namespace kiln::cli {
namespace {

Expected<Exit> runProfile(Invocation &invocation)
{
    ProfileOptions options;
    KILN_TRY(const std::optional<int> lanes, countUpTo(mostLanes, invocation.flags(), "lanes"));
    options.lanes = lanes.value_or(options.lanes);
    KILN_TRY(options.groups, countOrAll(invocation.flags(), "groups"));
    KILN_TRY(const std::optional<qint64> top, countOrAll(invocation.flags(), "top"));
    KILN_TRY(const std::optional<SimulatedLaunch> launch, prepareSimulation(invocation, "lines"));
    if (!launch)
        return Exit::NoDevice;

    options.run = launch->options;
    options.run.onProgress = [](qint64 done, qint64 all) {
        showProgress(subst(Tr::tr("Profiling work-group %1 of %2…"), done, all));
    };
    showProgress(Tr::tr("Profiling…"));
    const Profile profile =
        waitFor(profileLaunch(invocation.runner(), launch->prepared, options, invocation.stopToken()));
    if (invocation.wantsJson())
        printJson(toJson(profile, invocation.paths()));
    else
        print(describeProfile(profile, invocation.paths(), top.value_or(20)));
    return exitOf(profile.run);
}

const Registration profileCommand([]() -> Command {
    const QList<QCommandLineOption> own{
        {"lanes", Tr::tr("The neighbouring work-items that run in step; by default 32."), "N"},
        {"groups", Tr::tr("The work-groups to run, or 'all'; by default those that take a second or two."), "N"},
        {"top", Tr::tr("The lines to print, or 'all'; by default 20. JSON has them all."), "N"}};
    return {48,
            "profile",
            "INPUT...",
            Tr::tr("Count each line's executions, bytes, coalescing, bank conflicts and divergence under Oclgrind."),
            simulationFlags() + own,
            runProfile};
});

} // namespace
} // namespace kiln::cli
