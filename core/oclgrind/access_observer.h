#pragma once

#include "core/oclgrind/observer.h"

namespace kiln::simulator {

/// An observer to which all of Oclgrind's kinds of access are one.
class AccessObserver : public Observer {
public:
    using Observer::Observer;

    void memoryLoad(const oclgrind::Memory *memory, const oclgrind::WorkItem * /*item*/, size_t address,
                    size_t size) final
    {
        onAccess({memory, address, size, false, false});
    }
    void memoryLoad(const oclgrind::Memory *memory, const oclgrind::WorkGroup * /*group*/, size_t address,
                    size_t size) final
    {
        onAccess({memory, address, size, false, false});
    }
    void memoryStore(const oclgrind::Memory *memory, const oclgrind::WorkItem * /*item*/, size_t address, size_t size,
                     const uint8_t * /*data*/) final
    {
        onAccess({memory, address, size, true, false});
    }
    void memoryStore(const oclgrind::Memory *memory, const oclgrind::WorkGroup * /*group*/, size_t address, size_t size,
                     const uint8_t * /*data*/) final
    {
        onAccess({memory, address, size, true, false});
    }
    void memoryAtomicLoad(const oclgrind::Memory *memory, const oclgrind::WorkItem * /*item*/,
                          oclgrind::AtomicOp /*operation*/, size_t address, size_t size) final
    {
        onAccess({memory, address, size, false, true});
    }
    void memoryAtomicStore(const oclgrind::Memory *memory, const oclgrind::WorkItem * /*item*/,
                           oclgrind::AtomicOp /*operation*/, size_t address, size_t size) final
    {
        onAccess({memory, address, size, true, true});
    }

protected:
    struct Access {
        const oclgrind::Memory *memory;
        size_t address;
        size_t size;
        bool isWrite;
        bool isAtomic;

        /// Else Oclgrind leaves it out.
        bool isValid() const { return memory->isAddressValid(address, size); }
    };

    /// Before it happens, and so before instructionExecuted().
    virtual void onAccess(const Access &access) = 0;

    /// Of a work-item in its group.
    static size_t linearIdOf(const oclgrind::WorkItem &item)
    {
        const oclgrind::Size3 id = item.getLocalID();
        const oclgrind::Size3 size = item.getWorkGroup()->getGroupSize();
        return id.x + size.x * (id.y + size.y * id.z);
    }
};

} // namespace kiln::simulator
