// What the debugger found, as JSON for scripts (docs/debugging.md; fields may be added, never renamed or dropped) and
// in words.
#pragma once

#include "core/base/path_style.h"
#include "core/debug/cause.h"
#include "core/debug/line_watch.h"

#include <QJsonArray>

namespace kiln {

/// The first `most` steps of a work-item.
QJsonArray stepsJson(const debug::Record &record, int item, qint64 most, const PathStyle &paths);
QString describeSteps(const debug::Record &record, int item, qint64 most, const PathStyle &paths);

QJsonArray stopsJson(const debug::Record &record, const QList<debug::WatchedPass> &passes);
QString describeStops(const debug::Record &record, const QList<debug::WatchedPass> &passes);

QJsonValue originJson(const std::optional<debug::Cause> &cause, const PathStyle &paths);
QString describeOrigin(const debug::Cause &cause, const debug::Symptom &symptom, const PathStyle &paths);

/// What stands around each of those: the build, the launch and, with a record, which part of the launch that is.
QJsonObject debugRunJson(const RunResult &run, const std::optional<debug::Record> &record, const PathStyle &paths);
QString describeDebugRun(const RunResult &run, const PathStyle &paths);

} // namespace kiln
