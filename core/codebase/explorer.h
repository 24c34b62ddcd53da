#pragma once

#include "core/assist/assistant.h"
#include "core/codebase/rename.h"

namespace kiln {

/// Answers the questions that span a codebase. Use it on the main thread, which it never blocks. It keeps the index up
/// to date, and has a helper of its own, so that the editor's questions never wait for it.
class Explorer : public QObject {
    Q_OBJECT
public:
    /// Runs on the main thread.
    using Progress = std::function<void(qsizetype done, qsizetype total)>;
    using Search = std::shared_ptr<const UseSearch>;

    /// Reads the files that have changed since the last call. After a stop, it has only those read so far.
    QFuture<SymbolIndex> index(Codebase codebase, std::stop_token stop = {}, Progress progress = {});

    /// Of the symbol whose name starts at `place`, in the codebase's first program. `progress` counts programs.
    QFuture<Expected<Search>> findUses(Codebase codebase, Place place, QString name, std::stop_token stop = {},
                                       Progress progress = {});

    /// Nothing if the symbol can have this name, and what the search has found is still all there is `now`.
    QFuture<std::optional<Refusal>> checkNewName(Search search, QString name, Codebase now);

private:
    QFuture<SymbolIndex> indexFiles(Codebase codebase, std::stop_token stop, Progress progress);

    Assistant m_assistant;
    QHash<QString, IndexEntry> m_entries;
};

} // namespace kiln
