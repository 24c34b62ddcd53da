// What one work-group did on Oclgrind, line by line. A record never changes, so any number of threads may read it, and
// every function in this folder that takes one may be called on any thread. Those that say "slow" can look at the whole
// record: the window calls them in the background.
#pragma once

#include "core/model/diagnostic.h"

#include <QStringList>

#include <array>
#include <memory>
#include <optional>

namespace kiln::debug {

/// Of a work-item or a work-group, or their number along each axis.
using Id = std::array<qint64, 3>;

/// Such as "(7,0,0)".
QString idText(const Id &id);

/// A work-item that is about to run a line. Oclgrind runs the work-items one after another, each up to its next
/// barrier, and shared memory at a moment is what that order had made of it.
struct Moment {
    int item = 0; ///< Its linear local id.
    int step = 0; ///< Below Record::stepCount().

    bool operator==(const Moment &) const = default;
};

/// A function that is under way.
struct Frame {
    QString function;
    Place place; ///< The line that is about to run or, in a caller, that of the call. It has no column.
};

/// What Oclgrind objected to, such as an access outside a buffer. It leaves that access out, and goes on.
struct Fault {
    Moment moment; ///< Before the line that does it.
    QString message;
};

/// One time that the whole group met.
struct Barrier {
    Place place;
    int pass = 1; ///< How often the group has met at this line, with this time.
};

struct RecordData;

class Record {
public:
    explicit Record(std::shared_ptr<const RecordData> data) : m_data(std::move(data)) {}

    QString kernel() const;
    Id group() const;
    Id groupCount() const;
    Id localSize() const;
    /// Whether the groups before this one ran too, or there are none. Else global memory lacks what they write.
    bool followsEarlierGroups() const;
    /// The group used atomics on global memory, and there are other groups, so what it saw may depend on those.
    bool dependsOnOtherGroups() const;

    int itemCount() const;
    Id localId(int item) const;
    Id globalId(int item) const;
    /// Nothing for a work-item of another group.
    std::optional<int> itemWith(const Id &globalId) const;

    /// A step is a statement, or several on one line, or one turn of a loop that fits on a line. A line that calls a
    /// function has another step after the return. 0 for a work-item that a partial record did not reach.
    int stepCount(int item) const;
    /// Whether the record has all of the work-item's steps.
    bool isComplete(int item) const;
    bool isComplete() const;
    /// The last step that was recorded or, in a partial record, that of a work-item which had not ended.
    Moment lastMoment() const;

    Place placeAt(Moment moment) const;
    /// The innermost first. Other functions take an index into this as `frame`.
    QList<Frame> stackAt(Moment moment) const;
    /// How often the work-item has begun this line, with this time. Slow.
    int passAt(Moment moment) const;

    /// Where a breakpoint on this line takes effect: at the start of its statement, or at the next line with code in
    /// the same function. Nothing if the kernel cannot reach such a line.
    std::optional<Place> lineWithCode(const Place &place) const;
    /// The user's files that have code of the kernel.
    QStringList files() const;

    /// In Oclgrind's order, and at most one for each work-item and line.
    const QList<Fault> &faults() const;
    const QList<Barrier> &barriers() const;
    /// How many of barriers() the work-item has passed.
    int barriersBefore(Moment moment) const;
    /// The work-item at the line of one of barriers(). Nothing if it was not there, or the record lacks that part.
    std::optional<Moment> momentAtBarrier(int item, int barrier) const;

    qint64 instructionCount() const;
    qint64 bytesInMemory() const;

    /// For this folder alone.
    const RecordData &data() const { return *m_data; }

private:
    std::shared_ptr<const RecordData> m_data;
};

} // namespace kiln::debug
