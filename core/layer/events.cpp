#include "core/layer/events.h"

#include "core/layer/kernel_times.h"
#include "core/layer/registry.h"

namespace kiln::layer {
namespace {

std::atomic<long> openUserEvents = 0;
std::atomic<bool> hasFailedUserEvent = false;

/// The kernel's event behind each one that stands in.
Registry<cl_event, HeldEvent> &standIns()
{
    static auto &registry = *new Registry<cl_event, HeldEvent>;
    return registry;
}

cl_event createUserEvent(cl_context context, cl_int *status)
{
    cl_event event = next.clCreateUserEvent(context, status);
    if (event)
        ++openUserEvents;
    return event;
}

cl_int setUserEventStatus(cl_event event, cl_int executionStatus)
{
    if (executionStatus < 0)
        hasFailedUserEvent = true;
    const cl_int status = next.clSetUserEventStatus(event, executionStatus);
    if (status == CL_SUCCESS)
        --openUserEvents;
    return status;
}

cl_int getEventInfo(cl_event event, cl_event_info question, size_t room, void *value, size_t *size)
{
    if (const auto kernel = standIns().find(event)) {
        if (question == CL_EVENT_COMMAND_EXECUTION_STATUS) {
            // The kernel seems to run on until its outputs are copied.
            cl_int status = statusOf(kernel->get());
            if (status == CL_COMPLETE)
                status = std::min(statusOf(event), cl_int(CL_RUNNING));
            return answer(std::as_bytes(std::span(&status, 1)), room, value, size);
        }
        if (question == CL_EVENT_COMMAND_TYPE)
            return next.clGetEventInfo(kernel->get(), question, room, value, size);
    }
    return next.clGetEventInfo(event, question, room, value, size);
}

cl_int getProfilingInfo(cl_event event, cl_profiling_info question, size_t room, void *value, size_t *size)
{
    if (isProfiledInSecret(event))
        return CL_PROFILING_INFO_NOT_AVAILABLE;
    const auto kernel = standIns().find(event);
    return next.clGetEventProfilingInfo(kernel ? kernel->get() : event, question, room, value, size);
}

using EventNotify = void (*)(cl_event, cl_int, void *);

/// A callback may ask about an event that the application has released long before.
cl_int setEventCallback(cl_event event, cl_int when, EventNotify notify, void *data)
{
    if (!notify || !standIns().find(event))
        return next.clSetEventCallback(event, when, notify, data);

    using Callback = std::pair<EventNotify, void *>;
    const auto relay = [](cl_event event, cl_int status, void *held) {
        const std::unique_ptr<Callback> callback(static_cast<Callback *>(held));
        callback->first(event, status, callback->second);
        standIns().release(event);
    };
    standIns().retain(event);
    auto *callback = new Callback(notify, data);
    const cl_int status = next.clSetEventCallback(event, when, relay, callback);
    if (status != CL_SUCCESS) {
        delete callback;
        standIns().release(event);
    }
    return status;
}

} // namespace

bool hasOpenUserEvents()
{
    return openUserEvents > 0;
}

bool hasCancelledCommands()
{
    return hasFailedUserEvent;
}

cl_event standIn(cl_event last, cl_event kernel)
{
    if (last != kernel)
        standIns().add(last, std::make_shared<HeldEvent>(retained(kernel)));
    return retained(last).release();
}

void hookEvents(cl_icd_dispatch &hooks)
{
    hooks.clCreateUserEvent = createUserEvent;
    hooks.clSetUserEventStatus = setUserEventStatus;
    hooks.clGetEventInfo = getEventInfo;
    hooks.clGetEventProfilingInfo = getProfilingInfo;
    hooks.clSetEventCallback = setEventCallback;
    followReferences<standIns, &cl_icd_dispatch::clRetainEvent, &cl_icd_dispatch::clReleaseEvent>(hooks);
}

} // namespace kiln::layer
