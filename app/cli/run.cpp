#include "app/cli/launches.h"
#include "core/base/tr.h"
#include "core/run/bind.h"

namespace kiln::cli {
namespace {

Expected<Exit> runRun(Invocation &invocation)
{
    RunOptions options;
    KILN_TRY(options.repeat, countUpTo(mostRepeats, invocation.flags(), "repeat"));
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
