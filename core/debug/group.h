// The whole work-group at once. All of this is slow.
#pragma once

#include "core/debug/values.h"
#include "core/model/buffer.h"

#include <QBitArray>

namespace kiln::debug {

/// Where another work-item would be if the group ran in lockstep: in the same call and the same turn of each loop.
struct Counterpart {
    Moment moment;
    bool isOnSameLine = true; ///< Else it went another way, and `moment` is where it waits for the others.
};

/// For switching the work-item. Nothing if the record lacks that part of it.
std::optional<Counterpart> counterpartOf(const Record &record, Moment moment, int item);

struct ItemValue {
    std::optional<Counterpart> counterpart;
    int frame = 0; ///< Of the same function in the counterpart's own stack, which may be deeper or shallower.
    /// Nothing where the expression has no value, as for a variable of a branch that the work-item did not take.
    std::optional<Value> value;
};

/// One for each work-item, by its linear local id. It fails where evaluate() at `moment` does.
Expected<QList<ItemValue>> acrossGroup(const Record &record, Moment moment, const QString &expression, int frame = 0);

/// How the group parts at a line.
struct Branching {
    struct Way {
        Place next; ///< The next line of the same function or a caller; empty where the work-items end.
        QList<int> items;
    };

    QList<Way> ways;    ///< Of those that run the line together, in the order of the source.
    QList<int> absent;  ///< They do not run the line this time.
    QList<int> unknown; ///< The record lacks that part of them.
};

Branching branchingAt(const Record &record, Moment moment);

/// A variable or an argument in local memory.
struct LocalArray {
    Buffer buffer;     ///< An array of arrays has a shape, innermost extent first.
    QBitArray written; ///< For each element, whether anything has been written there yet.
    QBitArray changed; ///< The same since the barrier before.
    Location location; ///< Of the whole.
};

/// As the group left it when it met at one of Record::barriers() or, for their number, at the end of the record.
QList<LocalArray> localMemoryAt(const Record &record, int barrier);

/// The step that last wrote an element of that.
std::optional<Moment> writerOf(const Record &record, int barrier, const LocalArray &array, qint64 index);

} // namespace kiln::debug
