#pragma once

#include "core/base/latest.h"
#include "core/diagnostics/problems.h"
#include "ui/workspace/document.h"

#include <QMap>
#include <QSet>
#include <QTimer>

namespace kiln {
struct BuildResult;
struct FolderProgram;
} // namespace kiln

namespace kiln::ui {

class OpenFolder;
class Program;
class Workspace;

/// Builds the programs of the open folder, and keeps what was last said about each, be it open or not. Programs go by
/// their keyOf().
class FolderBuilds : public QObject {
    Q_OBJECT

public:
    /// Only the problems: the builds of a thousand programs would not fit into memory.
    struct Verdict {
        QMap<QString, DiagnosticReport> reports; ///< As a ProblemList has them.
        QList<Problem> problems;
        Revision revision = 0;
        QSet<QString> files; ///< That it was made from.

        qsizetype count(Severity severity) const;
    };

    enum class State { Unknown, Due, Outdated, Sound, Warned, Failed };

    /// An edit that reaches more programs than this starts no builds by itself.
    static constexpr qsizetype mostUnasked = 100;

    FolderBuilds(Workspace &workspace, OpenFolder &folder);
    ~FolderBuilds() override;

    /// On the ticked devices, with all cores. With a file, only the programs that reach it.
    QFuture<Expected<>> build(QString file = {});
    void clear();

    /// Null until somebody has looked at the program.
    const Verdict *verdictOf(const QString &key) const;
    /// Whether a file that it reaches has changed since its verdict.
    bool isOutdated(const FolderProgram &program) const;
    State stateOf(const FolderProgram &program) const;

    /// Gives a program that is opened its verdict, and from then on takes that from it.
    void follow(Program &program);
    /// Rebuilds, in the background, what the change has reached: slow programs only once it is on disk.
    void noteChange(const QString &path, bool isOnDisk);

signals:
    /// Any verdict, or what is due. It comes at most a few times a second.
    void changed();
    /// By build().
    void started();
    /// A saved change has reached more than mostUnasked programs.
    void tooManyReached(const QString &path, qsizetype programs);

private:
    void rebuildChanged();
    QFuture<bool> catchUp();
    QFuture<void> work(int lanes);
    QFuture<void> buildProgram(FolderProgram program, std::stop_token stop);
    void announce();

    Workspace &m_workspace;
    OpenFolder &m_folder;
    QHash<QString, Verdict> m_verdicts;
    QSet<QString> m_slow;

    QStringList m_queue;
    QSet<QString> m_due; ///< Those in the queue, and those under way.
    std::stop_source m_stop;
    bool m_isWorking = false;
    Latest m_works;

    QHash<QString, bool> m_changes; ///< Since the last pause, and whether they are on disk.
    QTimer m_pause;
    QTimer m_announcement;
};

} // namespace kiln::ui
