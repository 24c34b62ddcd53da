#pragma once

#include "core/oclgrind/warps/divergence.h"
#include "core/oclgrind/warps/memory_model.h"

#include <llvm/Support/JSON.h>

namespace kiln::simulator::warps {

struct Counts {
    std::vector<BlockCounts> blocks;
    std::vector<SiteCounts> sites;
};

/// The `lines` of core/protocol/profile_counts.h.
llvm::json::Array linesOf(const Counts &counts, const Blocks &blocks, const std::vector<Site> &sites);

/// Its `file` and `line`; empty if it has none.
llvm::json::Object placeOf(const llvm::Instruction &instruction);

} // namespace kiln::simulator::warps
