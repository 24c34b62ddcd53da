#pragma once

#include "core/profile/line_counts.h"
#include "core/profile/profile.h"

namespace kiln {

struct Verdict {
    double waste = 0;
    LineProfile::Trouble trouble = LineProfile::Trouble::None;
    QString advice;
};

/// All that a line wastes in the sample, with advice on the largest part. `groupWidth` is the local size of dimension
/// 0.
Verdict judgeLine(const LineCounts &line, int lanes, qint64 groupWidth);

} // namespace kiln
