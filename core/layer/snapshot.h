#pragma once

#include "core/layer/arguments.h"

#include <chrono>

namespace kiln::layer {

using WaitList = std::span<const cl_event>;

/// What some regions hold at one point of a queue. They are copied on the device, which cannot block and works for
/// memory that the host may not read. Later the copies are mapped through another queue.
class Snapshot {
public:
    enum class State { OnItsWay, Ready, Failed };

    Snapshot() = default;
    ~Snapshot();
    Snapshot(const Snapshot &) = delete;
    Snapshot &operator=(const Snapshot &) = delete;

    /// Each copy waits for the one before it, so the last one's event stands for all, on an out-of-order queue too.
    cl_int enqueue(cl_command_queue queue, const std::vector<Region> &regions, WaitList after);
    /// Null if there was nothing to copy.
    cl_event lastCopy() const { return m_lastCopy.get(); }

    /// Whether the copies have been made or have failed. It waits for them, for a bounded time.
    bool awaitCopies() const;
    /// Waits only once the copies are made, and then for a bounded time.
    State fetch(cl_command_queue sideQueue);
    /// Once it is ready, one for each region.
    const std::vector<std::string_view> &contents() const { return m_contents; }

private:
    std::vector<std::pair<HeldMemory, size_t>> m_copies;
    HeldEvent m_lastCopy;
    cl_command_queue m_sideQueue = nullptr;
    HeldEvent m_lastMap;
    std::vector<std::string_view> m_contents;
};

} // namespace kiln::layer
