#pragma once

#include "ui/shell/save_commands.h"

namespace kiln::ui {

/// Opening and closing files and programs. A failure is shown as a notice, and a QFuture<bool> says whether the command
/// went through.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace &workspace, EditorTabs &editors, NoticeBar &notices, SaveCommands &saves);

    /// A folder, project files, sources and headers. Each source that no open program has becomes one of its own.
    QFuture<void> open(QStringList paths);
    /// As on a command line: the sources are one linked program.
    QFuture<void> openLinked(QStringList paths);
    QFuture<bool> openProject(QString path);
    /// In place of the one that is open.
    QFuture<bool> openFolder(QString path);
    /// A file of the open folder, which may be of any kind: only a kernel's source or project is a program.
    QFuture<void> openInFolder(Place place);
    /// Copies a folder of resources/examples to the user's data folder, where edits are kept, and opens it.
    QFuture<void> openExample(QString name);

    /// A program of its own.
    void newFile();
    /// One more source of the program in front.
    void newSource();

    QFuture<void> close(Document *document);
    /// The program in front, with its tabs.
    QFuture<void> closeProgram();
    /// The tabs and programs of this file or of those below this folder.
    QFuture<bool> closeAllAt(QString path);
    /// With its tabs and programs.
    QFuture<bool> closeFolder();

private:
    QFuture<void> openFile(QString path);
    void switchToProgramOf(const QString &path);
    void link(const QStringList &sources);
    QString freePath() const;

    Workspace &m_workspace;
    EditorTabs &m_editors;
    NoticeBar &m_notices;
    SaveCommands &m_saves;
};

} // namespace kiln::ui
