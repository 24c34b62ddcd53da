#include "core/layer/launches.h"

#include "core/layer/backlog.h"
#include "core/layer/events.h"
#include "core/layer/kept_launch.h"
#include "core/layer/kernel_times.h"
#include "core/layer/request.h"

#include <pthread.h>
#include <thread>

namespace kiln::layer {
namespace {

auto &keptLaunches = *new Backlog<std::unique_ptr<KeptLaunch>>;
auto &timeSamples = *new Backlog<TimeSample>;

/// The calls as they were before `saveAfter` took them.
cl_icd_dispatch unsaving;

void saveWhatHasArrived(size_t misses)
{
    keptLaunches.advance(misses, [](const auto &launch) { return launch->save(); });
    timeSamples.advance(misses, [](TimeSample &sample) { return sample.save(); });
}

/// Once the application has been told that a launch has ended, it may exit or crash.
template <auto... calls>
void saveAfter(cl_icd_dispatch &hooks)
{
    const auto hook = [&]<auto call> {
        unsaving.*call = std::exchange(hooks.*call, [](auto... arguments) {
            constexpr size_t misses = 16;
            const auto result = (unsaving.*call)(arguments...);
            saveWhatHasArrived(misses);
            return result;
        });
    };
    (hook.template operator()<calls>(), ...);
}

void saveAtExit()
{
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (keptLaunches.isInHand() && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(1ms);
    saveWhatHasArrived(SIZE_MAX);
}

bool isDue(Kernel &kernel, std::uint64_t number)
{
    return kernel.isWanted && number >= request().skip && number - request().skip < request().count &&
           shared((*kernel.counter())->losses) == 0;
}

cl_int keepLaunch(const LaunchCall &call, Kernel &kernel, std::uint64_t number, std::uint64_t weight, cl_event *event)
{
    auto launch = std::make_unique<KeptLaunch>(call, kernel, number);
    if (const cl_int status = launch->enqueue(call); status != CL_SUCCESS)
        return status;
    if (event)
        *event = standIn(launch->lastEvent(), launch->kernelEvent());
    if (weight > 0)
        timeSamples.add({retained(launch->kernelEvent()), kernel.counter(), weight});
    saveWhatHasArrived(1);
    keptLaunches.add(std::move(launch));
    return CL_SUCCESS;
}

cl_int timeLaunch(const LaunchCall &call, Kernel &kernel, std::uint64_t weight, cl_event *event)
{
    cl_event own = nullptr;
    if (const cl_int status = call.enqueue(event ? event : &own); status != CL_SUCCESS)
        return status;
    timeSamples.advance(1, [](TimeSample &sample) { return sample.save(); });
    timeSamples.add({event ? retained(*event) : HeldEvent(own), kernel.counter(), weight});
    return CL_SUCCESS;
}

cl_int launchKernel(const LaunchCall &call, cl_event *event)
{
    Kernel *kernel = kernels().peek(call.kernel);
    if (!kernel)
        return call.enqueue(event);
    // The driver is up by now, so this runs before its own handlers take it down.
    [[maybe_unused]] static const int registered = std::atexit(saveAtExit);

    KernelCounter &counter = *kernel->counter();
    const std::uint64_t number = shared(counter->launches)++;
    const std::uint64_t weight = sampleWeight(counter, number);
    cl_int status = CL_SUCCESS;
    if (isDue(*kernel, number) && call.isWellFormed())
        status = keepLaunch(call, *kernel, number, weight, event);
    else
        status = weight > 0 ? timeLaunch(call, *kernel, weight, event) : call.enqueue(event);
    if (status != CL_SUCCESS)
        --shared(counter->launches);
    return status;
}

} // namespace

void hookLaunches(cl_icd_dispatch &hooks)
{
    hooks.clEnqueueNDRangeKernel = [](cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                      const size_t *offset, const size_t *global, const size_t *local,
                                      cl_uint waitCount, const cl_event *waitList, cl_event *event) {
        return launchKernel({queue, kernel, dimensions, offset, global, local, waitCount, waitList}, event);
    };
    hooks.clEnqueueTask = [](cl_command_queue queue, cl_kernel kernel, cl_uint waitCount, const cl_event *waitList,
                             cl_event *event) {
        const size_t one = 1;
        return launchKernel({queue, kernel, 1, nullptr, &one, &one, waitCount, waitList, true}, event);
    };
    using Calls = cl_icd_dispatch;
    saveAfter<&Calls::clFinish, &Calls::clWaitForEvents, &Calls::clGetEventInfo, &Calls::clEnqueueReadBuffer,
              &Calls::clEnqueueReadBufferRect, &Calls::clEnqueueReadImage, &Calls::clEnqueueMapBuffer,
              &Calls::clEnqueueMapImage, &Calls::clEnqueueSVMMap, &Calls::clEnqueueSVMMemcpy,
              &Calls::clReleaseCommandQueue, &Calls::clReleaseContext>(hooks);

    const auto inChild = [] {
        keptLaunches.abandon();
        timeSamples.abandon();
        tablesMutex.unlock();
    };
    ::pthread_atfork([] { tablesMutex.lock(); }, [] { tablesMutex.unlock(); }, inChild);
}

} // namespace kiln::layer
