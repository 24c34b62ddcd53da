// Turns logs and printed text into the rows of a LogView. They can be long: call these off the UI thread.
#pragma once

#include "core/diagnostics/source_map.h"
#include "core/model/build.h"

namespace kiln::ui {

struct LogRow {
    enum class Kind { Text, Heading, Remark };
    QString text;
    Kind kind = Kind::Text;
    Place place;       ///< Where a click leads.
    QString untouched; ///< As the driver wrote it, if `text` has the user's names for the files in its place.
};

/// Kiln's notes, and then each stage's log, with the user's files in place of the copies that the driver saw.
QList<LogRow> logRowsOf(const BuildResult &result);

/// What a kernel printed, as far as a view can take it.
QList<LogRow> printedRowsOf(const QString &text, bool isCut);

} // namespace kiln::ui
