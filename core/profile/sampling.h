#pragma once

#include "core/protocol/profile_counts.h"

#include <QList>

#include <optional>

namespace kiln {

/// For a launch that leaves it to the driver. Oclgrind would take groups of one work-item, which no GPU does.
QList<qint64> likelyLocalSize(const QList<qint64> &global);

/// Along each axis. The last group may be smaller than the others.
QList<qint64> groupCountsOf(const QList<qint64> &global, const QList<qint64> &local);

/// An order of the work-groups whose every beginning is spread over all axes, and how much of it to run: `wanted`
/// groups, or what takes a second or two. The same launch always gets the same sample.
CountRequest planSample(const QList<qint64> &groupCounts, std::optional<qint64> wanted);

} // namespace kiln
