// The plugin's answer as values. core/protocol/profile_counts.h says what each means.
#pragma once

#include "core/protocol/build_job.h"

namespace kiln {

struct AccessCounts {
    QString name;
    bool isLocal = false;
    bool isWrite = false;
    double bytes = 0;
    double askedBytes = 0;
    double sectorBytes = 0;
    qint64 ways = 0;
    double taken = 0;
    double needed = 0;
    qint64 worstTaken = 0;
    qint64 size = 0;
    qint64 stride = -1;
    qint64 structSize = 0;
};

struct LineCounts {
    Place place;
    QString source;
    double executions = 0;
    double active = 0;
    double present = 0;
    double stranded = 0;
    QList<AccessCounts> accesses;
};

struct SampleCounts {
    qint64 groups = 0;
    qint64 items = 0;
    std::optional<Place> cutAt;
    bool hasManyFaults = false;
    bool hasGlobalAtomics = false;
    QList<LineCounts> lines; ///< One for each line of the user's files that holds a statement and ran.
};

SampleCounts readCounts(const QByteArray &answer, const BuildJob &job);

} // namespace kiln
