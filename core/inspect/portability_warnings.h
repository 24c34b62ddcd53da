// What builds on one device and breaks on another vendor's. libclang reads the source as that vendor's chip would, so
// no target's compiler has to be installed. These functions read whole sources: keep them off the UI thread.
#pragma once

#include "core/inspect/inspection.h"

namespace kiln {

/// Going by the bare text, and with -w never.
bool mayBreakElsewhere(const BuildJob &job, const Device &device);

/// Their answers are the `elsewhere` of a SourceReading. For most sources there is none.
QList<Question> questionsOnOtherChips(const BuildJob &job, const Device &device);

bool hasKernelTooLargeForAChip(const BuildResult &result);

/// For a build that succeeded. It fails after all if it is for a target on which one of its kernels could never run.
void addPortabilityProblems(BuildResult &result, const SourceReading &sources);

} // namespace kiln
