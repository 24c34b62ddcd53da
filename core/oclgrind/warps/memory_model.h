// What the accesses of one warp take: sectors of global memory, and turns of the banks of local memory.
#pragma once

#include "core/oclgrind/warps/lock_step.h"

namespace kiln::simulator::warps {

/// One instruction's reads, or its writes, of one buffer or array.
struct Site {
    const llvm::Instruction *instruction = nullptr;
    std::string name;
    bool isLocal = false;
    bool isWrite = false;
    bool isJudged = true; ///< Else it is counted, and never found wasteful.
};

struct Access {
    Moment moment = 0;
    uint64_t address = 0;
    uint32_t size = 0;
    uint32_t site = 0;
    uint16_t lane = 0;
    uint8_t kind = 0;      ///< Equal for sites in one memory and one direction.
    bool isRepeat = false; ///< A read of what the work-item has read or written since the last barrier.
};

/// As core/protocol/profile_counts.h describes them.
struct SiteCounts {
    int64_t bytes = 0;
    int64_t askedBytes = 0;
    int64_t sectorBytes = 0;
    int64_t ways = 0;

    int64_t taken = 0;
    int64_t needed = 0;
    int64_t worstExcess = 0;
    int64_t worstTaken = 0;
    int64_t size = 0;
    int64_t stride = -1;
};

/// Adds all that one warp did between two barriers. Both lists go by Access::site.
void countAccesses(std::vector<Access> &accesses, const std::vector<Site> &sites, std::vector<SiteCounts> &counts);

} // namespace kiln::simulator::warps
