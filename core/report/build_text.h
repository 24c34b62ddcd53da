// Builds in words, for the terminal and the window alike.
#pragma once

#include "core/diagnostics/diagnostic_text.h"
#include "core/model/build.h"

namespace kiln {

/// Such as "built in 110 ms, 1 warning".
QString summaryOf(const BuildResult &result);

/// For the device of a target's result: which compiler made it, and whether that is the vendor's own or an estimate.
QString describeCompiler(const Device &target);

/// For a terminal: all but the kernels.
QString describeBuild(const BuildResult &result, const PathStyle &paths, bool withDiagnostics = true);

/// Such as "2 errors, 1 warning". Empty if there is neither.
QString describeCounts(qsizetype errors, qsizetype warnings);

/// Such as "2 of 40 programs failed: a.cl, b.cl."
QString describeFolderBuild(qsizetype programs, const QStringList &failed);

/// Such as "Compile blur.cl".
QString titleOf(const Stage &stage, const BuildResult &result);

} // namespace kiln
