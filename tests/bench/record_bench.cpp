#include "core/base/async.h"
#include "core/record/application.h"
#include "tests/bench/harness/benchmark.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

#include <QDir>

namespace kiln::bench {
namespace {

const Benchmark recordedLaunches("record/launches", [] {
    const test::Sandbox sandbox;
    const QStringList command{test::builtProgram("kiln-recorded-host"), "add", "100000"};
    const auto alone = [&] { return processMs(command[0], command.mid(1)); };
    alone(); // It fills the driver's cache.
    for (const bool timesKernels : {false, true}) {
        const auto recorded = [&] {
            const QTemporaryDir spool;
            const ApplicationRequest request{.command = command,
                                             .streams = ApplicationRequest::Streams::Captured,
                                             .spool = spool.path(),
                                             .timesKernels = timesKernels};
            Application application;
            const double ms = elapsedMs([&] {
                const Expected<ApplicationEnd> end = waitFor(application.run(request));
                require(end && end->exitCode == 0, "the application failed");
            });
            require(QDir(spool.filePath(spool::outputsFolder)).entryList(QDir::Files).size() == 1, "nothing was kept");
            return ms;
        };
        const auto [recordedMs, aloneMs] = alternate(15, recorded, alone);
        report({timesKernels ? "100,000 launches, recorded and timed" : "100,000 launches, recorded", recordedMs},
               {"the application alone", aloneMs}, atMost(timesKernels ? 1.30 : 1.10));
    }
});

} // namespace
} // namespace kiln::bench
