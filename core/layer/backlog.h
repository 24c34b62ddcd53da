#pragma once

#include "core/layer/driver.h"

#include <atomic>
#include <deque>

namespace kiln::layer {

/// Work that waits for the device. It is taken up on the application's threads, where these call OpenCL anyway.
template <typename Item>
class Backlog {
public:
    void add(Item item)
    {
        const std::lock_guard lock(tablesMutex);
        m_items.push_back(std::move(item));
        ++m_size;
    }

    /// Hands items to `finish`, which says whether one is done, until `misses` were not. Those go to the back.
    void advance(size_t misses, auto finish)
    {
        for (size_t left = m_size; left > 0 && misses > 0; --left) {
            std::unique_lock lock(tablesMutex);
            if (m_items.empty())
                return;
            {
                Item item = std::move(m_items.front());
                m_items.pop_front();
                ++m_inHand;
                --m_size;
                lock.unlock();
                if (!finish(item)) {
                    add(std::move(item));
                    --misses;
                }
            }
            --m_inHand;
        }
    }

    /// Whether some thread is at work on an item.
    bool isInHand() const { return m_inHand > 0; }

    /// For a forked child, where the driver's threads are gone: not even a release may be called.
    void abandon()
    {
        new std::deque<Item>(std::move(m_items));
        m_items.clear();
        m_size = m_inHand = 0;
    }

private:
    std::deque<Item> m_items;
    std::atomic<size_t> m_size = 0;
    std::atomic<size_t> m_inHand = 0;
};

} // namespace kiln::layer
