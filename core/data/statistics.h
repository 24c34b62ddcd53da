// These read a whole buffer: call them off the UI thread.
#pragma once

#include "core/data/lanes.h"
#include "core/model/buffer.h"

namespace kiln {

struct Statistics {
    qint64 finite = 0;
    qint64 nans = 0;
    qint64 infinities = 0;
    // Of the finite numbers; 0 if there is none.
    Number min = 0;
    Number max = 0;
    Number mean = 0;
};

/// Of one lane in the elements from `begin` up to `end`.
Statistics statisticsOf(const Buffer &buffer, const Lane &lane, qint64 begin, qint64 end);

/// Of these lanes together, in every element.
Statistics statisticsOf(const Buffer &buffer, const QList<Lane> &lanes);

/// The index of the first element with a NaN or an infinity from `start` on, wrapping around; -1 if there is none.
qint64 nextNonFinite(const Buffer &buffer, qint64 start);

} // namespace kiln
