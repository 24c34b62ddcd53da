// Moving through one work-item's steps, either way.
#pragma once

#include "core/debug/record.h"

#include <stop_token>

namespace kiln::debug {

enum class Direction { Forward, Backward };

enum class Stride {
    Into,      ///< The next step, in whichever function.
    Over,      ///< The next line of this function or of a caller.
    Out,       ///< The caller, after the call or before it.
    ToBarrier, ///< The next line at which the work-item waits for its group.
    Continue,  ///< Up to a breakpoint or a fault.
};

struct Breakpoint {
    Place place;
    QString condition; ///< Empty for none.
};

struct Stop {
    enum class Reason {
        Arrived,
        Breakpoint,
        BadCondition, ///< At a breakpoint whose condition has no value there.
        Fault,
        Start,       ///< There is nothing before the first step.
        End,         ///< The work-item has ended.
        EndOfRecord, ///< The work-item goes on, but the record does not.
        Cancelled,   ///< The moment is the one that it started from.
    };

    Moment moment;
    Reason reason = Reason::Arrived;
    QString message; ///< A sentence for the user; empty for Arrived, Breakpoint and Cancelled.
};

/// A breakpoint or a fault on the way stops it early. It takes as long as the steps that it passes, so all but Into
/// can be slow.
Stop step(const Record &record, Moment from, Stride stride, Direction direction,
          const QList<Breakpoint> &breakpoints = {}, const std::stop_token &stop = {});

/// To the next time that the work-item begins that line. Slow.
Stop runTo(const Record &record, Moment from, const Place &place, Direction direction,
           const QList<Breakpoint> &breakpoints = {}, const std::stop_token &stop = {});

/// Where to begin: at the work-item's first breakpoint, else at the first that another of the group reaches, else at
/// its first step. Slow.
Stop firstStop(const Record &record, int item, const QList<Breakpoint> &breakpoints, const std::stop_token &stop = {});

/// Each time that the work-item begins that line. Slow.
QList<Moment> passesOf(const Record &record, int item, const Place &place);

} // namespace kiln::debug
