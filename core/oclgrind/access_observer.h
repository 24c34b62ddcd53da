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
        take({memory, address, size, false, false});
    }
    void memoryLoad(const oclgrind::Memory *memory, const oclgrind::WorkGroup * /*group*/, size_t address,
                    size_t size) final
    {
        take({memory, address, size, false, false});
    }
    void memoryStore(const oclgrind::Memory *memory, const oclgrind::WorkItem * /*item*/, size_t address, size_t size,
                     const uint8_t * /*data*/) final
    {
        take({memory, address, size, true, false});
    }
    void memoryStore(const oclgrind::Memory *memory, const oclgrind::WorkGroup * /*group*/, size_t address, size_t size,
                     const uint8_t * /*data*/) final
    {
        take({memory, address, size, true, false});
    }
    void memoryAtomicLoad(const oclgrind::Memory *memory, const oclgrind::WorkItem * /*item*/,
                          oclgrind::AtomicOp /*operation*/, size_t address, size_t size) final
    {
        take({memory, address, size, false, true});
    }
    void memoryAtomicStore(const oclgrind::Memory *memory, const oclgrind::WorkItem * /*item*/,
                           oclgrind::AtomicOp /*operation*/, size_t address, size_t size) final
    {
        take({memory, address, size, true, true});
    }

    /// An invalid read leaves whatever lay in Oclgrind's own memory. With zeros, each run goes the same way.
    void instructionExecuted(const oclgrind::WorkItem *item, const llvm::Instruction *instruction,
                             const oclgrind::TypedValue &result) final
    {
        if (std::exchange(m_hasMisread, false) && result.data)
            std::fill_n(result.data, size_t(result.size) * result.num, 0);
        onInstruction(*item, *instruction, result);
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

    /// Before it happens, and so before onInstruction().
    virtual void onAccess(const Access &access) = 0;
    /// After it was executed.
    virtual void onInstruction(const oclgrind::WorkItem &item, const llvm::Instruction &instruction,
                               const oclgrind::TypedValue &result) = 0;

    /// Of a work-item in its group.
    static size_t linearIdOf(const oclgrind::WorkItem &item)
    {
        return indexIn(item.getWorkGroup()->getGroupSize(), item.getLocalID());
    }

private:
    void take(const Access &access)
    {
        m_hasMisread |= !access.isWrite && !access.isValid() && invocation().getCurrentWorkItem();
        onAccess(access);
    }

    bool m_hasMisread = false;
};

} // namespace kiln::simulator
