// An edited project, made fit to stand in for the program that it was recorded from.
#pragma once

#include "core/base/output_folder.h"
#include "core/build/builder.h"

namespace kiln {

struct HandBack {
    BuildRequest edit;
    BuildResult build;
    QString refusal;    ///< Why the application must not get it; else empty.
    QStringList causes; ///< Of the refusal, where they are not the build's diagnostics.
};

/// Fails for a project that no recording has made.
Expected<> checkRecorded(const Project &project);

/// Builds the edit on the device that it was recorded on or, if that is not here, on the request's. Then it holds the
/// kernels against those that the application calls.
QFuture<HandBack> prepareHandBack(Builder &builder, BuildRequest edit, std::stop_token stop);

/// Writes what the layer needs into the spool. The headers go below `scratch`, whose path should have no space, since
/// drivers disagree on those. Call it off the UI thread.
Expected<> writeHandBack(const HandBack &handBack, const QString &spool, const QString &scratch);

} // namespace kiln
