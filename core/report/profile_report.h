// A profile as JSON for scripts (docs/profiling.md; fields may be added, never renamed or dropped) and in words.
#pragma once

#include "core/base/path_style.h"
#include "core/profile/profile.h"

namespace kiln {

QJsonObject toJson(const Profile &profile, const PathStyle &paths);

/// The figures of a line, in the order in which every table has them.
enum class Figure { Executions, GlobalBytes, LocalBytes, Coalescing, BankConflicts, ActiveLanes };
constexpr int figureCount = 6;

QString titleOf(Figure figure);
/// What it counts, in a sentence.
QString meaningOf(Figure figure, int lanes);
/// Nothing where it does not apply to the line.
std::optional<double> valueOf(Figure figure, const LineProfile &line);
/// Such as "4.2M", "64.0 MiB", "13%" or "32×". Empty where it does not apply.
QString textOf(Figure figure, const LineProfile &line);
/// Whether the line's advice is about this figure.
bool isBlamed(Figure figure, const LineProfile &line);

/// Which work-groups the counts come from, in a sentence.
QString describeSample(const Profile &profile);
/// What kind of figures these are, in a sentence.
QString describeModel(const Profile &profile);

/// The table of the `most` worst lines with their advice, and all that is to be said beside it.
QString describeProfile(const Profile &profile, const PathStyle &paths, qsizetype most);

} // namespace kiln
