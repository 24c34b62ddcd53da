// Builds in words, for the terminal and the window alike.
#pragma once

#include "core/model/build.h"
#include "core/report/path_style.h"

namespace kiln {

/// "file:line:column", as far as they are known.
QString describePlace(const Place &place, const PathStyle &paths);

/// "file:line:column: severity: message" lines, which editors and CI link, each followed by its hint.
QString describeDiagnostics(const QList<Diagnostic> &diagnostics, const PathStyle &paths);

/// Such as "built in 110 ms, 1 warning".
QString summaryOf(const BuildResult &result);

/// Such as "Compile blur.cl".
QString titleOf(const Stage &stage, const BuildResult &result);

} // namespace kiln
