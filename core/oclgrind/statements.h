// Finds the statements of the source in unoptimised code, where no value outlives the statement that computes it.
#pragma once

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IntrinsicInst.h>

#include <vector>

namespace kiln::simulator {

struct Site {
    const llvm::DILocation *location = nullptr; ///< On its first line.
    unsigned lastLine = 0;
    bool isJump = false; ///< It does no more than that: a `break`, but also the end of a block.
};

struct Declaration {
    const llvm::DbgDeclareInst *instruction = nullptr;
    int site = 0; ///< The first that follows.
};

/// How far one work-item has come.
struct StatementCursor {
    int site = -1;
    int64_t arrivals = 0;
    bool isInterrupted = false; ///< By a call or a barrier.
};

/// Of a kernel and all that it calls.
class Statements {
public:
    enum class Arrival { None, Start, Resumption };

    explicit Statements(const llvm::Function &kernel);

    const std::vector<const llvm::Function *> &functions() const { return m_functions; }
    const std::vector<Site> &sites() const { return m_sites; }
    const std::vector<Declaration> &declarations() const { return m_declarations; }

    /// Moves the cursor to an instruction that is executed.
    Arrival follow(StatementCursor &cursor, const llvm::Instruction &instruction) const;

private:
    struct Mark {
        int site = -1;
        bool isFirst = false;
    };

    void divide(const llvm::Function &function);
    static void extend(Site &site, const llvm::Instruction &instruction);

    std::vector<const llvm::Function *> m_functions;
    std::vector<Site> m_sites;
    std::vector<Declaration> m_declarations;
    llvm::DenseMap<const llvm::Instruction *, Mark> m_marks;
};

/// What the instruction calls, or null.
const llvm::Function *calleeOf(const llvm::Instruction &instruction);

/// Whether the next instruction is one of a function that this one calls.
bool entersFunction(const llvm::Instruction &instruction);

} // namespace kiln::simulator
