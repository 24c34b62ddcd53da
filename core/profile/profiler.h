#pragma once

#include "core/profile/profile.h"
#include "core/run/runner.h"

namespace kiln {

constexpr int mostLanes = 1024;

struct ProfileOptions {
    int lanes = 32;                 ///< The neighbouring work-items that run in step.
    std::optional<qint64> groups;   ///< How many work-groups to run at most. By default, what takes a second or two.
    qint64 groupLimit = 50'000'000; ///< The instructions after which a work-group is given up.
    RunOptions run;                 ///< For `like` and `onProgress`, which counts work-groups.
};

/// Profiles what was prepared for an Oclgrind. Like a run, it always ends in one result.
QFuture<Profile> profileLaunch(Runner &runner, PreparedRun prepared, ProfileOptions options, std::stop_token stop = {});

} // namespace kiln
