#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/IR/Module.h>

namespace kiln::simulator::warps {

/// The loads, and calls such as vload4(), whose value has no effect. Any optimiser removes them.
llvm::DenseSet<const llvm::Instruction *> deadLoadsOf(const llvm::Module &module);

} // namespace kiln::simulator::warps
