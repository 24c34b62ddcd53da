#pragma once

#include "core/layer/driver.h"

#include <array>
#include <atomic>
#include <cstdint>
#include <unordered_map>

namespace kiln::layer {

/// What the layer knows of each of the application's objects, for as long as the application holds a reference to it.
/// An entry may release OpenCL objects when it goes, so it is never destroyed under the lock.
template <typename Handle, typename Entry>
class Registry {
public:
    void add(Handle handle, std::shared_ptr<Entry> entry)
    {
        if (!handle)
            return;
        Slot slot{std::move(entry), 1};
        const std::lock_guard lock(tablesMutex);
        std::swap(m_slots[handle], slot);
        m_isEmpty = false;
        ++m_changes;
    }

    std::shared_ptr<Entry> find(Handle handle) const
    {
        if (m_isEmpty)
            return nullptr;
        const std::lock_guard lock(tablesMutex);
        const auto slot = m_slots.find(handle);
        return slot == m_slots.end() ? nullptr : slot->second.entry;
    }

    /// For the calls that come by the million: mostly it takes no lock. The entry lasts while the application holds the
    /// object, as it must during a call on it. Only one registry of a type may use this.
    Entry *peek(Handle handle) const
    {
        struct Recent {
            Handle handle;
            Entry *entry;
            std::uint64_t changes;
        };
        constexpr size_t places = 61;
        static thread_local std::array<Recent, places> recents;
        Recent &recent = recents[reinterpret_cast<std::uintptr_t>(handle) % places];
        if (const std::uint64_t changes = m_changes; recent.handle != handle || recent.changes != changes)
            recent = {handle, find(handle).get(), changes};
        return recent.entry;
    }

    void retain(Handle handle) { count(handle, 1); }
    /// Call it before the driver's, after which the handle may be another object's.
    void release(Handle handle) { count(handle, -1); }

private:
    struct Slot {
        std::shared_ptr<Entry> entry;
        long references = 0;
    };

    void count(Handle handle, int change)
    {
        if (m_isEmpty)
            return;
        std::shared_ptr<Entry> last;
        const std::lock_guard lock(tablesMutex);
        const auto slot = m_slots.find(handle);
        if (slot == m_slots.end())
            return;
        slot->second.references += change;
        if (slot->second.references > 0)
            return;
        last = std::move(slot->second.entry);
        m_slots.erase(slot);
        m_isEmpty = m_slots.empty();
        ++m_changes;
    }

    std::unordered_map<Handle, Slot> m_slots;
    std::atomic<bool> m_isEmpty = true;
    std::atomic<std::uint64_t> m_changes = 1;
};

/// Makes the registry that `registry()` returns follow a pair of clRetain... and clRelease... calls.
template <auto registry, auto retain, auto release>
void followReferences(cl_icd_dispatch &hooks)
{
    hooks.*retain = [](auto handle) {
        registry().retain(handle);
        return (next.*retain)(handle);
    };
    hooks.*release = [](auto handle) {
        registry().release(handle);
        return (next.*release)(handle);
    };
}

} // namespace kiln::layer
