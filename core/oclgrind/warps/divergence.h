#pragma once

#include "core/oclgrind/warps/lock_step.h"

#include <unordered_map>

namespace kiln::simulator::warps {

/// In lanes that have entered the block, or could have.
struct BlockCounts {
    int64_t active = 0;
    int64_t present = 0;  ///< With the idle ones of the same warps.
    int64_t stranded = 0; ///< Idle ones that a better order of the work could spare.
};

/// Counts how full the warps are in each block. The lists of counts go by Block::index.
class Divergence {
public:
    void visit(Moment moment, const Block &block, uint32_t lane) { m_visits.push_back({moment, block.index, lane}); }
    void endWarp(int64_t width, std::vector<BlockCounts> &counts);
    /// At a barrier, or at the end of a work-group.
    void endPhase(std::vector<BlockCounts> &counts);

private:
    struct Visit {
        Moment moment;
        uint32_t block;
        uint32_t lane;
    };
    /// The warps of the group that were not full at one moment.
    struct Gaps {
        uint32_t block = 0;
        int64_t idle = 0;
        /// There is one, with its active lanes side by side, as after `if (id < n)`. No order does better.
        bool isEdge = false;
    };

    std::vector<Visit> m_visits;
    std::unordered_map<Moment, Gaps> m_gaps;
};

} // namespace kiln::simulator::warps
