#pragma once

#include "core/build/builder.h"
#include "core/model/run.h"

namespace kiln {

/// Runs launches on any device of a builder's catalog. Use it on the main thread, which it never blocks. Any number
/// of runs may be under way, and timed ones take turns. Each ends in exactly one result, whatever becomes of it.
class Runner : public QObject {
    Q_OBJECT
public:
    explicit Runner(Builder &builder) : m_builder(builder) {}

    /// Builds, binds and executes, each within the request's time-out.
    QFuture<RunResult> run(BuildRequest request, QJsonObject launch, RunOptions options = {},
                           std::stop_token stop = {});

    /// Binds and executes. A failed build, or a launch that does not bind, gives a result that says so.
    QFuture<RunResult> runBuilt(BuildResult build, Project project, QJsonObject launch, RunOptions options = {},
                                std::stop_token stop = {});

    /// bindLaunch() on the thread pool.
    static QFuture<Expected<LaunchPlan>> bind(BuildResult build, Project project, QJsonObject launch);

    /// Checks the limits and executes. A plan may be changed, as to another local size, and be used many times.
    QFuture<RunResult> execute(BuildResult build, LaunchPlan plan, RunOptions options = {}, std::stop_token stop = {});

    Builder &builder() { return m_builder; }

private:
    Builder &m_builder;
};

/// The result of a launch that could not be bound, for bind()'s reason.
RunResult refusedRun(const BuildResult &build, const QJsonObject &launch, const QString &reason);

/// The Oclgrind among the devices, this machine's first, or what to install.
Expected<Device> checkingDevice(const QList<Device> &devices);

} // namespace kiln
