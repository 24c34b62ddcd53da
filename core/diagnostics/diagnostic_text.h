#pragma once

#include "core/base/path_style.h"
#include "core/model/diagnostic.h"

namespace kiln {

/// One with no message and no place if there is no error.
Diagnostic firstErrorAmong(const QList<Diagnostic> &diagnostics);

/// "file:line:column", as far as they are known.
QString describePlace(const Place &place, const PathStyle &paths);

/// "file:line:column: severity: message" lines, which editors and CI link, each followed by its hint.
QString describeDiagnostics(const QList<Diagnostic> &diagnostics, const PathStyle &paths);

} // namespace kiln
