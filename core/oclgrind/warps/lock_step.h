// Oclgrind runs one work-item after another. This tells which of their steps a GPU would take together: those in the
// same block of code, reached through the same calls, in the same pass of every loop around it.
#pragma once

#include <llvm/Analysis/LoopInfo.h>

#include <deque>

namespace kiln::simulator::warps {

/// Equal for work-items that are in step.
using Moment = uint64_t;

struct Block {
    const llvm::BasicBlock *code = nullptr;
    const llvm::Loop *loop = nullptr; ///< The innermost around it.
    uint32_t index = 0;               ///< Within a function, only a jump back leads to one that is no higher.
};

/// The blocks of the functions that have run.
class Blocks {
public:
    const Block &of(const llvm::BasicBlock &code);
    const std::deque<Block> &all() const { return m_blocks; }

private:
    std::deque<llvm::LoopInfo> m_loops;
    std::deque<Block> m_blocks;
    llvm::DenseMap<const llvm::BasicBlock *, const Block *> m_known;
};

/// Where one work-item is.
class Course {
public:
    void enter(const Block &block);
    void call(const llvm::Instruction &caller);
    void leaveFunction();

    Moment moment() const;

private:
    /// A call, or a pass of a loop.
    struct Level {
        uint64_t hash = 0; ///< Of this level and all around it.
        const llvm::Loop *loop = nullptr;
        const Block *caller = nullptr;
    };

    std::vector<Level> m_levels{Level()};
    const Block *m_block = nullptr;
};

} // namespace kiln::simulator::warps
