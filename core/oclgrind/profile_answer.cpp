#include "core/oclgrind/profile_answer.h"

#include "core/oclgrind/oclgrind.h"
#include "core/oclgrind/source_names.h"

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

#include <map>

namespace kiln::simulator::warps {
namespace {

struct Line {
    const llvm::Instruction *sample = nullptr;
    int64_t executions = 0;
    BlockCounts work;  ///< Summed over its instructions, but for the plain jumps.
    BlockCounts jumps; ///< The compiler gives those the line of a condition that has been left behind.
    llvm::json::Array accesses;
};

class Lines {
public:
    /// Null for an instruction that has no line.
    Line *of(const llvm::Instruction &instruction)
    {
        const llvm::DILocation *location = instruction.getDebugLoc().get();
        if (!location || location->getLine() == 0 || instruction.isDebugOrPseudoInst() ||
            instruction.isLifetimeStartOrEnd())
            return nullptr;
        Line &line = all[{instruction.getFunction()->getName(), location->getFilename(), location->getLine()}];
        line.sample = &instruction;
        return &line;
    }

    std::map<std::tuple<llvm::StringRef, llvm::StringRef, unsigned>, Line> all;
};

void addBlock(Lines &lines, const llvm::BasicBlock &block, const BlockCounts &counts)
{
    for (const llvm::Instruction &instruction : block) {
        Line *line = lines.of(instruction);
        if (!line)
            continue;
        const auto *branch = llvm::dyn_cast<llvm::BranchInst>(&instruction);
        BlockCounts &sum = branch && branch->isUnconditional() ? line->jumps : line->work;
        sum = {sum.active + counts.active, sum.present + counts.present, sum.stranded + counts.stranded};
        line->executions = std::max(line->executions, counts.active);
    }
}

/// 0 unless the instruction loads or stores a field of a struct.
int64_t structSizeOf(const llvm::Instruction &instruction)
{
    const auto *field = llvm::dyn_cast_or_null<llvm::GEPOperator>(llvm::getLoadStorePointerOperand(&instruction));
    return field && field->getSourceElementType()->isStructTy() ? oclgrind::getTypeSize(field->getSourceElementType())
                                                                : 0;
}

llvm::json::Object toJson(const Site &site, const SiteCounts &counts)
{
    return llvm::json::Object{{"name", asUtf8(site.name)},
                              {"isLocal", site.isLocal},
                              {"isWrite", site.isWrite},
                              {"bytes", counts.bytes},
                              {"askedBytes", counts.askedBytes},
                              {"sectorBytes", counts.sectorBytes},
                              {"ways", counts.ways},
                              {"taken", counts.taken},
                              {"needed", counts.needed},
                              {"worstTaken", counts.worstTaken},
                              {"size", counts.size},
                              {"stride", counts.stride},
                              {"structSize", structSizeOf(*site.instruction)}};
}

} // namespace

llvm::json::Object placeOf(const llvm::Instruction &instruction)
{
    const llvm::DILocation *location = instruction.getDebugLoc().get();
    if (!location)
        return {};
    return llvm::json::Object{{"file", asUtf8(fileOf(*location->getScope()))}, {"line", int64_t(location->getLine())}};
}

llvm::json::Array linesOf(const Counts &counts, const Blocks &blocks, const std::vector<Site> &sites)
{
    Lines lines;
    for (size_t index = 0; index < counts.blocks.size(); ++index) {
        if (counts.blocks[index].active > 0)
            addBlock(lines, *blocks.all()[index].code, counts.blocks[index]);
    }
    for (size_t index = 0; index < counts.sites.size(); ++index) {
        if (Line *line = counts.sites[index].bytes > 0 ? lines.of(*sites[index].instruction) : nullptr)
            line->accesses.push_back(toJson(sites[index], counts.sites[index]));
    }

    llvm::json::Array json;
    for (auto &[key, line] : lines.all) {
        const BlockCounts &lanes = line.work.present > 0 ? line.work : line.jumps;
        llvm::json::Object object = placeOf(*line.sample);
        object["executions"] = line.executions;
        object["active"] = lanes.active;
        object["present"] = lanes.present;
        object["stranded"] = line.work.stranded;
        object["accesses"] = std::move(line.accesses);
        json.push_back(std::move(object));
    }
    return json;
}

} // namespace kiln::simulator::warps
