#include "core/oclgrind/culprits.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

namespace kiln::simulator {
namespace {

using oclgrind::Size3;

/// Oclgrind keeps a side of a race as an index with the launch's offset in it, and prints it as if there were none.
Size3 idBehind(const Size3 &printed, const oclgrind::KernelInvocation &invocation)
{
    const Size3 size = invocation.getGlobalSize();
    const Size3 offset = invocation.getGlobalOffset();
    const Size3 position(indexIn(size, printed) - indexIn(size, offset), size);
    return {offset.x + position.x, offset.y + position.y, offset.z + position.z};
}

/// A race is told at a barrier or at the end, when neither side is running.
std::vector<Size3> sidesOfRace(llvm::StringRef message, const oclgrind::KernelInvocation &invocation)
{
    llvm::SmallVector<llvm::StringRef> lines;
    message.split(lines, '\n');
    std::vector<Size3> sides;
    for (const llvm::StringRef line : lines) {
        auto [label, rest] = line.trim().split("Global(");
        Size3 printed;
        if (label.trim().endswith(" entity:") && !rest.consumeInteger(10, printed.x) && rest.consume_front(",") &&
            !rest.consumeInteger(10, printed.y) && rest.consume_front(",") && !rest.consumeInteger(10, printed.z))
            sides.push_back(idBehind(printed, invocation));
    }
    return sides;
}

} // namespace

std::vector<std::array<size_t, 3>> Culprits::rank() const
{
    std::vector<std::array<size_t, 3>> ids;
    ids.reserve(items.size());
    for (const Size3 &id : items)
        ids.push_back({id.z, id.y, id.x});
    llvm::sort(ids);
    return ids;
}

Culprits culpritsOf(llvm::StringRef message, const oclgrind::KernelInvocation &invocation)
{
    if (const oclgrind::WorkItem *item = invocation.getCurrentWorkItem())
        return {{item->getGlobalID()}, {}};
    std::vector<Size3> sides = sidesOfRace(message, invocation);
    const oclgrind::WorkGroup *group = invocation.getCurrentWorkGroup();
    if (!sides.empty() || !group)
        return {std::move(sides), {}};
    Size3 first = invocation.getGlobalOffset();
    for (unsigned axis = 0; axis < 3; ++axis)
        first[axis] += group->getGroupID()[axis] * invocation.getLocalSize()[axis];
    return {{first}, group->getGroupID()};
}

} // namespace kiln::simulator
