// What each line of a launch does, counted on Oclgrind under the model of docs/profiling.md. None of it is a time.
#pragma once

#include "core/model/run.h"

namespace kiln {

/// The counts are for the whole launch.
struct LineProfile {
    enum class Trouble { None, Coalescing, BankConflicts, Divergence };

    Place place;
    QString source; ///< The line's text, without its indent.
    qint64 executions = 0;
    qint64 globalBytes = 0;
    qint64 localBytes = 0;
    std::optional<double> coalescing;    ///< Of a line that reaches a buffer.
    std::optional<qint64> bankConflicts; ///< Of a line that reaches local memory.
    double activeLanes = 1;

    double waste = 0;                ///< The points by which lines are ranked.
    Trouble trouble = Trouble::None; ///< What has most of them.
    QString advice;
};

struct Profile {
    RunResult run; ///< Its diagnostics say why there are no lines, if there are none.
    int lanes = 0;
    QList<qint64> local;
    qint64 groups = 0;
    qint64 sampledGroups = 0; ///< With lines and none of these, the counts are those of a part of one group.
    QList<LineProfile> lines; ///< The worst first.
    QStringList notes;        ///< What one must know to read the counts rightly.

    double waste() const;
    /// It has no waste, and is whole enough for that to mean something.
    bool isClean() const { return sampledGroups > 0 && run.status == Status::Success && waste() <= 0; }
};

} // namespace kiln
