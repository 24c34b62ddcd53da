// Finding a moment in a record from something that was known before it was made. All of this is slow.
#pragma once

#include "core/debug/record.h"

namespace kiln::debug {

/// A moment in terms that outlast an edit.
struct Bookmark {
    Id item{}; ///< The global id.
    Place place;
    QString function;
    QString text;  ///< Of the line.
    QString above; ///< Of the nearest lines that are not blank, which tell where a line went that was itself edited.
    QString below;
    int pass = 1;
};

Bookmark bookmarkOf(const Record &record, Moment moment);

/// The same pass of the same line, wherever an edit has moved it, or else the nearest that the work-item runs. Nothing
/// if the record has no step of that work-item.
std::optional<Moment> momentOf(const Record &record, const Bookmark &bookmark);

/// The step at which the work-item of a finding of Check, or of its note, does what was found. Nothing if it does not
/// run that line in this record.
std::optional<Moment> momentOf(const Record &record, const Diagnostic &finding);

} // namespace kiln::debug
