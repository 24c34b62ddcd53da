#pragma once

#include "app/cli/invocation.h"
#include "core/folder/folder.h"

namespace kiln::cli {

/// A folder as INPUT: its programs, and the work on each of them.
class FolderInput {
public:
    static QCommandLineOption flag();
    /// Nothing if the operands are files. It says on stderr what the folder's reading has passed over.
    static Expected<std::optional<FolderInput>> of(const Invocation &invocation);

    /// Those that --affected-by leaves.
    const QList<FolderProgram> &programs() const { return m_programs; }
    /// With the flags applied. The project has just the option sets that they choose.
    Expected<BuildRequest> requestOf(const FolderProgram &program) const;

    /// Starts `count` jobs, a few at a time, and calls `report` for each in their order. It stops early at Ctrl-C.
    static void work(Invocation &invocation, qsizetype count, const std::function<QFuture<void>(qsizetype)> &start,
                     const std::function<void(qsizetype)> &report);

    /// Adds the notes, and the first reason why a program was bad input.
    QJsonObject completed(QJsonObject document, const QStringList &badInputs) const;

private:
    explicit FolderInput(const Invocation &invocation) : m_invocation(&invocation) {}
    Expected<> read(const QString &path);
    void keepAffected(const Folder &folder);

    const Invocation *m_invocation;
    QList<FolderProgram> m_programs;
    QStringList m_notes;
};

} // namespace kiln::cli
