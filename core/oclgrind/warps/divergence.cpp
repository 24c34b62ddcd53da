#include "core/oclgrind/warps/divergence.h"

namespace kiln::simulator::warps {

void Divergence::endWarp(int64_t width, std::vector<BlockCounts> &counts)
{
    std::sort(m_visits.begin(), m_visits.end(),
              [](const Visit &a, const Visit &b) { return std::tie(a.moment, a.lane) < std::tie(b.moment, b.lane); });
    for (auto first = m_visits.begin(); first != m_visits.end();) {
        const auto end =
            std::find_if(first, m_visits.end(), [&](const Visit &each) { return each.moment != first->moment; });
        const int64_t active = end - first;
        counts[first->block].active += active;
        counts[first->block].present += width;
        if (active < width) {
            Gaps &gaps = m_gaps[first->moment];
            gaps = {first->block, gaps.idle + width - active,
                    gaps.idle == 0 && std::prev(end)->lane - first->lane + 1 == active};
        }
        first = end;
    }
    m_visits.clear();
}

void Divergence::endPhase(std::vector<BlockCounts> &counts)
{
    for (const auto &[moment, gaps] : std::exchange(m_gaps, {}))
        counts[gaps.block].stranded += gaps.isEdge ? 0 : gaps.idle;
}

} // namespace kiln::simulator::warps
