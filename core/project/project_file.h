// NAME.kiln.json, as docs/project-format.md describes it.
#pragma once

#include "core/model/project.h"

namespace kiln {

constexpr int projectFormat = 1;

/// A folder's options. It is read and written as a project with no sources, whose `unknown` has the key "exclude".
constexpr QLatin1StringView folderFileName("kiln-folder.json");
bool isFolderFile(const QString &path);

/// `path` is where the file lies, and anchors the paths in it. The files that it names need not exist.
Expected<Project> parseProject(const QString &path, const QByteArray &bytes);
Expected<Project> loadProject(const QString &path);

/// Keys stand in a fixed order and short lists on one line, so that a change makes a small diff.
QByteArray serializeProject(const Project &project);

/// The project as it must be to mean the same at another path: relative -I folders and launches' files follow.
Project relocated(Project project, const QString &path);

/// One project file, or loose sources and binaries. A relative -I of loose files starts at `folder`.
Expected<Project> projectOfInputs(const QStringList &inputs, const QString &folder);

} // namespace kiln
