#pragma once

#include <QString>

namespace kiln {

/// The real path of a file or folder that comes with Kiln: beside the programs in a build folder, and in lib/kiln
/// once installed. Empty if this Kiln has none of that name.
QString installedFile(const QString &name);

} // namespace kiln
