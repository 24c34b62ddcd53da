// Makes a source self-contained by collecting every header that it reaches.
//
// Only the file that an include name leads to travels to the worker, so the order of docs/headers.md holds on every
// driver, whatever its own would be.
#pragma once

#include "core/protocol/build_job.h"

namespace kiln {

struct GatheredUnit {
    Unit unit;
    QStringList notes;
    QList<Diagnostic> warnings;
    std::optional<Diagnostic> error; ///< An include cycle, or nesting past the limit.
    bool cacheable = true;           ///< False where the result could depend on something that is not in `unit`.
    /// The include names that an embedded header takes from a file under -I.
    QStringList shadowed;
    /// False where a macro names a header that cannot be told, so that the unit has all that is in reach.
    bool knowsAllNames = true;
    /// The paths that were read, listed or looked for. While those stay as they are, so does the result.
    QStringList consulted;
};

/// Reads files, so call it off the UI thread. `options` are the compile options, with device macros expanded.
/// Fails for a file that is missing, binary or too large. A missing #include is left for the driver to report.
Expected<GatheredUnit> gatherUnit(const QString &source, const Project &project, const QString &options,
                                  const UnsavedFiles &unsaved);

} // namespace kiln
