// What the commands run, check, debug and profile share.
#pragma once

#include "app/cli/invocation.h"
#include "core/model/run.h"

namespace kiln::cli {

/// The flags that runLaunches() reads.
QList<QCommandLineOption> launchFlags();

/// Runs the chosen launches on the chosen devices, or on Oclgrind for a check, and prints the results.
Expected<Exit> runLaunches(Invocation &invocation, RunOptions options);

/// An Oclgrind without Kiln's plugin counts as no device.
Exit exitOf(const RunResult &run);

/// On stderr and, for --json, on stdout as a document with an empty `listKey`.
void reportNoDevice(const Invocation &invocation, const QString &listKey, const QString &reason);

/// Of a flag that takes a count. None if it is not given.
Expected<std::optional<int>> countUpTo(int most, const QCommandLineParser &flags, const QString &flag);
/// Of a flag that takes a count or "all".
Expected<std::optional<qint64>> countOrAll(const QCommandLineParser &flags, const QString &flag);

/// One launch on Oclgrind, for a command that observes it.
struct SimulatedLaunch {
    RunRequest request;
    PreparedRun prepared; ///< Without a plan if the build failed.
    RunOptions options;   ///< With the device of --like.
};

/// The flags that prepareSimulation() reads.
QList<QCommandLineOption> simulationFlags();

/// Empty if a device is missing. This has then said so, on stdout as a JSON document with an empty `listKey`, and the
/// command ends with Exit::NoDevice.
Expected<std::optional<SimulatedLaunch>> prepareSimulation(Invocation &invocation, const QString &listKey);

} // namespace kiln::cli
