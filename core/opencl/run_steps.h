#pragma once

#include "core/opencl/handles.h"
#include "core/protocol/run_job.h"

namespace kiln::opencl {

/// Executes the job's steps in turn and times the last. It blocks, and calls `onKernel` before each kernel starts
/// and with an observer's progress, then from a thread of the driver's.
RunOutcome runSteps(const RunJob &job, cl_device_id device, cl_context context, cl_program program,
                    const std::function<void(const RunProgress &)> &onKernel);

} // namespace kiln::opencl
