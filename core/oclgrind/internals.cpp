#include "core/oclgrind/internals.h"

namespace kiln::simulator {
namespace {

using PendingGroups = std::vector<oclgrind::Size3> oclgrind::KernelInvocation::*;
using GroupIndex = size_t oclgrind::WorkGroup::*;

PendingGroups pendingGroupsMember();
GroupIndex groupIndexMember();

// An explicit instantiation may name a private member.
template <PendingGroups pendingGroups, GroupIndex groupIndex>
struct Members {
    friend PendingGroups pendingGroupsMember() { return pendingGroups; }
    friend GroupIndex groupIndexMember() { return groupIndex; }
};
template struct Members<&oclgrind::KernelInvocation::m_workGroups, &oclgrind::WorkGroup::m_groupIndex>;

} // namespace

std::vector<oclgrind::Size3> &pendingGroupsOf(const oclgrind::KernelInvocation &invocation)
{
    return const_cast<oclgrind::KernelInvocation &>(invocation).*pendingGroupsMember();
}

size_t &indexOf(const oclgrind::WorkGroup &group)
{
    return const_cast<oclgrind::WorkGroup &>(group).*groupIndexMember();
}

} // namespace kiln::simulator
