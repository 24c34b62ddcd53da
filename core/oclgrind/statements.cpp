#include "core/oclgrind/statements.h"

#include <llvm/IR/InstIterator.h>

namespace kiln::simulator {
namespace {

/// Null for what no line does. The use of a constant sampler has the place of its definition.
const llvm::DILocation *ownLocationOf(const llvm::Instruction &instruction)
{
    const llvm::DILocation *location = instruction.getDebugLoc().get();
    const llvm::Function *callee = calleeOf(instruction);
    const bool isBorrowed = callee && callee->getName() == "__translate_sampler_initializer";
    return location && location->getLine() > 0 && !isBorrowed ? location : nullptr;
}

/// The later operands of &&, || and ?: have blocks of their own.
bool continuesExpression(const llvm::BasicBlock &block)
{
    return llvm::any_of(std::array{"land.lhs", "land.rhs", "lor.lhs", "lor.rhs", "cond.true", "cond.false"},
                        [&](const char *start) { return block.getName().startswith(start); });
}

bool isPlainJump(const llvm::Instruction &instruction)
{
    const auto *branch = llvm::dyn_cast<llvm::BranchInst>(&instruction);
    return branch && branch->isUnconditional();
}

} // namespace

const llvm::Function *calleeOf(const llvm::Instruction &instruction)
{
    const auto *call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    return call ? llvm::dyn_cast<llvm::Function>(call->getCalledOperand()->stripPointerCasts()) : nullptr;
}

bool entersFunction(const llvm::Instruction &instruction)
{
    const llvm::Function *callee = calleeOf(instruction);
    return callee && !callee->isDeclaration();
}

Statements::Statements(const llvm::Function &kernel) : m_functions{&kernel}
{
    llvm::SmallPtrSet<const llvm::Function *, 16> seen{&kernel};
    for (size_t next = 0; next < m_functions.size(); ++next) {
        const llvm::Function &function = *m_functions[next];
        divide(function);
        for (const llvm::Instruction &instruction : llvm::instructions(function)) {
            if (entersFunction(instruction) && seen.insert(calleeOf(instruction)).second)
                m_functions.push_back(calleeOf(instruction));
        }
    }
}

Statements::Arrival Statements::follow(StatementCursor &cursor, const llvm::Instruction &instruction) const
{
    const auto found = m_marks.find(&instruction);
    if (found == m_marks.end())
        return Arrival::None;
    const Mark mark = found->second;
    if (!mark.isFirst && mark.site == cursor.site && !cursor.isInterrupted)
        return Arrival::None;
    cursor = {mark.site, cursor.arrivals + 1, false};
    return mark.isFirst ? Arrival::Start : Arrival::Resumption;
}

void Statements::divide(const llvm::Function &function)
{
    llvm::DenseMap<const llvm::Value *, int> positions;
    int count = 0;
    for (const llvm::Instruction &instruction : llvm::instructions(function))
        positions[&instruction] = count++;

    // The statement that is under way in the function itself, and in each copy of one that is always inlined.
    struct Open {
        int site = -1;
        int lastUse = -1;
    };
    llvm::DenseMap<const llvm::DILocation *, Open> open;
    const llvm::DILocation *copy = nullptr;

    for (const llvm::Instruction &instruction : llvm::instructions(function)) {
        if (const auto *declaration = llvm::dyn_cast<llvm::DbgDeclareInst>(&instruction))
            m_declarations.push_back({declaration, int(m_sites.size())});
        const llvm::DILocation *location = ownLocationOf(instruction);
        if (llvm::isa<llvm::DbgInfoIntrinsic>(instruction) || (!location && !llvm::isa<llvm::PHINode>(instruction)))
            continue;
        const bool followsInlinedCall = location && copy && copy->getInlinedAt() == location->getInlinedAt() &&
                                        copy->getLine() == location->getLine();
        copy = location ? location->getInlinedAt() : copy;
        Open &statement = open[copy];
        if (location) {
            const bool goesOn = positions[&instruction] <= statement.lastUse ||
                                (followsInlinedCall && statement.site >= 0 &&
                                 m_sites[size_t(statement.site)].lastLine >= location->getLine()) ||
                                continuesExpression(*instruction.getParent());
            const bool isFirst = statement.site < 0 || !goesOn;
            if (isFirst) {
                statement.site = int(m_sites.size());
                m_sites.push_back({location, location->getLine(), isPlainJump(instruction)});
            }
            extend(m_sites[size_t(statement.site)], instruction);
            m_marks[&instruction] = {statement.site, isFirst};
        }
        for (const llvm::User *user : instruction.users()) {
            const llvm::DILocation *use = ownLocationOf(*llvm::cast<llvm::Instruction>(user));
            if (!use || use->getInlinedAt() == copy)
                statement.lastUse = std::max(statement.lastUse, positions[user]);
        }
    }
}

void Statements::extend(Site &site, const llvm::Instruction &instruction)
{
    // The branch of a loop has the place of its keyword, however far away the condition is.
    const llvm::DILocation *location = instruction.getDebugLoc().get();
    if (llvm::isa<llvm::BranchInst>(instruction) || location->getFile() != site.location->getFile())
        return;
    site.lastLine = std::max(site.lastLine, location->getLine());
    if (location->getLine() < site.location->getLine())
        site.location = location;
}

} // namespace kiln::simulator
