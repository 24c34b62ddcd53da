#include "core/base/tr.h"
#include "core/debug/debugger.h"
#include "core/debug/stepping.h"
#include "core/debug/values.h"
#include "core/devices/selection.h"
#include "core/project/launch_json.h"
#include "core/report/build_text.h"
#include "tests/bench/harness/benchmark.h"
#include "tests/support/sandbox.h"

#include <QJsonDocument>

namespace kiln::bench {
namespace {

/// A kernel with a call, vectors, local memory and barriers, whose work grows with `rounds`. Its buffer is the same for
/// any number of work-items.
class DebuggedKernel {
public:
    static constexpr qint64 groupSize = 64;

    DebuggedKernel()
    {
        waitFor(m_catalog.refresh());
        const Expected<Device> device = observingDevice(m_catalog.devices());
        require(device.has_value(), "Oclgrind is not installed");
        const QString source = m_sandbox.write("k.cl", R"(
            float blend(float4 v, float t) { return v.x * t + v.y * (1 - t); }
            kernel void k(global float *data, int rounds) {
                local float tile[64];
                int id = get_local_id(0);
                float4 v = data[id];
                for (int round = 0; round < rounds; ++round) {
                    tile[id] = blend(v, 0.25f);
                    barrier(CLK_LOCAL_MEM_FENCE);
                    for (int i = 0; i < 4; ++i)
                        v = v.yzwx * 0.5f + tile[(id + i) % 64];
                    barrier(CLK_LOCAL_MEM_FENCE);
                }
                data[id] = v.x;
            })");
        m_build = {.project = {.sources = {source}}, .options = {.options = "-cl-kernel-arg-info"}, .device = *device};
    }

    debug::Record record(qint64 items, int rounds)
    {
        const debug::DebugResult result =
            waitFor(debug::recordGroup(m_runner, {.run = request(items, rounds), .item = {items - 1, 0, 0}}));
        require(result.record && result.record->isComplete(),
                describeDiagnostics(result.run.overall().diagnostics, {}));
        debug::variablesAt(*result.record, debug::firstStop(*result.record, result.item, {}).moment);
        return *result.record;
    }

    void runPlainly(int rounds)
    {
        require(waitFor(m_runner.run(request(groupSize, rounds), {.unoptimised = true})).completed, "The run failed");
    }

    int roundsFor(qint64 instructions)
    {
        const qint64 perRound = record(groupSize, 2).instructionCount() - record(groupSize, 1).instructionCount();
        return int(std::max<qint64>((instructions + perRound / 2) / perRound, 1));
    }

private:
    RunRequest request(qint64 items, int rounds) const
    {
        const QString launch =
            subst(R"({"global": [%1], "local": [64], "args": {"data": {"count": 64}, "rounds": %2}})", items, rounds);
        return {m_build, {launchOfJson(QJsonDocument::fromJson(launch.toUtf8()).object())}};
    }

    test::Sandbox m_sandbox;
    DeviceCatalog m_catalog;
    Builder m_builder{m_catalog};
    Runner m_runner{m_builder};
    BuildRequest m_build;
};

/// A step with all that the window then shows, from places all over the record.
double stepMicroseconds(const debug::Record &record, debug::Direction direction)
{
    constexpr int steps = 1000;
    return elapsedMs([&] {
        for (qint64 index = 0; index < steps; ++index) {
            const int item = int(index % record.itemCount());
            const debug::Moment from{item, int(index * record.stepCount(item) / steps)};
            const debug::Moment to = debug::step(record, from, debug::Stride::Over, direction).moment;
            record.stackAt(to);
            debug::variablesAt(record, to);
            debug::recentChanges(record, to);
        }
    });
}

const Benchmark firstStopBenchmark("debug/first-stop", [] {
    DebuggedKernel kernel;
    const auto msFor = [&](qint64 items) {
        return [&kernel, items] { return elapsedMs([&] { kernel.record(items, 4); }); };
    };
    msFor(DebuggedKernel::groupSize)();
    const auto [many, few] = alternate(15, msFor(1 << 20), msFor(DebuggedKernel::groupSize));
    report({"to the first stop in the last group of a million work-items", many}, {"in a launch of one group", few},
           atMost(1.5));
});

const Benchmark recordBenchmark("debug/record", [] {
    DebuggedKernel kernel;
    const int rounds = kernel.roundsFor(10'000'000);
    const auto recording = [&] { return elapsedMs([&] { kernel.record(DebuggedKernel::groupSize, rounds); }); };
    const auto [recorded, plain] =
        alternate(3, recording, [&] { return elapsedMs([&] { kernel.runPlainly(rounds); }); });
    report({"recording 10 million instructions, up to the first stop", recorded},
           {"Oclgrind's plain unoptimised run", plain}, atMost(3));

    const debug::Record large = kernel.record(DebuggedKernel::groupSize, rounds);
    const debug::Record small = kernel.record(DebuggedKernel::groupSize, kernel.roundsFor(10'000));
    report({"that record in memory", double(large.bytesInMemory()) / (1 << 20), "MiB"}, {"the budget", 300, "MiB"},
           atMost(1));
    for (const auto &[what, direction] :
         {std::pair("forwards", debug::Direction::Forward), std::pair("backwards", debug::Direction::Backward)}) {
        const auto [inLarge, inSmall] = alternate(
            5, [&, way = direction] { return stepMicroseconds(large, way); },
            [&, way = direction] { return stepMicroseconds(small, way); });
        report({subst("a step %1 in it, with the stack and all values", what), inLarge, "µs"},
               {"in a record of 10,000", inSmall, "µs"}, atMost(2));
    }
});

} // namespace
} // namespace kiln::bench
