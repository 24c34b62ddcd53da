#pragma once

namespace kiln {

/// The main loop of `kiln-worker` with no arguments: serves this machine's pool of workers to a RemoteMachine on
/// stdin and stdout, and ends them when the connection ends.
int serveRemotely();

} // namespace kiln
