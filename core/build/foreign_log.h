#pragma once

#include "core/diagnostics/log_parser.h"

namespace kiln {

/// For a log that was written elsewhere about the project's first source. The files need not exist here, though
/// those that do make the map better. Reads files, so call it off the UI thread.
SourceMap sourceMapFor(const Project &project, const QString &options, const UnsavedFiles &unsaved);

} // namespace kiln
