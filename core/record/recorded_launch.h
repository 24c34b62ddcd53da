#pragma once

#include "core/import/captured_project.h"
#include "core/record/spool_contents.h"

namespace kiln {

/// How a project names the folder of data that all projects of a recording share.
constexpr QLatin1StringView sharedDataPrefix("../data/");

/// The kernel's name and, from its second launch on, which one it is: "blur-2".
QString launchNameOf(const SpooledLaunch &launch);

/// Puts the data that the launch names into `output`/data, and the notes and any files of its own into `made`. It fails
/// only if something cannot be written. Call it off the UI thread.
Expected<Launch> recordedLaunch(const Spool &spool, const SpooledLaunch &spooled, const Kernel &kernel,
                                const QString &output, CapturedProject &made);

} // namespace kiln
