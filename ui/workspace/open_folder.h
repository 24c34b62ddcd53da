#pragma once

#include "core/folder/folder.h"
#include "ui/workspace/folder_builds.h"

namespace kiln::ui {

class Program;
class Workspace;

/// The folder that the user works in, if any, kept in step with the disk. Its programs are plain values: one becomes a
/// Program of the workspace only when it is opened.
class OpenFolder : public QObject {
    Q_OBJECT

public:
    explicit OpenFolder(Workspace &workspace);
    ~OpenFolder() override;

    /// Ends as soon as the files are listed. The programs follow.
    QFuture<Expected<>> open(QString path);
    void close();
    /// Looks at the disk now, and ends when contents() has all that it found.
    QFuture<void> refresh();

    bool isOpen() const { return !m_contents.path.isEmpty(); }
    /// Whether the programs are known.
    bool isMapped() const { return m_isMapped; }
    bool contains(const QString &path) const;
    const Folder &contents() const { return m_contents; }
    /// Why the folder or its options cannot be read at present.
    QString trouble() const { return m_lookFailure.isEmpty() ? m_contents.trouble : m_lookFailure; }

    /// The options that lone sources get. They never have an unapproved flag.
    Project settings() const;
    QStringList unapprovedFlags() const;
    void approveFlags(const QStringList &flags);
    /// Makes a program's options those of the folder, on disk.
    QFuture<Expected<>> adoptOptionsOf(Project program);

    /// The open program, else one that is as it would be if it were opened, and is in no list.
    std::shared_ptr<Program> programFor(const FolderProgram &program) const;
    BuildRequest requestFor(const FolderProgram &program, const Device &device) const;

    FolderBuilds &builds() { return m_builds; }

signals:
    /// Anything about contents() or trouble().
    void changed();
    /// The folder is another, or settings() or unapprovedFlags() are.
    void settingsChanged();
    /// A source, header or project, or kiln-folder.json, was written, made or deleted.
    void fileChanged(const QString &path);

private:
    QFuture<void> look();
    QFuture<void> map(FolderListing listing, bool isFirst);
    void take(const Folder &contents);

    Workspace &m_workspace;
    Folder m_contents;
    FolderListing m_listed; ///< At the last look.
    bool m_isMapped = false;
    QString m_lookFailure;
    QStringList m_allowedFlags;
    std::shared_ptr<ScannedFiles> m_scanned;
    std::stop_source m_closing;
    Latest m_openings;
    QFuture<void> m_look = QtFuture::makeReadyVoidFuture();
    QTimer m_nextLook;
    FolderBuilds m_builds;
};

} // namespace kiln::ui
