#pragma once

#include "core/base/path_style.h"
#include "core/compare/listing.h"

#include <QJsonObject>

namespace kiln {

QJsonObject toJson(const Listing &listing, const Device &device, const PathStyle &paths);

/// For a terminal: a heading, and the lines with their place in the margin wherever it changes.
QString describeListing(const Listing &listing, const Device &device, const PathStyle &paths);

} // namespace kiln
