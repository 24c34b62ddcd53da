#pragma once

#include "core/model/run.h"
#include "core/model/run_job.h"
#include "core/worker/job.h"

namespace kiln {

/// Completes a result with what the worker answered, or failed to. It compares buffers: call it off the UI thread.
RunResult concludeRun(RunResult result, const RunJob &job, Reply reply);

} // namespace kiln
