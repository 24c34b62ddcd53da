// Values across a work-group as buffers in the group's shape, for whatever shows or saves buffers. All of this is slow.
#pragma once

#include "core/debug/group.h"

namespace kiln::debug {

/// An element for each work-item.
struct GroupColumn {
    Buffer buffer;
    QBitArray absent; ///< Set where a work-item has no value, or only a part of one.
};

/// Named by the expression. Of a pointer, it has the index in the buffer or array that it points into.
Expected<GroupColumn> columnOf(const Record &record, Moment moment, const QString &expression, int frame = 0);

/// The line that each work-item runs after this one: 0 where it ends, and absent where it does not run this one.
GroupColumn nextLinesOf(const Record &record, Moment moment, const QString &name);

/// The variables in scope of which each work-item has its own, without pointers.
QStringList variablesOfItems(const Record &record, Moment moment, int frame = 0);

} // namespace kiln::debug
