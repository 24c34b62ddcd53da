// What a finished UseSearch means for references and for a renaming. These functions read files: call them off the UI
// thread.
#pragma once

#include "core/codebase/matches.h"
#include "core/codebase/use_search.h"

namespace kiln {

/// Why a renaming would be wrong.
struct Refusal {
    QString reason;
    Place place; ///< Where that shows, if anywhere.
};

/// Where the name is written, and where macros that hold it are used.
QList<FileMatches> referencesOf(const UseSearch &search);

/// What a renaming changes: where the name is written, and the launches and options that have it.
QList<FileMatches> previewOfRenaming(const UseSearch &search);

/// Whatever the new name.
std::optional<Refusal> obstacleToRenaming(const UseSearch &search);

/// `known` is what Clang has found of the new name, in the source where the search began.
std::optional<Refusal> clashOf(const UseSearch &search, const QString &name, const QList<NameUse> &known);

} // namespace kiln
