#include "app/cli/launches.h"
#include "core/base/tr.h"
#include "core/run/bind.h"

namespace kiln::cli {
namespace {

Expected<Exit> runRun(Invocation &invocation)
{
    RunOptions options;
    if (invocation.flags().isSet("repeat")) {
        const QString text = invocation.flags().value("repeat");
        options.repeat = text.toInt();
        if (options.repeat < 1 || options.repeat > mostRepeats)
            return failure(subst(Tr::tr("--repeat %1: give a whole number from 1 to %2."), text, mostRepeats));
    }
    return runLaunches(invocation, options);
}

const Registration runCommand([]() -> Command {
    const QList<QCommandLineOption> own{{"repeat", Tr::tr("Time this many executions after the warm-up."), "N"}};
    return {40,
            "run",
            "PROJECT",
            Tr::tr("Run a launch; show its printf output and time, and hold it against what is expected."),
            launchFlags() + own,
            runRun};
});

} // namespace
} // namespace kiln::cli
