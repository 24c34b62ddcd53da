// Oclgrind's findings in the words and files of the user.
#pragma once

#include "core/protocol/build_job.h"
#include "core/run/oclgrind_report.h"

namespace kiln {

/// An error, and then a note for each other place involved. With `isCut`, its count is a lower bound.
QList<Diagnostic> diagnosticsOf(const Finding &finding, bool isCut, const BuildJob &job);

/// Such as "tmp[-1] of 64 elements".
QString describeAccess(const ElementAccess &access);

/// Whether Oclgrind gave up for what it lacks, and not for what the kernel did.
bool isRefusal(const Finding &finding);

} // namespace kiln
