// Makes clBuildProgram, clCompileProgram and clLinkProgram asynchronous on every driver.
//
// The call runs on a build thread, since most drivers block although they were given a pfn_notify. The callback may
// come on any thread, before the call returns, long after it, or never; it is queued to the event loop. The future
// finishes once, when the call has returned and either the callback came or the build status is final. Only that
// status says whether it worked: Intel's CPU runtime returns CL_SUCCESS for a failed build.
#pragma once

#include "core/base/async.h"
#include "core/opencl/handles.h"

namespace kiln::opencl {

using Notify = void(CL_CALLBACK *)(cl_program, void *);

struct CallResult {
    Shared<cl_program> program; ///< Null after a link that failed without making one.
    cl_int errorCode = CL_SUCCESS;
    bool succeeded = false;
    QString log;
};

/// Makes the call with the given pfn_notify and user_data, and returns the program and the error code.
using DriverCall = std::function<CallResult(Notify notify, void *data)>;

/// Call this on the main thread.
QFuture<CallResult> callAsynchronously(cl_device_id device, DriverCall call);

} // namespace kiln::opencl
