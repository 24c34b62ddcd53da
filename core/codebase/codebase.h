#pragma once

#include "core/folder/folder.h"
#include "core/model/build.h"

namespace kiln {

struct CodeProgram {
    BuildRequest request;
    QStringList files;         ///< All that it reaches. Empty if that is not known yet.
    bool hasOwnSetUp = true;   ///< Its launches and options are in a project file, or in the window.
    bool mayReachMore = false; ///< Some of its includes lead nowhere that is known.
};

/// A snapshot of what a search or a renaming spans: a folder, the open programs, or both.
struct Codebase {
    QStringList files;
    QList<CodeProgram> programs;       ///< The one in front first.
    UnsavedFiles texts;                ///< Of the open files.
    QHash<QString, QString> encodings; ///< Of those of them whose bytes reach a compiler as other than UTF-8.
};

/// With the files of every program, which are among `files` too, each under one name. It reads the disk, so call it off
/// the UI thread.
Codebase withReachedFiles(Codebase codebase);

/// Adds the folder's files, and those of its programs that the codebase does not have yet.
void addFolder(Codebase &codebase, const Folder &folder, const Device &device);

/// Those that a program reaches, or that are sources or headers by their names.
QStringList codeFilesOf(const Codebase &codebase);

} // namespace kiln
