#include "app/cli/launches.h"
#include "app/cli/sarif_report.h"
#include "core/base/tr.h"

namespace kiln::cli {
namespace {

Expected<Exit> runCheck(Invocation &invocation)
{
    return runLaunches(invocation, {.check = true, .uninitialized = invocation.flags().isSet("uninitialized")});
}

const Registration checkCommand([]() -> Command {
    const QList<QCommandLineOption> own{{"uninitialized", Tr::tr("Also report uses of uninitialised values.")},
                                        SarifReport::flag()};
    return {45,
            "check",
            "PROJECT",
            Tr::tr("Run a launch under Oclgrind: invalid accesses, data races and divergent barriers."),
            launchFlags() + own,
            runCheck};
});

} // namespace
} // namespace kiln::cli
