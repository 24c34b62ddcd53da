// The layer runs on the application's threads, and has none of its own. Its rules:
//
// - It makes no call that blocks, and holds no lock while it calls the driver, which may call the application back.
// - Its global state is made with `new` and never destroyed, as applications call OpenCL from their own destructors.
// - A hook changes the outcome of a call only to apply a replacement. If recording fails, the call goes on without it.
#pragma once

#include <CL/cl_icd.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace kiln::layer {

/// The way on to the driver. The layer's own calls take it too.
inline cl_icd_dispatch next;

/// Guards the layer's tables. There is just one, so that a fork can hold it.
inline std::mutex tablesMutex;

template <auto release>
struct Releaser {
    void operator()(auto handle) const { (next.*release)(handle); }
};

using HeldEvent = std::unique_ptr<_cl_event, Releaser<&cl_icd_dispatch::clReleaseEvent>>;
using HeldMemory = std::unique_ptr<_cl_mem, Releaser<&cl_icd_dispatch::clReleaseMemObject>>;
using HeldProgram = std::unique_ptr<_cl_program, Releaser<&cl_icd_dispatch::clReleaseProgram>>;
using HeldQueue = std::unique_ptr<_cl_command_queue, Releaser<&cl_icd_dispatch::clReleaseCommandQueue>>;

inline HeldEvent retained(cl_event event)
{
    next.clRetainEvent(event);
    return HeldEvent(event);
}

// NOLINTBEGIN(bugprone-sizeof-expression): handles are pointers.

/// `info<size_t>(next.clGetMemObjectInfo, buffer, CL_MEM_SIZE)`. Zero if the driver will not say.
template <typename T>
T info(auto get, auto... question)
{
    T value{};
    return get(question..., sizeof value, static_cast<void *>(&value), nullptr) == CL_SUCCESS ? value : T{};
}

template <typename T>
std::vector<T> infoList(auto get, auto... question)
{
    size_t size = 0;
    if (get(question..., 0, nullptr, &size) != CL_SUCCESS || size == 0)
        return {};
    std::vector<T> list(size / sizeof(T));
    if (get(question..., list.size() * sizeof(T), static_cast<void *>(list.data()), nullptr) != CL_SUCCESS)
        return {};
    return list;
}

// NOLINTEND(bugprone-sizeof-expression)

std::string infoText(auto get, auto... question)
{
    std::vector<char> text = infoList<char>(get, question...);
    text.push_back(0);
    return text.data();
}

/// Answers a clGet...Info call in the driver's place.
inline cl_int answer(std::span<const std::byte> bytes, size_t room, void *value, size_t *size)
{
    if (value && room < bytes.size())
        return CL_INVALID_VALUE;
    if (value)
        std::ranges::copy(bytes, static_cast<std::byte *>(value));
    if (size)
        *size = bytes.size();
    return CL_SUCCESS;
}

/// CL_COMPLETE, more while the command is on its way, or less if it failed.
inline cl_int statusOf(cl_event event)
{
    cl_int status = CL_QUEUED;
    const cl_int error = next.clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
    return error == CL_SUCCESS ? status : error;
}

} // namespace kiln::layer
