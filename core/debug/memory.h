// Memory as it was at any time of a record. No query depends on more than the logarithm of the record's length.
#pragma once

#include "core/debug/record_data.h"
#include "core/debug/values.h"

namespace kiln::debug {

Location locationOf(const RecordData &data, const MemoryAccess &access);
bool isInside(const RecordData &data, const Location &location);

/// The writes before `time` that can still show in the location, the oldest first.
std::vector<Time> writesOver(const RecordData &data, const Location &location, Time time);

/// A write from `from` up to `to` that touches the location and that `accepts` takes.
std::optional<Time> findWrite(const RecordData &data, const Location &location, Time from, Time to,
                              const std::function<bool(const MemoryAccess &)> &accepts);

struct Contents {
    QByteArray bytes;
    std::vector<Value::State> states; ///< Of each byte.

    /// Known only if all of these bytes are.
    Value::State stateOf(qint64 offset, qint64 size) const;
};

Contents contentsOf(const RecordData &data, const Location &location, Time time);

/// The stretch of time between two barriers, or a barrier and an end of the record, by the number of those before it.
std::pair<Time, Time> timesOfPhase(const RecordData &data, int phase);

} // namespace kiln::debug
