#pragma once

#include "core/data/difference.h"
#include "core/data/lanes.h"

#include <QBitArray>

namespace kiln::ui {

/// A buffer to look at, and perhaps another one to hold it against.
struct ShownBuffer {
    Buffer buffer;
    std::optional<Buffer> reference; ///< It counts only if it has the buffer's size.
    Tolerance tolerance;
    QString referenceTitle; ///< Such as "Expected".
    QBitArray absent;       ///< Empty, or set for each element that has no value.
    QBitArray highlighted;  ///< The same, for those that stand out in a table.
    QStringList labels;     ///< Empty, or what to call each element in place of its index.
    QString legend;         ///< For numbers that are no quantities: what they mean, in place of their statistics.

    bool has(qint64 index) const { return index < buffer.count() && (absent.isEmpty() || !absent.testBit(index)); }
    /// The elements that have a value, in one row.
    Buffer present() const;

    bool hasReference() const
    {
        return reference && reference->type.size == buffer.type.size && reference->count() == buffer.count();
    }

    bool differsAt(qint64 index, const Lane &lane) const
    {
        return hasReference() && has(index) &&
               !isWithin(tolerance, lane.scalar, lane.in(reference->element(index)), lane.in(buffer.element(index)));
    }

    /// For each lane: its name, or the letter of an image's channel.
    QStringList fieldNames() const
    {
        return buffer.format ? buffer.format->letters().split("", Qt::SkipEmptyParts) : laneNames(buffer.type);
    }

    /// Such as "[70] (6, 1) = 0.5, 1", with the reference's numbers where they differ.
    QString describe(qint64 index) const;

    /// Such as "6, 1" for data of two or three dimensions; else empty.
    QString coordinatesOf(qint64 index) const;

    /// Of "70" or "6, 1"; -1 if there is no such element.
    qint64 indexOf(const QString &text) const;
};

} // namespace kiln::ui
