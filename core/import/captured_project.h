#pragma once

#include "core/base/output_folder.h"
#include "core/import/capture.h"
#include "core/model/build.h"

namespace kiln {

/// A project that needs none of the other tool's files, before it is written.
struct CapturedProject {
    QString projectFile; ///< Among `files`.
    OutputFiles files;
    QStringList notes;
    QSet<QString> dataNames; ///< Those that are taken below "data".
};

/// Puts copies of the sources and of the headers that they reach into `made`. Returns the project that names those, as
/// if they lay in its own folder. This reads files: call it off the UI thread.
Expected<Project> copyProgram(Project original, const UnsavedFiles &unsaved, CapturedProject &made);

/// Its data files go into `made`, under names that are free there.
Launch launchOfCapture(const CapturedLaunch &captured, const Kernel &kernel, CapturedProject &made);

/// Without a kernel, the project has no launch. This reads files: call it off the UI thread.
Expected<CapturedProject> projectOfCapture(const Capture &capture, const std::optional<Kernel> &kernel);

} // namespace kiln
