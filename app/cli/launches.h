// What the commands run and check share.
#pragma once

#include "app/cli/invocation.h"
#include "core/model/run.h"

namespace kiln::cli {

/// The flags that runLaunches() reads.
QList<QCommandLineOption> launchFlags();

/// Runs the chosen launches on the chosen devices, or on Oclgrind for a check, and prints the results.
Expected<Exit> runLaunches(Invocation &invocation, RunOptions options);

} // namespace kiln::cli
