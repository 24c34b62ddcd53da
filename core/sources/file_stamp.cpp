#include "core/sources/file_stamp.h"

#include "core/base/files.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTimeZone>

namespace kiln {

FileStamp::FileStamp(const QString &path) : FileStamp(path, QDateTime::currentMSecsSinceEpoch()) {}

FileStamp::FileStamp(const QString &path, qint64 readAt)
{
    // A second change within one tick of the file system's clock leaves the times as they are.
    constexpr qint64 tickMs = 20;
    const QFileInfo file(path);
    const qint64 changed = file.metadataChangeTime(QTimeZone::UTC).toMSecsSinceEpoch();
    if (changed < readAt - tickMs || changed > QDateTime::currentMSecsSinceEpoch() + tickMs)
        m_stamp = stampOf(file);
}

bool FileStamp::matches(const QString &path) const
{
    return m_stamp == stampOf(QFileInfo(path));
}

} // namespace kiln
