#include "ui/workspace/open_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>

namespace kiln::ui {

template <typename T>
QFuture<T> OpenFile::inTurn(std::function<QFuture<T>()> operation)
{
    while (!m_lastOperation.isFinished())
        co_await m_lastOperation;
    const QFuture<T> running = operation();
    m_lastOperation = QFuture<void>(running);
    co_return co_await running;
}

QFuture<Expected<>> OpenFile::load()
{
    return inTurn<Expected<>>([this] { return loadNow(); });
}

QFuture<void> OpenFile::checkDisk()
{
    return inTurn<void>([this] { return checkNow(); });
}

QFuture<Expected<bool>> OpenFile::save()
{
    return inTurn<Expected<bool>>([this] { return saveNow(m_path, false); });
}

QFuture<Expected<bool>> OpenFile::saveAs(QString path)
{
    return inTurn<Expected<bool>>([this, path] { return saveNow(path, path != m_path); });
}

QFuture<void> OpenFile::followTo(const QString &path)
{
    return inTurn<void>([this, path] {
        m_path = path;
        emit stateChanged();
        return checkNow();
    });
}

QFuture<Expected<QString>> OpenFile::takeTheirs()
{
    return inTurn<Expected<QString>>([this] { return takeTheirsNow(); });
}

QFuture<Expected<QString>> OpenFile::keepMine()
{
    return inTurn<Expected<QString>>([this] { return keepMineNow(); });
}

QFuture<void> OpenFile::resumeFrom(const DiskRecord &seen, bool isEdited)
{
    m_seen = seen;
    if (isEdited)
        markModified();
    else
        draftFor(m_path).markSaved();
    return checkDisk();
}

QFuture<Expected<>> OpenFile::loadNow()
{
    const QByteArray before = bytes();
    const auto read = [path = m_path] { return readFile(path, limits::sourceBytes); };
    const Expected<QByteArray> found = co_await inBackground(read);
    if (!found)
        co_return failure(found.error());
    Expected<> adopted = failure({});
    if (bytes() == before)
        adopted = co_await adopt(*found);
    if (adopted)
        setSeen(*found);
    else if (adopted.error().isEmpty())
        co_return failure(subst(Tr::tr("%1 was not reloaded, because you edited it meanwhile."), fileNameOf(m_path)));
    co_return adopted;
}

QFuture<void> OpenFile::checkNow()
{
    if (m_path.isEmpty())
        co_return;
    const auto look = [path = m_path] {
        const Expected<DiskContents> found = contentsOnDisk(path);
        return std::pair(found, found && *found ? DiskRecord(**found) : DiskRecord());
    };
    const std::pair<Expected<DiskContents>, DiskRecord> looked = co_await inBackground(look);
    const Expected<DiskContents> &found = looked.first;
    if (!found)
        enter(Disk::Changed, {}, found.error());
    else if (!*found)
        enter(m_seen == DiskRecord() || m_seen == DiskRecord::unknown() ? Disk::New : Disk::Gone);
    else if (looked.second == m_seen)
        enter(Disk::Same);
    else
        co_await meet(**found);
}

/// The file holds something that Kiln has not seen.
QFuture<void> OpenFile::meet(QByteArray theirs)
{
    Expected<> adopted = failure({});
    if (!hasEdits() || theirs == bytes())
        adopted = co_await adopt(theirs);
    if (adopted) {
        setSeen(theirs);
        co_return;
    }
    if (hasEdits())
        markModified();
    enter(Disk::Changed, theirs, adopted.error());
}

QFuture<Expected<bool>> OpenFile::saveNow(QString path, bool mayReplace)
{
    const Draft draft = draftFor(path);
    if (!draft.bytes)
        co_return failure(draft.bytes.error());
    const auto write = [path, mayReplace, text = *draft.bytes, seen = m_seen]() -> Expected<DiskContents> {
        // Its folder may have gone with it. That of a new path is more likely mistyped.
        if (!mayReplace)
            QDir().mkpath(folderOf(path));
        KILN_TRY(const DiskContents theirs, saveUnlessChanged(path, text, mayReplace ? DiskRecord() : seen));
        if (!theirs || !mayReplace)
            return theirs;
        KILN_CHECK(keepText(path, *theirs));
        return saveUnlessChanged(path, text, DiskRecord(*theirs));
    };
    const Expected<DiskContents> theirs = co_await inBackground(write);
    if (!theirs)
        co_return failure(theirs.error());
    if (!*theirs) {
        m_path = path;
        draft.markSaved();
        setSeen(*draft.bytes);
        co_return true;
    }
    if (mayReplace)
        co_return failure(subst(Tr::tr("%1 is not saved, because another program is writing it."), path));
    co_await meet(**theirs);
    co_return m_disk == Disk::Same;
}

QFuture<Expected<QString>> OpenFile::takeTheirsNow()
{
    const QByteArray mine = bytes();
    const auto keep = [path = m_path, mine] { return keepText(path, mine); };
    const Expected<QString> copy = co_await inBackground(keep);
    if (!copy)
        co_return copy;
    if (bytes() != mine)
        co_return co_await takeTheirsNow();
    const Expected<> loaded = co_await loadNow();
    co_return loaded ? copy : failure(loaded.error());
}

QFuture<Expected<QString>> OpenFile::keepMineNow()
{
    if (!m_theirs)
        co_return failure(m_trouble);
    const auto keep = [path = m_path, theirs = *m_theirs] { return keepText(path, theirs); };
    const Expected<QString> copy = co_await inBackground(keep);
    if (copy) {
        markModified();
        setSeen(*m_theirs);
    }
    co_return copy;
}

void OpenFile::setSeen(const QByteArray &contents)
{
    m_seen = DiskRecord(contents);
    m_disk = Disk::Same;
    m_theirs.reset();
    m_trouble.clear();
    emit stateChanged();
}

void OpenFile::enter(Disk disk, const DiskContents &theirs, const QString &trouble)
{
    if (std::tie(m_disk, m_theirs, m_trouble) == std::tie(disk, theirs, trouble))
        return;
    std::tie(m_disk, m_theirs, m_trouble) = std::tie(disk, theirs, trouble);
    emit stateChanged();
}

} // namespace kiln::ui
