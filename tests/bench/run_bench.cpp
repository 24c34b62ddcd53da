#include "tests/bench/harness/benchmark.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

namespace kiln::bench {
namespace {

const Benchmark kernelTimeBenchmark("run/kernel-time", [] {
    test::Sandbox sandbox;
    sandbox.setVariable("POCL_AFFINITY", "1"); // else two of its threads may share a core, in either program
    const QString folder = test::sourcePath("tests/bench/bare");
    const auto throughKiln = [&] {
        const test::Finished run = test::runCli({"run", "run.kiln.json", "--device", "pocl", "--json",
                                                 "--options=-cl-kernel-arg-info -DITEMS=2048 -DROUNDS=1024"},
                                                folder);
        require(run.exitCode == 0, run.out + run.err);
        return run.json()["runs"][0]["kernelMs"]["median"].toDouble();
    };
    const auto bare = [&] {
        const test::Finished run = test::runProgram(test::builtProgram("bare-run"), {"run.cl", "2048", "1024"}, folder);
        require(run.exitCode == 0, run.err);
        return run.out.toDouble();
    };
    const auto [kilnMs, bareMs] = alternate(3, throughKiln, bare);
    report({"kernel time that Kiln reports on PoCL", kilnMs}, {"that of a bare host program", bareMs});
});

} // namespace
} // namespace kiln::bench
