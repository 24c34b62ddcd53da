#pragma once

#include "core/oclgrind/oclgrind.h"

namespace kiln::simulator {

enum class NanSource {
    None,   ///< There is no NaN, or an operand had it already.
    Made,   ///< Out of numbers, or written as a constant.
    Buffer, ///< Read from global memory or an image.
};

/// Of an instruction that the work-item has just executed.
NanSource nanSourceOf(const oclgrind::WorkItem &item, const llvm::Instruction &instruction,
                      const oclgrind::TypedValue &result);

} // namespace kiln::simulator
