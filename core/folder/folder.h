#pragma once

#include "core/folder/include_map.h"
#include "core/folder/listing.h"

#include <stop_token>

namespace kiln {

/// A NAME.kiln.json, or a source that no project lists and no other file includes.
struct FolderProgram {
    Project project;   ///< A lone source's has the folder's options.
    QByteArray stored; ///< What the project's file held.
    QString trouble;   ///< Why that is no project, if it is none.
    Reach reach;       ///< Of all sources, with the project's file and its embedded headers.

    QString key() const { return keyOf(project); }
};

/// A folder as its programs. It goes by the files on disk.
struct Folder : FolderListing {
    QList<FolderProgram> programs; ///< Sorted by their keys.

    const FolderProgram *program(const QString &key) const;
    /// The indices of the programs that a change to this file may change. It may be gone, or kiln-folder.json.
    QList<qsizetype> programsReaching(const QString &file) const;
};

QString whyNoProgramsIn(const Folder &folder);

struct MappingOptions {
    /// Adds what a command line adds to each project, since that may lead to other headers.
    std::function<void(Project &)> extend = [](Project &) {};
    /// Gets how many of the listing's `stamps` are done. It is called on the thread that does the work.
    std::function<void(qsizetype)> progress = [](qsizetype) {};
    std::stop_token stop;
};

/// Reads the sources that `scanned` does not have yet: call it off the UI thread. After a stop it finds no programs.
Folder mapFolder(const FolderListing &listing, ScannedFiles &scanned, const MappingOptions &options = {});

} // namespace kiln
