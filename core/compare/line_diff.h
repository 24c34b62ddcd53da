#pragma once

#include <QStringList>

namespace kiln {

/// One row of two texts side by side. Lines count from 0, and -1 is a gap.
struct LinePair {
    qsizetype left = -1;
    qsizetype right = -1;
    bool differs = false;
};

/// Pairs the lines of two listings. The numbers that a compiler gives to values, registers and labels do not count:
/// one more instruction would otherwise change every line after it.
QList<LinePair> pairLines(const QStringList &left, const QStringList &right);

} // namespace kiln
