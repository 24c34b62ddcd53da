#include "core/base/files.h"

#include "core/base/tr.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>
#include <QTimeZone>

namespace kiln {
namespace {

QString missingFileMessage(const QFileInfo &file)
{
    for (const QString &name : file.dir().entryList(QDir::Files)) {
        if (name.compare(file.fileName(), Qt::CaseInsensitive) == 0)
            return subst(Tr::tr("%1: no such file. There is a %2, in another letter case."), file.filePath(), name);
    }
    return subst(Tr::tr("%1: no such file."), file.filePath());
}

} // namespace

Expected<QByteArray> readFile(const QString &path, qint64 limit)
{
    const QFileInfo info(path);
    if (!info.exists())
        return failure(missingFileMessage(info));
    if (info.isDir())
        return failure(subst(Tr::tr("%1 is a folder, not a file."), path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(subst(Tr::tr("%1 cannot be read: %2"), path, file.errorString()));

    // A pipe or a device has no size to ask for.
    QByteArray bytes;
    if (file.size() <= limit)
        bytes = info.isFile() ? file.readAll() : file.read(limit + 1);
    if (file.size() > limit || bytes.size() > limit)
        return failure(subst(Tr::tr("%1 is larger than %2, the limit for such a file."), path, sizeText(limit)));
    if (file.error() != QFile::NoError)
        return failure(subst(Tr::tr("%1 cannot be read: %2"), path, file.errorString()));
    return bytes;
}

bool isReadOnly(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
}

Expected<> writeFile(const QString &path, QByteArrayView bytes)
{
    return writeFileThrough(path, [bytes](QIODevice &file) { file.write(bytes.data(), bytes.size()); });
}

Expected<> writeFileThrough(const QString &path, const std::function<void(QIODevice &)> &write)
{
    const QFileInfo info(path);
    if (isReadOnly(path))
        return failure(subst(Tr::tr("%1 cannot be written: it is read-only."), path));

    // QSaveFile would put a plain file in the place of a pipe or, for the superuser, of /dev/null.
    const bool isStream = info.exists() && !info.isFile() && !info.isDir();
    QFile stream(path);
    QSaveFile replacement(path);
    QFileDevice &file = isStream ? static_cast<QFileDevice &>(stream) : replacement;
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.error() == QFile::NoError && file.flush() && (isStream || replacement.commit()))
            return {};
    }
    return failure(subst(Tr::tr("%1 cannot be written: %2"), path, file.errorString()));
}

QString absolutePath(const QString &path, const QString &folder)
{
    return QDir::cleanPath(QDir(folder).absoluteFilePath(path));
}

QString folderOf(const QString &path)
{
    return QFileInfo(path).path();
}

QString fileNameOf(const QString &path)
{
    return path.mid(path.lastIndexOf('/') + 1);
}

bool isBelow(const QString &path, const QString &folder)
{
    return folder.endsWith('/') ? path.startsWith(folder) : !folder.isEmpty() && path.startsWith(folder + '/');
}

QString pathWithin(const QString &path, const QString &folder)
{
    return isBelow(path, folder) ? path.sliced(folder.size() + (folder.endsWith('/') ? 0 : 1)) : path;
}

QString stampOf(const QFileInfo &file)
{
    if (!file.exists())
        return {};
    return subst("%1 %2 %3", file.size(), file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch(),
                 file.metadataChangeTime(QTimeZone::UTC).toMSecsSinceEpoch());
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

} // namespace kiln
