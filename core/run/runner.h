#pragma once

#include "core/build/builder.h"
#include "core/model/run.h"
#include "core/run/launch_choice.h"

namespace kiln {

class BufferStore;
struct RunJob;

struct RunRequest {
    BuildRequest build;
    LaunchChoice launch;
    std::optional<BuildResult> built; ///< The result of `build`, if the caller has it already.
};

/// A launch that is built and bound, or the reason why not.
struct PreparedRun {
    RunResult result; ///< Final, if there is no plan.
    std::optional<LaunchPlan> plan;
    std::chrono::milliseconds timeout = defaultTimeout;
};

/// The one way from a launch to its result, on any device of a builder's catalog. Use it on the main thread, which it
/// never blocks. Any number of runs may be under way, and timed ones take turns. Each ends in exactly one result,
/// whatever becomes of it.
class Runner : public QObject {
    Q_OBJECT
public:
    /// A store is for one who keeps the results of many runs.
    explicit Runner(Builder &builder, std::shared_ptr<BufferStore> store = {})
        : m_builder(builder), m_store(std::move(store))
    {
    }

    /// prepare(), then execute().
    QFuture<RunResult> run(RunRequest request, RunOptions options = {}, std::stop_token stop = {});

    /// Builds, fits the launch to its kernel, and binds it.
    QFuture<PreparedRun> prepare(RunRequest request, std::stop_token stop = {});
    /// Checks the device's limits, executes and concludes. What was prepared once may be executed many times.
    QFuture<RunResult> execute(PreparedRun prepared, RunOptions options = {}, std::stop_token stop = {});
    /// The check of limits that execute() makes. Only for a run that has a plan.
    Expected<> checkAgainstDevice(PreparedRun &prepared, const RunOptions &options) const;

    Builder &builder() { return m_builder; }

private:
    QFuture<RunResult> submit(RunResult result, RunJob run, Job job, std::shared_ptr<BufferStore> store,
                              std::stop_token stop);

    Builder &m_builder;
    std::shared_ptr<BufferStore> m_store;
};

/// The Oclgrind among the devices, this machine's first, or what to install.
Expected<Device> checkingDevice(const QList<Device> &devices);

/// The same for Debug and Profile.
Expected<Device> observingDevice(const QList<Device> &devices);

} // namespace kiln
