#include "core/record/spool_folder.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QStorageInfo>
#include <QTemporaryDir>

namespace kiln {
namespace {

constexpr QLatin1StringView spoolPrefix(".kiln-spool-");
constexpr QLatin1StringView reserveFile("/reserve");

} // namespace

SpoolFolder::SpoolFolder(const QString &path) : m_path(path), m_lock(path + "/lock")
{
    m_lock.setStaleLockTime(0); // a recording may take days
}

Expected<std::shared_ptr<SpoolFolder>> SpoolFolder::create(const QString &output)
{
    if (!QDir().mkpath(output))
        return failure(subst(Tr::tr("The folder %1 cannot be made."), output));
    QTemporaryDir folder(output + '/' + spoolPrefix + "XXXXXX");
    if (!folder.isValid())
        return failure(subst(Tr::tr("%1 cannot be written: %2"), output, folder.errorString()));
    KILN_TRY(const auto spool, adopt(folder.path()));
    folder.setAutoRemove(false);
    // On a disk without even this much room, the recording gets what there is.
    if (QFile reserve(folder.path() + reserveFile); reserve.open(QIODevice::WriteOnly)) {
        const qint64 size = std::min(4 * limits::mebibyte, QStorageInfo(output).bytesAvailable() / 4);
        reserve.write(QByteArray(std::max<qint64>(size, 0), '\0'));
    }
    return spool;
}

Expected<std::shared_ptr<SpoolFolder>> SpoolFolder::adopt(const QString &path)
{
    const auto spool = std::make_shared<SpoolFolder>(path);
    if (spool->m_lock.tryLock())
        return spool;
    if (spool->m_lock.error() == QLockFile::LockFailedError)
        return failure(subst(Tr::tr("Another Kiln is at work in %1."), path));
    return failure(subst(Tr::tr("Nothing can be written in %1. Is the disk full?"), folderOf(path)));
}

QStringList SpoolFolder::abandonedIn(const QString &output)
{
    QStringList paths;
    for (const QFileInfo &entry :
         QDir(output).entryInfoList({spoolPrefix + QString("*")}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        SpoolFolder spool(entry.filePath());
        if (spool.m_lock.tryLock() || spool.m_lock.error() != QLockFile::LockFailedError)
            paths << entry.filePath();
    }
    return paths;
}

void SpoolFolder::releaseReserve() const
{
    QFile::remove(m_path + reserveFile);
}

void SpoolFolder::remove()
{
    m_lock.unlock();
    QDir(m_path).removeRecursively();
}

} // namespace kiln
