#pragma once

#include "core/debug/bookmark.h"
#include "core/debug/group.h"
#include "core/debug/stepping.h"

namespace kiln::ui {

/// A moment that the user has come to, and what there is to say about the way there.
struct Visit {
    debug::Moment moment;
    QString remark;
    Severity severity = Severity::Note;
    bool needsAnotherRecord = false; ///< The record lacks that part of the work-item.
};

// Each of these may be slow.

Visit visitOf(const debug::Stop &stop);
/// Of the next time that the work-item begins that line. It stays where it is if there is none.
Visit visitOfLine(const debug::Record &record, debug::Moment from, const Place &place, debug::Direction direction,
                  const QList<debug::Breakpoint> &breakpoints, const std::stop_token &stop);
/// Of the step that made a value, which is seen at `from`. That is looked up unless it is given.
Visit visitOfWrite(const debug::Record &record, debug::Moment from, const debug::Value &value,
                   std::optional<debug::Write> write = {});
/// The same for an element of local memory as it was at a barrier.
Visit visitOfWrite(const debug::Record &record, debug::Moment from, int barrier, const debug::LocalArray &array,
                   qint64 index);
/// Of another work-item, where it is when this one is at `from`.
Visit visitOfItem(const debug::Record &record, debug::Moment from, int item);

} // namespace kiln::ui
