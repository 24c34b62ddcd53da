#pragma once

#include "core/run/runner.h"

namespace kiln {

struct Replay {
    /// Why an argument cannot be held to what the application got, as a sentence, by its name.
    QMap<QString, QString> unreliable;
    QString trouble; ///< Why the launch did not run to its end; else empty.
};

/// Runs a recorded launch a few times, to find the outputs whose `expect` would fail or pass by chance.
QFuture<Replay> replayLaunch(Runner &runner, RunRequest request, std::stop_token stop);

} // namespace kiln
