#include "core/oclgrind/warps/memory_model.h"

#include "core/protocol/profile_counts.h"

#include <llvm/ADT/DenseSet.h>

#include <array>

namespace kiln::simulator::warps {
namespace {

using Accesses = llvm::ArrayRef<Access>;
/// By sector, a bit for each of its bytes that is used.
using Sectors = llvm::SmallDenseMap<uint64_t, uint32_t, 64>;

/// Calls `visit` with each stretch of neighbours that have the same key.
template <typename Key, typename Visit>
void forEachStretch(Accesses accesses, Key keyOf, Visit visit)
{
    while (!accesses.empty()) {
        const auto key = keyOf(accesses.front());
        const Accesses stretch = accesses.take_while([&](const Access &each) { return keyOf(each) == key; });
        visit(stretch);
        accesses = accesses.drop_front(stretch.size());
    }
}

Sectors sectorsOf(Accesses accesses)
{
    Sectors sectors;
    for (const Access &access : accesses) {
        const uint64_t end = access.address + access.size;
        for (uint64_t at = access.address; at < end; at += sectorSize - at % sectorSize) {
            const uint64_t length = std::min(end - at, sectorSize - at % sectorSize);
            sectors[at / sectorSize] |= llvm::maskTrailingOnes<uint32_t>(unsigned(length)) << at % sectorSize;
        }
    }
    return sectors;
}

struct BankTurns {
    int64_t taken = 0;
    int64_t needed = 0; ///< By as many words in a row.
};

BankTurns bankTurnsOf(Accesses accesses)
{
    llvm::SmallDenseSet<uint64_t, 64> words;
    std::array<int64_t, bankCount> onBank{};
    for (const Access &access : accesses) {
        for (uint64_t word = access.address / bankWidth; word * bankWidth < access.address + access.size; ++word)
            onBank[word % bankCount] += int(words.insert(word).second);
    }
    return {*std::max_element(onBank.begin(), onBank.end()), int64_t(llvm::divideCeil(words.size(), bankCount))};
}

int64_t bytesOf(Accesses accesses)
{
    int64_t bytes = 0;
    for (const Access &access : accesses)
        bytes += access.size;
    return bytes;
}

/// The distance that most neighbours keep, or -1.
int64_t strideOf(Accesses accesses)
{
    llvm::SmallDenseMap<int64_t, size_t> pairs;
    for (size_t index = 1; index < accesses.size(); ++index) {
        const int64_t distance = std::abs(int64_t(accesses[index].address - accesses[index - 1].address));
        if (++pairs[distance] * 2 >= accesses.size())
            return distance;
    }
    return -1;
}

void judge(Accesses request, int64_t taken, int64_t needed, SiteCounts &counts)
{
    counts.taken += taken;
    counts.needed += needed;
    if (taken - needed <= counts.worstExcess)
        return;
    counts.worstExcess = taken - needed;
    counts.worstTaken = taken;
    counts.size = request.front().size;
    counts.stride = strideOf(request);
}

/// The requests of one moment and kind. A compiler merges such requests where they adjoin, as for the fields of a
/// struct. So each counts alone, but is wasteful only as far as they are together.
class Requests {
public:
    Requests(Accesses all, const std::vector<Site> &sites, std::vector<SiteCounts> &counts)
        : m_all(all), m_sites(sites), m_counts(counts)
    {
    }

    void countLocal()
    {
        const BankTurns together = bankTurnsOf(m_all);
        forEachRequest([&](Accesses request, SiteCounts &counts) {
            const BankTurns alone = bankTurnsOf(request);
            counts.bytes += bytesOf(request);
            counts.ways = std::max(counts.ways, alone.taken);
            if (isJudged(request))
                judge(request, together.taken > together.needed ? alone.taken : alone.needed, alone.needed, counts);
        });
    }

    void countGlobal()
    {
        Sectors unclaimed = sectorsOf(m_all);
        forEachRequest([&](Accesses request, SiteCounts &counts) {
            const Sectors sectors = sectorsOf(request);
            const int64_t asked = bytesOf(request);
            const auto touched = int64_t(sectors.size() * sectorSize);
            counts.bytes += asked;
            counts.askedBytes += std::min(asked, touched);
            counts.sectorBytes += touched;
            if (!isJudged(request))
                return;
            int64_t taken = 0;
            int64_t used = 0;
            for (const auto &sector : sectors) {
                const uint32_t bits = std::exchange(unclaimed[sector.first], 0);
                taken += int(bits != 0);
                used += llvm::countPopulation(bits);
            }
            judge(request, taken, std::min(taken, int64_t(llvm::divideCeil(std::max(used, asked), sectorSize))),
                  counts);
        });
    }

private:
    template <typename Visit>
    void forEachRequest(Visit visit)
    {
        forEachStretch(m_all, std::mem_fn(&Access::site),
                       [&](Accesses request) { visit(request, m_counts[request.front().site]); });
    }

    bool isJudged(Accesses request) const
    {
        return m_sites[request.front().site].isJudged && !llvm::all_of(request, std::mem_fn(&Access::isRepeat));
    }

    Accesses m_all;
    const std::vector<Site> &m_sites;
    std::vector<SiteCounts> &m_counts;
};

} // namespace

void countAccesses(std::vector<Access> &accesses, const std::vector<Site> &sites, std::vector<SiteCounts> &counts)
{
    std::sort(accesses.begin(), accesses.end(), [](const Access &a, const Access &b) {
        return std::tie(a.moment, a.kind, a.site, a.lane) < std::tie(b.moment, b.kind, b.site, b.lane);
    });
    const auto momentAndKind = [](const Access &access) { return std::pair(access.moment, access.kind); };
    forEachStretch(accesses, momentAndKind, [&](Accesses all) {
        Requests requests(all, sites, counts);
        if (sites[all.front().site].isLocal)
            requests.countLocal();
        else
            requests.countGlobal();
    });
}

} // namespace kiln::simulator::warps
