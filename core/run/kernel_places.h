#pragma once

#include "core/model/build.h"

namespace kiln {

/// The build's kernels. Where the driver told all and so no source was parsed, a kernel has no place yet, and gets
/// that of the last "void NAME(" in the text, since a definition follows its declarations.
QList<Kernel> kernelsWithPlaces(const BuildResult &build);

} // namespace kiln
