#include "core/layer/snapshot.h"

#include <thread>

namespace kiln::layer {
namespace {

/// A command may be held up by the very thread that waits here, as in a callback or behind a kernel that spins until
/// the host answers. So no wait is endless, and each one that runs out makes the later ones shorter.
cl_int awaitBriefly(cl_event event)
{
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    static std::atomic<Clock::duration> patience{2s};
    const Clock::time_point start = Clock::now();
    cl_int status = CL_QUEUED;
    while ((status = statusOf(event)) > CL_COMPLETE) {
        const Clock::duration waited = Clock::now() - start;
        if (waited > patience.load()) {
            patience = std::max<Clock::duration>(patience.load() / 2, 50ms);
            break;
        }
        std::this_thread::sleep_for(20us + waited / 16);
    }
    return status;
}

cl_int enqueueCopy(cl_command_queue queue, cl_context context, const Region &region, cl_mem copy, WaitList after,
                   cl_event *done)
{
    const auto waits = cl_uint(after.size());
    if (region.pixels) {
        constexpr std::array<size_t, 3> origin{};
        return next.clEnqueueCopyImageToBuffer(queue, region.handle, copy, origin.data(), region.pixels->data(), 0,
                                               waits, after.data(), done);
    }
    if (region.handle)
        return next.clEnqueueCopyBuffer(queue, region.handle, copy, 0, 0, region.size, waits, after.data(), done);

    // A buffer that is made on an SVM allocation is that same memory.
    cl_int status = CL_SUCCESS;
    const cl_mem_flags access = region.svm.flags & (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY | CL_MEM_READ_WRITE);
    const HeldMemory view(
        next.clCreateBuffer(context, access | CL_MEM_USE_HOST_PTR, region.svm.size, region.svm.start, &status));
    if (!view)
        return status;
    return next.clEnqueueCopyBuffer(queue, view.get(), copy, region.svmOffset, 0, region.size, waits, after.data(),
                                    done);
}

} // namespace

Snapshot::~Snapshot()
{
    for (size_t index = 0; index < m_contents.size(); ++index) {
        void *mapped = const_cast<char *>(m_contents[index].data());
        next.clEnqueueUnmapMemObject(m_sideQueue, m_copies[index].first.get(), mapped, 0, nullptr, nullptr);
    }
    if (m_sideQueue)
        next.clFlush(m_sideQueue);
}

cl_int Snapshot::enqueue(cl_command_queue queue, const std::vector<Region> &regions, WaitList after)
{
    const auto context = info<cl_context>(next.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
    for (const Region &region : regions) {
        cl_int status = CL_SUCCESS;
        HeldMemory copy(next.clCreateBuffer(context, CL_MEM_READ_WRITE, region.size, nullptr, &status));
        cl_event previous = m_lastCopy.get();
        cl_event done = nullptr;
        if (copy)
            status = enqueueCopy(queue, context, region, copy.get(), previous ? WaitList(&previous, 1) : after, &done);
        if (status != CL_SUCCESS)
            return status;
        m_lastCopy.reset(done);
        m_copies.emplace_back(std::move(copy), region.size);
    }
    return CL_SUCCESS;
}

bool Snapshot::awaitCopies() const
{
    return !m_lastCopy || awaitBriefly(m_lastCopy.get()) <= CL_COMPLETE;
}

Snapshot::State Snapshot::fetch(cl_command_queue sideQueue)
{
    if (!m_lastCopy)
        return State::Ready;
    cl_int status = statusOf(m_lastCopy.get());
    if (status == CL_COMPLETE && !m_sideQueue) {
        m_sideQueue = sideQueue;
        for (const auto &[copy, size] : m_copies) {
            cl_event done = nullptr;
            const void *mapped = next.clEnqueueMapBuffer(sideQueue, copy.get(), CL_FALSE, CL_MAP_READ, 0, size, 0,
                                                         nullptr, &done, &status);
            if (status != CL_SUCCESS)
                return State::Failed;
            m_lastMap.reset(done);
            m_contents.emplace_back(static_cast<const char *>(mapped), size);
        }
        next.clFlush(sideQueue);
        status = awaitBriefly(m_lastMap.get());
    } else if (m_sideQueue) {
        status = statusOf(m_lastMap.get());
    }
    return status == CL_COMPLETE ? State::Ready : status > CL_COMPLETE ? State::OnItsWay : State::Failed;
}

} // namespace kiln::layer
