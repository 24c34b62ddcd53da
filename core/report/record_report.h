// A recording as JSON for scripts (docs/recording.md; fields may be added, never renamed or dropped) and in words.
#pragma once

#include "core/base/path_style.h"
#include "core/record/recording.h"

namespace kiln {

QJsonObject toJson(const RecordingResult &result, const PathStyle &paths);

/// For a terminal.
QString describeRecording(const RecordingResult &result, const PathStyle &paths);

/// Such as "ffmpeg ended with exit code 1."
QString describeEnd(const QString &application, const ApplicationEnd &end);

/// Such as "1.8× faster", of one launch. Empty without both times.
QString describeChange(const RecordedKernel &kernel);

} // namespace kiln
