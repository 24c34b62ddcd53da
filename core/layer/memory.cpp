#include "core/layer/memory.h"

#include "core/layer/registry.h"

#include <map>
#include <variant>

namespace kiln::layer {
namespace {

template <typename Handle>
Registry<Handle, std::monostate> &alive()
{
    static auto &registry = *new Registry<Handle, std::monostate>;
    return registry;
}

/// By their start, the highest first.
auto &svmAllocations = *new std::map<const void *, SvmAllocation, std::greater<>>;

template <auto... creators>
void followCreation(cl_icd_dispatch &hooks)
{
    const auto follow = [&]<auto create> {
        hooks.*create = [](auto... arguments) {
            auto *handle = (next.*create)(arguments...);
            alive<decltype(handle)>().add(handle, std::make_shared<std::monostate>());
            return handle;
        };
    };
    (follow.template operator()<creators>(), ...);
}

void *allocateSvm(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    void *start = next.clSVMAlloc(context, flags, size, alignment);
    if (const std::lock_guard lock(tablesMutex); start)
        svmAllocations[start] = {static_cast<char *>(start), size, flags};
    return start;
}

void forgetSvm(const void *start)
{
    const std::lock_guard lock(tablesMutex);
    svmAllocations.erase(start);
}

void freeSvm(cl_context context, void *start)
{
    forgetSvm(start);
    next.clSVMFree(context, start);
}

} // namespace

bool isLiveMemory(cl_mem handle)
{
    return alive<cl_mem>().find(handle) != nullptr;
}

bool isLiveSampler(cl_sampler handle)
{
    return alive<cl_sampler>().find(handle) != nullptr;
}

std::optional<SvmAllocation> svmAllocationAround(const char *pointer)
{
    const std::lock_guard lock(tablesMutex);
    const auto below = svmAllocations.lower_bound(pointer);
    if (below == svmAllocations.end() || size_t(pointer - below->second.start) >= below->second.size)
        return std::nullopt;
    return below->second;
}

void hookMemory(cl_icd_dispatch &hooks)
{
    using Calls = cl_icd_dispatch;
    followCreation<&Calls::clCreateBuffer, &Calls::clCreateBufferWithProperties, &Calls::clCreateSubBuffer,
                   &Calls::clCreateImage, &Calls::clCreateImageWithProperties, &Calls::clCreateImage2D,
                   &Calls::clCreateImage3D, &Calls::clCreatePipe, &Calls::clCreateFromGLBuffer,
                   &Calls::clCreateFromGLTexture, &Calls::clCreateFromGLTexture2D, &Calls::clCreateFromGLTexture3D,
                   &Calls::clCreateFromGLRenderbuffer, &Calls::clCreateSampler, &Calls::clCreateSamplerWithProperties>(
        hooks);
    followReferences<alive<cl_mem>, &Calls::clRetainMemObject, &Calls::clReleaseMemObject>(hooks);
    followReferences<alive<cl_sampler>, &Calls::clRetainSampler, &Calls::clReleaseSampler>(hooks);
    hooks.clSVMAlloc = allocateSvm;
    hooks.clSVMFree = freeSvm;
    hooks.clEnqueueSVMFree = [](cl_command_queue queue, cl_uint count, void **pointers, auto release, auto... rest) {
        // With a function of the application's own, they stay until that calls clSVMFree.
        for (cl_uint index = 0; !release && pointers && index < count; ++index)
            forgetSvm(pointers[index]);
        return next.clEnqueueSVMFree(queue, count, pointers, release, rest...);
    };
}

} // namespace kiln::layer
