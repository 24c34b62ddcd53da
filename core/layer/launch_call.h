#pragma once

#include "core/layer/json.h"
#include "core/layer/snapshot.h"

namespace kiln::layer {

/// The application's clEnqueueNDRangeKernel or clEnqueueTask.
struct LaunchCall {
    cl_command_queue queue = nullptr;
    cl_kernel kernel = nullptr;
    cl_uint dimensions = 0;
    const size_t *offset = nullptr;
    const size_t *global = nullptr;
    const size_t *local = nullptr;
    cl_uint waitCount = 0;
    const cl_event *waitList = nullptr;
    bool isTask = false;

    cl_int enqueue(cl_event *event) const
    {
        if (isTask)
            return next.clEnqueueTask(queue, kernel, waitCount, waitList, event);
        return next.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, waitCount, waitList,
                                           event);
    }

    /// Whether its lists may be read. If not, the driver will refuse it.
    bool isWellFormed() const
    {
        return queue && global && dimensions >= 1 && dimensions <= 3 && (waitCount > 0) == (waitList != nullptr);
    }

    void addSizesTo(Json &json) const
    {
        for (const auto &[key, sizes] : {std::pair("global", global), {"local", local}, {"offset", offset}}) {
            if (sizes && dimensions <= 3)
                json.set(key, Json::array(std::span(sizes, dimensions)));
        }
    }
};

} // namespace kiln::layer
