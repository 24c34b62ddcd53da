#include "core/oclgrind/nan_source.h"

#include "core/oclgrind/statements.h"

namespace kiln::simulator {
namespace {

/// A bit for each lane that is one.
unsigned nanLanesOf(const oclgrind::TypedValue &value)
{
    const unsigned fractionBits = value.size == 2 ? 10 : value.size == 4 ? 23 : 52;
    const uint64_t magnitude = ~uint64_t(0) >> (65 - value.size * 8);
    const uint64_t infinity = magnitude >> fractionBits << fractionBits;
    unsigned lanes = 0;
    for (unsigned lane = 0; lane < value.num; ++lane)
        lanes |= (value.getUInt(lane) & magnitude) > infinity ? 1U << lane : 0;
    return lanes;
}

bool isWrittenNan(const llvm::Value *value)
{
    const auto *constant = llvm::dyn_cast<llvm::Constant>(value);
    if (!constant || !value->getType()->isFPOrFPVectorTy())
        return false;
    const auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(value->getType());
    for (unsigned lane = 0; vector && lane < vector->getNumElements(); ++lane) {
        if (const llvm::Constant *element = constant->getAggregateElement(lane); element && element->isNaN())
            return true;
    }
    return constant->isNaN();
}

/// The pointer or image that a load or a built-in function takes its result from.
const llvm::Value *readOperandOf(const llvm::Instruction &instruction)
{
    const llvm::Function *callee = calleeOf(instruction);
    const auto isCalled = [&](const char *name) { return callee && callee->getName().contains(name); };
    if (llvm::isa<llvm::LoadInst>(instruction) || isCalled("read_image") || isCalled("atom"))
        return instruction.getOperand(0);
    return isCalled("vload") ? instruction.getOperand(1) : nullptr;
}

/// The lanes of the result in which the operands explain a NaN. Oclgrind fills undefined lanes with those, too.
unsigned inheritedLanesOf(const oclgrind::WorkItem &item, const llvm::Instruction &instruction, unsigned count)
{
    const llvm::Function *callee = calleeOf(instruction);
    const bool mixesLanes = callee && llvm::any_of(std::array{"shuffle", "cross", "normalize"},
                                                   [&](const char *name) { return callee->getName().contains(name); });
    unsigned lanes = 0;
    for (const llvm::Value *operand : instruction.operand_values()) {
        if (!operand->getType()->isFPOrFPVectorTy() || isWrittenNan(operand))
            continue;
        if (llvm::isa<llvm::UndefValue>(operand))
            return ~0U;
        const oclgrind::TypedValue value = item.getOperand(operand);
        const unsigned own = nanLanesOf(value);
        lanes |= own != 0 && (mixesLanes || value.num != count) ? ~0U : own;
    }
    return lanes;
}

} // namespace

NanSource nanSourceOf(const oclgrind::WorkItem &item, const llvm::Instruction &instruction,
                      const oclgrind::TypedValue &result)
{
    const auto madeIf = [](bool isMade) { return isMade ? NanSource::Made : NanSource::None; };
    if (llvm::isa<llvm::StoreInst, llvm::ReturnInst, llvm::InsertElementInst, llvm::ShuffleVectorInst>(instruction) ||
        entersFunction(instruction))
        return madeIf(llvm::any_of(instruction.operand_values(), isWrittenNan));

    const unsigned lanes = instruction.getType()->isFPOrFPVectorTy() ? nanLanesOf(result) : 0;
    if (lanes == 0)
        return NanSource::None;
    if (const auto *choice = llvm::dyn_cast<llvm::PHINode>(&instruction))
        return madeIf(isWrittenNan(choice->getIncomingValueForBlock(item.getPreviousBlock())));
    if (const llvm::Value *pointer = readOperandOf(instruction)) {
        const unsigned space = pointer->getType()->getPointerAddressSpace();
        const bool isBuffer = space == oclgrind::AddrSpaceGlobal || space == oclgrind::AddrSpaceConstant;
        return isBuffer ? NanSource::Buffer : NanSource::None;
    }
    return madeIf((lanes & ~inheritedLanesOf(item, instruction, result.num)) != 0);
}

} // namespace kiln::simulator
