#pragma once

#include "core/model/diagnostic.h"

#include <QStringList>

namespace kiln {

/// The best of the paths for what was typed, best first: by the start of the file's name, by a part of it, and then by
/// letters in their order, in the name or else in the path from `folder` on. "blur:12:3" also names a place.
QList<Place> findFiles(const QStringList &paths, const QString &folder, const QString &typed, qsizetype most);

} // namespace kiln
