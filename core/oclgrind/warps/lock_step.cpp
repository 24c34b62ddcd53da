#include "core/oclgrind/warps/lock_step.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/Dominators.h>

namespace kiln::simulator::warps {

const Block &Blocks::of(const llvm::BasicBlock &code)
{
    if (const Block *known = m_known.lookup(&code))
        return *known;
    auto &function = const_cast<llvm::Function &>(*code.getParent());
    const llvm::LoopInfo &loops = m_loops.emplace_back(llvm::DominatorTree(function));
    for (const llvm::BasicBlock *each : llvm::ReversePostOrderTraversal<llvm::Function *>(&function))
        m_known[each] = &m_blocks.emplace_back(Block{each, loops.getLoopFor(each), uint32_t(m_blocks.size())});
    return *m_known.lookup(&code);
}

void Course::enter(const Block &block)
{
    while (m_levels.back().loop && !m_levels.back().loop->contains(block.loop))
        m_levels.pop_back();
    // Any jump back begins a new pass, also that of a goto which makes no proper loop.
    if (m_block && block.index <= m_block->index)
        m_levels.back().hash = llvm::hash_combine(m_levels.back().hash);
    if (block.loop != m_levels.back().loop)
        m_levels.push_back({llvm::hash_combine(m_levels.back().hash, block.loop), block.loop});
    m_block = &block;
}

void Course::call(const llvm::Instruction &caller)
{
    m_levels.push_back({llvm::hash_combine(m_levels.back().hash, &caller), nullptr, std::exchange(m_block, nullptr)});
}

void Course::leaveFunction()
{
    // A block that returns lies in no loop.
    if (m_levels.size() > 1) {
        m_block = m_levels.back().caller;
        m_levels.pop_back();
    }
}

Moment Course::moment() const
{
    return llvm::hash_combine(m_levels.back().hash, m_block);
}

} // namespace kiln::simulator::warps
