// What it takes to let Oclgrind stand in for the user's device.
#pragma once

#include "core/model/run.h"

namespace kiln {

/// The build as if its simulator had the larger of its own limits and those of `like`.
BuildResult withLimitsOf(BuildResult build, const Device &like);

/// One way to compile a program for Oclgrind.
struct Compilation {
    QString addedOptions;
    QString note;
};

/// In the order in which to try them, as long as Oclgrind refuses the code.
QList<Compilation> compilationsFor(const BuildResult &build, const RunOptions &options);

/// The search for races takes about 50 bytes for each byte of a buffer.
bool isTooLargeForRaces(const LaunchPlan &plan);

/// Invalid accesses and divergent barriers are always reported.
QStringList oclgrindEnvironment(bool races, bool uninitialized);

/// What a check of this launch cannot see, a sentence each.
QStringList blindSpotsOf(const LaunchPlan &plan, const BuildResult &build);

/// Those of them that any run on Oclgrind has: a sentence for each launch that uses local memory and has no local size.
QStringList loneItemNotesOf(const LaunchPlan &plan, const BuildResult &build);

} // namespace kiln
