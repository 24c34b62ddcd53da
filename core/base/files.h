#pragma once

#include "core/base/expected.h"

#include <QByteArray>

#include <functional>

class QFileInfo;
class QIODevice;

namespace kiln {

/// The whole file, or a message that names it. A file larger than `limit` bytes is refused unread.
Expected<QByteArray> readFile(const QString &path, qint64 limit);

/// Whether nobody may write the file. The superuser could, but whoever marked it meant it.
bool isReadOnly(const QString &path);

/// Replaces the file atomically: after a failure the old content is still there. A pipe or a device is written to.
Expected<> writeFile(const QString &path, QByteArrayView bytes);
/// The same, for contents that come in pieces.
Expected<> writeFileThrough(const QString &path, const std::function<void(QIODevice &)> &write);

/// The clean absolute form of `path`, which starts at `folder` (by default the current one) if it is relative.
QString absolutePath(const QString &path, const QString &folder = {});

QString folderOf(const QString &path);
QString fileNameOf(const QString &path);

/// Whether the path lies below the folder. Both are clean and absolute.
bool isBelow(const QString &path, const QString &folder);
/// The path from the folder on, if it lies below it; else all of it.
QString pathWithin(const QString &path, const QString &folder);

/// It changes when the file is written. Empty if there is no file.
QString stampOf(const QFileInfo &file);

/// Such as "1.5 MiB".
QString sizeText(qint64 bytes);

} // namespace kiln
