#pragma once

#include "core/layer/build_record.h"
#include "core/layer/registry.h"
#include "core/layer/spool_writer.h"

#include <map>

namespace kiln::layer {

using KernelCounter = LiveCounts<spool::KernelCounts>;

struct Program {
    ProgramText text;
    BuildName name; ///< Of its last build.
    /// It was made from a binary that this process got from the build `name`, and goes on under that name.
    bool isCopy = false;

    /// Kernels come from this instead. The application still gets the binaries of its own program, so that no edit
    /// finds its way into its cache.
    HeldProgram replacement;
    HeldProgram own;           ///< A kernel keeps its program alive, and those of the replacement cannot.
    bool hasOwnFailed = false; ///< Then the replacement answers all questions.

    std::map<std::string, std::shared_ptr<KernelCounter>> counters; ///< By file name, under the lock.
};

Registry<cl_program, Program> &programs();

/// Where programs come from, and what the application asks of them.
void hookPrograms(cl_icd_dispatch &hooks);

} // namespace kiln::layer
