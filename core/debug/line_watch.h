// Watches at one line, for every time that any work-item of the group runs it: what a printf there would print.
#pragma once

#include "core/debug/values.h"

namespace kiln::debug {

struct LineWatch {
    Place place;
    QStringList watches; ///< With none, all variables.
    QString condition;   ///< Empty for none.
};

struct WatchedPass {
    Moment moment;
    int pass = 1;
    QList<Value> values; ///< Where a watch has no value this time, its `text` says why.
};

struct WatchedPasses {
    QList<WatchedPass> passes; ///< By work-item, then in order.
    bool isCut = false;
};

/// At most `most` of them. It fails for a line without code, and for a watch or a condition that never has a value.
/// Slow.
Expected<WatchedPasses> watchLine(const Record &record, const LineWatch &watch, qint64 most);

} // namespace kiln::debug
