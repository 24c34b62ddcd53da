// Completes what a driver says of its kernels with what libclang reads in their source. Where the two disagree, as
// they can over a vendor's macros, the driver is right. These functions read whole sources: keep them off the UI
// thread.
#pragma once

#include "core/assist/question.h"

namespace kiln {

/// Whether needsSources() is likely to hold after the build, so that the sources are best read beside it.
bool foreseesNeedOfSources(const BuildJob &job, const Device &device);

/// Whether the sources can add something that matters. The result must have its job.
bool needsSources(const BuildResult &result);

/// What the sources of one build say, as far as they could be read.
struct SourceReading {
    QList<SourceInterface> interfaces;
    QString whyIncomplete;
    QList<Reading> elsewhere; ///< One for each of questionsOnOtherChips(), empty where there was no answer.
};

/// Fills in the arguments, and adds the warnings about them, about the link and about other vendors' chips.
void inspect(BuildResult &result, const SourceReading &sources);

} // namespace kiln
