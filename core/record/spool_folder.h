#pragma once

#include "core/base/expected.h"

#include <QLockFile>
#include <QStringList>

#include <memory>

namespace kiln {

/// A spool's place on disk, which is this process's for as long as the object lives. It lies hidden in the output
/// folder, so that its data can become the projects' without a copy. Call the functions off the UI thread.
class SpoolFolder {
public:
    static Expected<std::shared_ptr<SpoolFolder>> create(const QString &output);
    static Expected<std::shared_ptr<SpoolFolder>> adopt(const QString &path);
    /// The spools in the folder that no running Kiln has.
    static QStringList abandonedIn(const QString &output);

    explicit SpoolFolder(const QString &path);

    QString path() const { return m_path; }
    /// Frees the room that was held back, so that the projects fit on a disk that the application has filled.
    void releaseReserve() const;
    void remove();

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace kiln
