// For the fuzzer, and for the test that damages a real record.
#pragma once

#include "core/debug/bookmark.h"
#include "core/debug/group.h"
#include "core/debug/record_reader.h"
#include "core/debug/stepping.h"

namespace kiln::test {

/// As if all of its code were in one file.
inline Expected<debug::Record> readLoneRecord(const QByteArray &answer)
{
    return debug::readRecord(answer, {.resolve = [](const Place &place) { return Place{"/k.cl", place.line}; }});
}

/// Asks what a window would, at some of the steps. False if the reader refuses the record.
inline bool readAndBrowseRecord(const QByteArray &answer)
{
    const Expected<debug::Record> read = readLoneRecord(answer);
    if (!read)
        return false;
    const debug::Record &record = *read;
    const int item = record.lastMoment().item;
    for (debug::Moment at{item, record.stepCount(item) - 1}; at.step >= 0; at.step -= 1 + at.step / 3) {
        for (const debug::Value &value : debug::variablesAt(record, at)) {
            debug::childrenOf(record, at, value, 0, 2);
            debug::lastWriteOf(record, at, value);
        }
        debug::changesAt(record, at);
        debug::readsAt(record, at);
        debug::branchingAt(record, at);
        debug::step(record, at, debug::Stride::Out, debug::Direction::Backward);
        debug::momentOf(record, debug::bookmarkOf(record, at));
    }
    debug::localMemoryAt(record, 1);
    return true;
}

} // namespace kiln::test
