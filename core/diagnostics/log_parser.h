#pragma once

#include "core/diagnostics/source_map.h"

namespace kiln {

/// A line of a log that leads to a place in a file.
struct LogLink {
    int logLine = 0; ///< From 0.
    Place place;
};

struct ParsedLog {
    QList<Diagnostic> diagnostics; ///< In the log's order, each problem once.
    QList<LogLink> links;
    QString summary; ///< The first line that says only that the build failed.
};

ParsedLog parseLog(const QString &log, const SourceMap &sources);

/// For a log from elsewhere, with no error code to go by: its summary is the error if it has no other.
QList<Diagnostic> diagnosticsOfLog(const QString &log, const SourceMap &sources);

} // namespace kiln
