// Who a message of Oclgrind's is about.
#pragma once

#include "core/oclgrind/oclgrind.h"

#include <llvm/ADT/StringRef.h>

#include <optional>

namespace kiln::simulator {

struct Culprits {
    /// Global ids: the one that is running, those of a race in the message's order, or else the first of `group`.
    std::vector<oclgrind::Size3> items;
    std::optional<oclgrind::Size3> group; ///< Where the fault is of no one work-item.

    /// Less for lower work-items, whichever side of a race they are on.
    std::vector<std::array<size_t, 3>> rank() const;
};

/// Call it on the thread that has the message, before that goes on.
Culprits culpritsOf(llvm::StringRef message, const oclgrind::KernelInvocation &invocation);

} // namespace kiln::simulator
