#pragma once

#include "core/base/async.h"
#include "core/base/disk_record.h"

namespace kiln::ui {

/// A file that the user edits in Kiln, a source or a project, with the one record of what it held on disk. Every save
/// holds that record against the disk first; a watcher only makes the notice come earlier.
///
/// It reads and writes on the thread pool, one operation after the other.
class OpenFile : public QObject {
    Q_OBJECT

public:
    enum class Disk {
        New,     ///< It was never saved.
        Same,    ///< The file is as Kiln last saw it.
        Gone,    ///< The file is not there, and may come back.
        Changed, ///< The file holds something else, which cannot simply be reloaded. The user must choose.
    };

    OpenFile(QString path, QObject *parent) : QObject(parent), m_path(std::move(path)) {}

    QString path() const { return m_path; }
    Disk disk() const { return m_disk; }
    const DiskRecord &seen() const { return m_seen; }
    /// With Changed: what the file held at the last look, and why that cannot be opened, if it cannot.
    const DiskContents &theirs() const { return m_theirs; }
    QString trouble() const { return m_trouble; }

    virtual bool isModified() const = 0;
    /// Whether it is modified in a way that must not simply give way to the file.
    virtual bool hasEdits() const { return isModified(); }
    /// Whether the text would be gone with the window.
    bool isUnsaved() const
    {
        return !m_path.isEmpty() && (isModified() || m_disk == Disk::New || m_disk == Disk::Gone);
    }
    /// What a save would write or, where its encoding cannot hold the text, UTF-8.
    virtual QByteArray bytes() const = 0;

    /// Replaces the text by the file's, edits too.
    QFuture<Expected<>> load();
    /// Reloads a changed file if there are no edits, and else only takes note.
    QFuture<void> checkDisk();
    /// False if the file has changed: nothing is written then, and disk() is Changed. After a failure the file and the
    /// edits are as they were.
    QFuture<Expected<bool>> save();
    /// Moves to a path that the user has chosen. A text that is replaced there is kept.
    QFuture<Expected<bool>> saveAs(QString path);

    /// The file has been renamed.
    QFuture<void> followTo(const QString &path);

    // The two ways out of Changed. Each keeps the text that gives way, and returns the path of that copy.
    QFuture<Expected<QString>> takeTheirs();
    /// The next save may replace what theirs() had.
    QFuture<Expected<QString>> keepMine();

    /// For a text from before a crash, which was or started from `seen`.
    QFuture<void> resumeFrom(const DiskRecord &seen, bool isEdited);

signals:
    /// The path, the format, disk(), or one of the is…() answers.
    void stateChanged();

protected:
    /// The present text, on its way to the disk.
    struct Draft {
        Expected<QByteArray> bytes;
        std::function<void()> markSaved; ///< Edits made since stay unsaved.
    };

    virtual Draft draftFor(const QString &path) = 0;
    /// Takes these bytes as the saved text. Fails, with an empty message, if the user edits before it is done.
    virtual QFuture<Expected<>> adopt(QByteArray bytes) = 0;
    /// For good: no number of undos leads back to what is on disk.
    virtual void markModified() = 0;

    /// The file holds these bytes, and so did the text.
    void setSeen(const QByteArray &contents);

private:
    template <typename T>
    QFuture<T> inTurn(std::function<QFuture<T>()> operation);

    QFuture<Expected<>> loadNow();
    QFuture<void> checkNow();
    QFuture<Expected<bool>> saveNow(QString path, bool mayReplace);
    QFuture<Expected<QString>> takeTheirsNow();
    QFuture<Expected<QString>> keepMineNow();
    QFuture<void> meet(QByteArray theirs);
    void enter(Disk disk, const DiskContents &theirs = {}, const QString &trouble = {});

    QString m_path;
    DiskRecord m_seen;
    Disk m_disk = Disk::New;
    DiskContents m_theirs;
    QString m_trouble;
    QFuture<void> m_lastOperation = QtFuture::makeReadyVoidFuture();
};

} // namespace kiln::ui
