// What Oclgrind keeps private, and the plugin has to change.
#pragma once

#include "core/oclgrind/oclgrind.h"

namespace kiln::simulator {

/// The work-groups that have yet to run. The one public way to another group, switchWorkItem(), starts the first group
/// all the same and knows no groups of uneven size.
std::vector<oclgrind::Size3> &pendingGroupsOf(const oclgrind::KernelInvocation &invocation);

/// What getGroupIndex() answers. The search for races alone asks.
size_t &indexOf(const oclgrind::WorkGroup &group);

} // namespace kiln::simulator
