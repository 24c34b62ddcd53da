#include "core/layer/kernel_times.h"

#include "core/layer/request.h"

namespace kiln::layer {
namespace {

using QueueProperties = std::vector<cl_queue_properties>;

/// What the application asked for. Events outlive their queue, so an entry stays until its handle is used again.
auto &secretlyProfiled = *new Registry<cl_command_queue, QueueProperties>;

cl_command_queue createQueue(cl_context context, cl_device_id device, cl_command_queue_properties bits, cl_int *status)
{
    if (!(bits & CL_QUEUE_PROFILING_ENABLE)) {
        if (cl_command_queue queue =
                next.clCreateCommandQueue(context, device, bits | CL_QUEUE_PROFILING_ENABLE, status)) {
            secretlyProfiled.add(queue, std::make_shared<QueueProperties>());
            return queue;
        }
    }
    cl_command_queue queue = next.clCreateCommandQueue(context, device, bits, status);
    secretlyProfiled.release(queue);
    return queue;
}

cl_command_queue createQueueWithProperties(cl_context context, cl_device_id device, const cl_queue_properties *list,
                                           cl_int *status)
{
    QueueProperties asked;
    QueueProperties changed;
    cl_queue_properties bits = 0;
    for (const cl_queue_properties *pair = list; pair && *pair; pair += 2) {
        asked.insert(asked.end(), pair, pair + 2);
        if (pair[0] == CL_QUEUE_PROPERTIES)
            bits = pair[1];
        else
            changed.insert(changed.end(), pair, pair + 2);
    }
    if (list)
        asked.push_back(0);
    for (const cl_queue_properties word :
         std::array<cl_queue_properties, 3>{CL_QUEUE_PROPERTIES, bits | CL_QUEUE_PROFILING_ENABLE, 0})
        changed.push_back(word);

    if (!(bits & (CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_ON_DEVICE))) {
        if (cl_command_queue queue = next.clCreateCommandQueueWithProperties(context, device, changed.data(), status)) {
            secretlyProfiled.add(queue, std::make_shared<QueueProperties>(std::move(asked)));
            return queue;
        }
    }
    cl_command_queue queue = next.clCreateCommandQueueWithProperties(context, device, list, status);
    secretlyProfiled.release(queue);
    return queue;
}

cl_int getQueueInfo(cl_command_queue queue, cl_command_queue_info question, size_t room, void *value, size_t *size)
{
    const auto asked = secretlyProfiled.find(queue);
    if (asked && question == CL_QUEUE_PROPERTIES_ARRAY) {
        size_t own = 0;
        const cl_int status = next.clGetCommandQueueInfo(queue, question, 0, nullptr, &own);
        return status == CL_SUCCESS ? answer(std::as_bytes(std::span(*asked)), room, value, size) : status;
    }
    const cl_int status = next.clGetCommandQueueInfo(queue, question, room, value, size);
    if (asked && question == CL_QUEUE_PROPERTIES && status == CL_SUCCESS && value)
        *static_cast<cl_command_queue_properties *>(value) &= ~cl_command_queue_properties(CL_QUEUE_PROFILING_ENABLE);
    return status;
}

} // namespace

std::uint64_t sampleWeight(KernelCounter &counter, std::uint64_t number)
{
    constexpr std::uint64_t allAtFirst = 256;
    constexpr std::uint64_t longNanoseconds = 100'000;
    constexpr std::uint64_t period = 32;
    if (!request().timesKernels)
        return 0;
    if (number < allAtFirst || shared(counter->weightedNanoseconds) > shared(counter->weight) * longNanoseconds)
        return 1;
    // Multiples of the golden ratio are spread evenly, and fall in step with no loop of the application's.
    return number * 0x9e3779b97f4a7c15 < UINT64_MAX / period ? period : 0;
}

bool TimeSample::save()
{
    if (statusOf(event.get()) > CL_COMPLETE)
        return false;
    const auto start = info<cl_ulong>(next.clGetEventProfilingInfo, event.get(), CL_PROFILING_COMMAND_START);
    const auto end = info<cl_ulong>(next.clGetEventProfilingInfo, event.get(), CL_PROFILING_COMMAND_END);
    if (start != 0 && end >= start) {
        shared((*counter)->weightedNanoseconds) += (end - start) * weight;
        shared((*counter)->weight) += weight;
        ++shared((*counter)->timed);
    }
    return true;
}

bool isProfiledInSecret(cl_event event)
{
    return request().timesKernels && event &&
           secretlyProfiled.find(info<cl_command_queue>(next.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE));
}

void hookQueues(cl_icd_dispatch &hooks)
{
    if (!request().timesKernels)
        return;
    hooks.clCreateCommandQueue = createQueue;
    hooks.clCreateCommandQueueWithProperties = createQueueWithProperties;
    hooks.clGetCommandQueueInfo = getQueueInfo;
}

} // namespace kiln::layer
