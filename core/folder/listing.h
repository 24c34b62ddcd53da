// The files of a folder of kernels (docs/folders.md). These functions read the disk: call them off the UI thread.
#pragma once

#include "core/model/project.h"

#include <QHash>

namespace kiln {

/// A .cl or .clcpp file.
bool isKernelSource(const QString &path);
/// By its name, such as .h or .clh.
bool isKernelHeader(const QString &path);

struct FolderListing {
    QString path;
    /// What kiln-folder.json holds or, without one, would. If it cannot be read, `trouble` says why.
    Project settings;
    QString trouble;

    /// Absolute and sorted, without the hidden and the excluded.
    QStringList files;
    QStringList folders;
    QHash<QString, QString> stamps; ///< The stampOf() of each source, header and project.
    QStringList notes;              ///< On what was passed over, such as a loop of links.

    /// A source that no project lists, with the folder's options.
    Project loneProject(const QString &source) const;

    bool operator==(const FolderListing &) const = default;
};

/// It opens no file but kiln-folder.json. Fails quickly for a folder past the limits.
Expected<FolderListing> listFolder(const QString &path);

} // namespace kiln
