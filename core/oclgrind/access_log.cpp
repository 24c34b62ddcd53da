#include "core/oclgrind/access_log.h"

#include "core/oclgrind/images.h"
#include "core/oclgrind/statements.h"
#include "core/oclgrind/variables.h"
#include "core/oclgrind/warps/dead_loads.h"

#include <llvm/IR/Instructions.h>

namespace kiln::simulator::warps {
namespace {

/// The upper 16 bits of an address number its buffer.
constexpr int offsetBits = 48;

/// Constants lie in Oclgrind's global memory, and printf() reads its format from there.
bool readsConstants(const llvm::Instruction &instruction)
{
    return llvm::any_of(instruction.operand_values(), [](const llvm::Value *operand) {
        return operand->getType()->isPointerTy() &&
               operand->getType()->getPointerAddressSpace() == oclgrind::AddrSpaceConstant;
    });
}

} // namespace

AccessLog::AccessLog(const oclgrind::KernelInvocation &invocation)
    : m_invocation(invocation), m_deadLoads(deadLoadsOf(*invocation.getKernel()->getFunction()->getParent()))
{
}

void AccessLog::hear(const Heard &heard)
{
    m_heard.push_back(heard);
    m_hasGlobalAtomics |= heard.isAtomic && !heard.isLocal;
}

void AccessLog::assign(const llvm::Instruction &instruction, Moment moment, uint16_t lane,
                       std::vector<SiteCounts> &counts)
{
    // How an image lies in memory is the driver's secret, so only its bytes count. Oclgrind reads some of them twice.
    const llvm::Function *callee = calleeOf(instruction);
    const bool isImage = callee && isImageFunction(*callee);
    llvm::SmallDenseSet<uint64_t, 32> channels;
    for (const Heard &heard : m_heard) {
        if (!heard.isWrite && !isImage && readsConstants(instruction))
            continue;
        const uint32_t site = siteOf(instruction, heard, counts);
        if (isImage) {
            counts[site].bytes += channels.insert(heard.address).second ? heard.size : 0;
            continue;
        }
        const bool isNew = m_touched.insert({heard.address, unsigned(heard.isLocal)}).second;
        m_accesses.push_back({moment, heard.address, heard.size, site, lane, heard.kind(), !isNew && !heard.isWrite});
    }
    m_heard.clear();
}

void AccessLog::addCopy(const oclgrind::WorkItem &item, const llvm::CallInst &call, std::vector<SiteCounts> &counts)
{
    const uint64_t elements = item.getOperand(call.getArgOperand(2)).getUInt();
    for (const bool isWrite : {true, false}) {
        const llvm::Value *pointer = call.getArgOperand(isWrite ? 0 : 1);
        const llvm::Type *type = pointer->getType();
        const Heard heard{.address = item.getOperand(pointer).getPointer(),
                          .isLocal = type->getPointerAddressSpace() == oclgrind::AddrSpaceLocal,
                          .isWrite = isWrite};
        const uint32_t site = siteOf(call, heard, counts);
        counts[site].bytes += int64_t(elements * oclgrind::getTypeSize(type->getPointerElementType()));
    }
}

void AccessLog::endWarp(std::vector<SiteCounts> &counts)
{
    countAccesses(m_accesses, m_sites, counts);
    m_accesses.clear();
}

uint32_t AccessLog::siteOf(const llvm::Instruction &instruction, const Heard &heard, std::vector<SiteCounts> &counts)
{
    const uint64_t target = heard.address >> offsetBits << offsetBits | heard.kind();
    const auto [known, isNew] = m_siteNumbers.try_emplace({&instruction, target}, uint32_t(m_sites.size()));
    if (isNew) {
        const unsigned space = heard.isLocal ? oclgrind::AddrSpaceLocal : oclgrind::AddrSpaceGlobal;
        const std::string name = Variables(m_invocation).elementAt(space, heard.address).value_or(Element()).name;
        m_sites.push_back({&instruction, name.substr(0, name.find('[')), heard.isLocal, heard.isWrite,
                           !heard.isAtomic && !m_deadLoads.contains(&instruction)});
        counts.resize(m_sites.size());
    }
    return known->second;
}

} // namespace kiln::simulator::warps
