#pragma once

#include "core/model/project.h"

namespace kiln {

/// A lone source with the option sets and embedded headers of kiln-folder.json in place of its own.
Project withOptionsOfFolder(const Project &lone, const Project &settings);

/// Writes a program's embedded headers and option sets into the kiln-folder.json at `path`, which keeps its other sets
/// and keys. Paths inside the folder become relative. Call it off the UI thread.
Expected<> saveOptionsForFolder(const QString &path, const Project &program);

} // namespace kiln
