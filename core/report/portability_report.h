#pragma once

#include "core/base/path_style.h"
#include "core/compare/portability.h"

#include <QJsonArray>

namespace kiln {

/// Each is a diagnostic with the ids of its `devices`.
QJsonArray toJson(const QList<SharedProblem> &problems, const PathStyle &paths);

/// For a terminal: each problem once with where it came up, and then on how many the program builds.
QString describePortability(const QList<BuildResult> &builds, const PathStyle &paths);

} // namespace kiln
