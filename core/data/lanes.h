// An element of any type as a flat list of its numbers. Whatever lies between them is padding.
#pragma once

#include "core/data/number.h"

#include <QStringList>

namespace kiln {

struct Lane {
    Scalar scalar = Scalar::UChar;
    qint64 offset = 0;

    Number in(const char *element) const { return loadNumber(scalar, element + offset); }
    QString textIn(const char *element) const { return numberText(scalar, in(element)); }
    bool operator==(const Lane &) const = default;
};

/// A type may be this large. It bounds the number of lanes, and so the memory that they take.
constexpr qint64 largestElement = qint64(4) << 20;

/// In the order of memory. A union stands for its largest member.
QList<Lane> lanesOf(const DataType &type);

/// For each lane, such as "position.x" or "weights[2]". That of a scalar is empty.
QStringList laneNames(const DataType &type);

/// The members that lanesOf() looks at.
std::vector<DataType> storedMembers(const DataType &record);

/// Whether sizes and offsets agree with each other, so that every lane lies inside an element.
bool isSoundLayout(const DataType &type);

} // namespace kiln
