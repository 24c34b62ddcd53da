// A struct's layout as the rows of a table, for the window, the command line and the check on a device.
#pragma once

#include "core/model/kernel.h"

namespace kiln {

struct LayoutRow {
    QString path; ///< From the outermost struct, such as "corners[0].x". Empty for padding and anonymous members.
    QString name; ///< The last part of that.
    QString type; ///< Empty for padding.
    int depth = 0;
    qint64 offset = 0; ///< From the start of the outermost struct.
    qint64 size = 0;
    bool isLeaf = true;

    bool isPadding() const { return type.isEmpty(); }
};

/// Each field before its own fields, with the gaps between them. An array of structs shows its first element.
QList<LayoutRow> layoutRows(const DataType &record);

/// Such as "float3 at", or a word for padding.
QString labelOf(const LayoutRow &row);

/// The bytes that belong to no field. The fourth lane of a three-lane vector counts as part of that vector.
qint64 paddingOf(const DataType &type);

/// The struct or union that the argument passes or points to; null if it is something else.
const DataType *recordOf(const Argument &argument);

/// What an array, or an array of arrays, is made of; any other type itself.
const DataType &innermostElement(const DataType &type);

qint64 alignedUp(qint64 offset, qint64 alignment);

} // namespace kiln
