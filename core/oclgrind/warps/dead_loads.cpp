#include "core/oclgrind/warps/dead_loads.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/Pass.h>
#include <llvm/Transforms/Scalar.h>
#include <llvm/Transforms/Utils.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace kiln::simulator::warps {

llvm::DenseSet<const llvm::Instruction *> deadLoadsOf(const llvm::Module &module)
{
    llvm::ValueToValueMapTy twins;
    const std::unique_ptr<llvm::Module> copy = llvm::CloneModule(module, twins);
    std::vector<std::pair<const llvm::Instruction *, llvm::WeakVH>> loads;
    for (const llvm::Function &function : module) {
        for (const llvm::Instruction &instruction : llvm::instructions(function)) {
            if (llvm::isa<llvm::LoadInst, llvm::CallInst>(instruction))
                loads.emplace_back(&instruction, llvm::WeakVH(twins[&instruction]));
        }
    }

    for (llvm::Function &function : *copy) {
        function.removeFnAttr(llvm::Attribute::OptimizeNone);
        if (function.isDeclaration() && function.getName().contains("vload")) {
            function.setOnlyReadsMemory();
            function.setDoesNotThrow();
            function.setWillReturn();
        }
    }
    llvm::legacy::PassManager passes;
    passes.add(llvm::createPromoteMemoryToRegisterPass());
    passes.add(llvm::createAggressiveDCEPass());
    passes.run(*copy);

    llvm::DenseSet<const llvm::Instruction *> dead;
    for (const auto &[load, twin] : loads) {
        if (!twin)
            dead.insert(load);
    }
    return dead;
}

} // namespace kiln::simulator::warps
