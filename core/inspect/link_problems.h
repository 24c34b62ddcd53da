// Drivers say little about a link: PoCL and NVIDIA fail with no log, and Oclgrind links a call to nowhere.
#pragma once

#include "core/assist/question.h"

namespace kiln {

/// The first call of each function that no input of the job defines.
QList<FunctionUse> unresolvedCalls(const BuildJob &job, const QList<SourceInterface> &interfaces);

/// Whether the build failed over a function, and the driver did not say where that is called or defined.
bool hasUnplacedLinkError(const BuildResult &result);

/// Whether the device would link a call to a missing function, and the sources look as if they could have one.
bool mayLinkInSilence(const BuildJob &job, const Device &device);

/// Names the functions that are missing or defined twice: as errors if the link failed, else as warnings.
void explainLink(BuildResult &result, const QList<SourceInterface> &interfaces);

} // namespace kiln
