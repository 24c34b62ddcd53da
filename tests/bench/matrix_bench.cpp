#include "core/compare/comparison.h"
#include "core/devices/selection.h"
#include "tests/bench/bare_builders.h"
#include "tests/bench/harness/benchmark.h"

namespace kiln::bench {
namespace {

constexpr int matrixCells = 16;
constexpr auto matrixOptions = "-cl-kernel-arg-info";
constexpr auto matrixKernel = "kernel void scale(global const float *in, global float *out)\n"
                              "{\n    out[get_global_id(0)] = sqrt(in[get_global_id(0)]) * FACTOR;\n}\n";

const Benchmark buildMatrix("compare/matrix", [] {
    test::Sandbox sandbox;
    sandbox.setVariable("POCL_KERNEL_CACHE", "0"); // as in a worker
    DeviceCatalog catalog;
    Builder builder(catalog);
    waitFor(catalog.refresh());
    const auto devices = selectDevices(catalog.devices(), {"pocl"});
    require(devices.has_value(), "PoCL is not installed");
    const Project project{.folder = sandbox.path(), .sources = {sandbox.write("k.cl", matrixKernel)}};

    // No two cells ever have the same options, so no cache can answer.
    int serial = 1;
    const auto kilnMs = [&] {
        ComparisonRequest request{.build = {.project = project}, .devices = {devices->first()}};
        for (int cell = 0; cell < matrixCells; ++cell)
            request.columns << OptionSet{.options = QString("%1 -DFACTOR=%2").arg(matrixOptions).arg(++serial)};
        Comparison comparison(builder, request);
        const double ms = elapsedMs([&] { waitFor(comparison.run()); });
        require(std::ranges::none_of(comparison.matrix().cells, &Cell::isFaulty), "a cell did not build");
        return ms;
    };
    BareBuilders bare(sandbox, matrixOptions);
    kilnMs();
    bare.buildMs(matrixKernel, matrixCells);
    const auto [ours, theirs] = alternate(7, kilnMs, [&] { return bare.buildMs(matrixKernel, matrixCells); });
    report({"a 16-cell build matrix on warm workers", ours},
           {"the same builds in warm bare processes, one a core", theirs}, atMost(1.15));
});

} // namespace
} // namespace kiln::bench
