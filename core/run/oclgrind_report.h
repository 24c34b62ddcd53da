// Oclgrind writes a paragraph to stderr for each fault of each work-item, and Kiln's plugin adds the elements. This
// reads both into one finding for each kind of fault and place.
#pragma once

#include "core/model/diagnostic.h"
#include "core/protocol/captured_text.h"

#include <QStringList>

namespace kiln {

/// Where a work-item stood. A race has two of these, and so has a divergence.
struct Sighting {
    Place place; ///< As Oclgrind names it.
    QString snippet;
    QString instruction;
    QList<qint64> item; ///< Empty for a whole work-group.
};

struct Finding {
    QString title; ///< Oclgrind's, without the address.
    QString detail;
    bool isFatal = false; ///< The kernel did not run to its end.
    QList<Sighting> sightings;
    QList<qint64> group; ///< Of a fault of a whole work-group, where the plugin tells it.
    QList<qint64> firstOfGroup;
    std::optional<ElementAccess> access;
    bool isOfArray = true;
    qint64 count = 1;

    bool isRace() const { return title.contains("data race"); }
};

struct OclgrindReport {
    QList<Finding> findings;
    QStringList otherLines; ///< What is part of no finding.
    bool isCut = false;     ///< There may be more findings, and the counts are lower bounds.
    bool namesElements = false;
};

/// `records` is the plugin's findingsFile, or empty.
OclgrindReport readOclgrindReport(const CapturedText &errors, const CapturedText &records);

} // namespace kiln
