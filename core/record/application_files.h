#pragma once

#include <QHash>
#include <QStringList>

#include <mutex>

namespace kiln {

/// Finds an application's own files by their contents. Each folder is listed once. Use it off the UI thread, from any.
class ApplicationFiles {
public:
    /// The nearest file below one of the folders that has just these bytes; else empty. Hidden folders and recorded
    /// projects are passed over, and so is what lies beyond the first limits::folderEntries of a folder.
    QString find(const QByteArray &bytes, const QStringList &folders);

private:
    using PathsBySize = QHash<qint64, QStringList>;
    static PathsBySize list(const QString &top);

    std::mutex m_mutex;
    QHash<QString, PathsBySize> m_listed;
};

} // namespace kiln
