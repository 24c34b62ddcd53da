#pragma once

#include "core/oclgrind/oclgrind.h"
#include "core/oclgrind/warps/memory_model.h"

#include <llvm/ADT/DenseSet.h>

namespace kiln::simulator::warps {

/// Collects the accesses of the running warp to global and local memory, and knows their sites.
class AccessLog {
public:
    struct Heard {
        uint64_t address = 0;
        uint32_t size = 0;
        bool isLocal = false;
        bool isWrite = false;
        bool isAtomic = false;

        uint8_t kind() const { return uint8_t(int(isLocal) * 2 + int(isWrite)); }
    };

    explicit AccessLog(const oclgrind::KernelInvocation &invocation);

    /// Oclgrind tells of an access before it tells of its instruction.
    void hear(const Heard &heard);
    bool hasHeard() const { return !m_heard.empty(); }
    void assign(const llvm::Instruction &instruction, Moment moment, uint16_t lane, std::vector<SiteCounts> &counts);
    /// For a call of async_work_group_copy() or its strided twin, once for the group.
    void addCopy(const oclgrind::WorkItem &item, const llvm::CallInst &call, std::vector<SiteCounts> &counts);

    /// Another work-item runs, or the same after a barrier.
    void forgetAddresses() { m_touched.clear(); }
    void endWarp(std::vector<SiteCounts> &counts);

    const std::vector<Site> &sites() const { return m_sites; }
    bool hasGlobalAtomics() const { return m_hasGlobalAtomics; }

private:
    uint32_t siteOf(const llvm::Instruction &instruction, const Heard &heard, std::vector<SiteCounts> &counts);

    const oclgrind::KernelInvocation &m_invocation;
    llvm::DenseSet<const llvm::Instruction *> m_deadLoads;
    std::vector<Site> m_sites;
    llvm::DenseMap<std::pair<const llvm::Instruction *, uint64_t>, uint32_t> m_siteNumbers;
    std::vector<Heard> m_heard;
    std::vector<Access> m_accesses;
    llvm::DenseSet<std::pair<uint64_t, unsigned>> m_touched;
    bool m_hasGlobalAtomics = false;
};

} // namespace kiln::simulator::warps
