// Making a record. That is an ordinary run on Oclgrind, here or on a remote. Start it on the main thread, which it
// never blocks.
#pragma once

#include "core/debug/record.h"
#include "core/run/runner.h"

namespace kiln::debug {

/// A record takes no more instructions than this of the group, and as many again of the work-item that was asked for.
constexpr qint64 mostRecordedInstructions = 12'000'000;

/// The work-groups that have run, and those that will. It is called on the main thread.
using Progress = std::function<void(qint64 done, qint64 total)>;

struct DebugRequest {
    RunRequest run; ///< For observingDevice().
    /// The device that the user means, as in RunOptions.
    std::optional<Device> like;
    Id item{}; ///< A global id. Its work-group is recorded. Zeros mean the first, also in a launch with an offset.
    /// Run the groups before it too, so that it finds in global memory what they left.
    bool withEarlierGroups = false;
    bool uninitialized = false; ///< Uses of uninitialised values are faults too, as in Check.
    bool withMacros = true;     ///< For watches and conditions. It costs a look at every source and header.
    qint64 instructionLimit = mostRecordedInstructions;
    Progress progress;
};

struct DebugResult {
    /// Without a record, its overall() says why. With one, its diagnostics are Oclgrind's findings, and its notes say
    /// what the record is and what it lacks. It has no buffers.
    RunResult run;
    std::optional<Record> record; ///< It has at least one step.
    int item = 0;                 ///< The one asked for or, if the record did not reach that, the one in which it ends.
};

QFuture<DebugResult> recordGroup(Runner &runner, DebugRequest request, std::stop_token stop = {});
/// For one who has prepared the request's run already.
QFuture<DebugResult> recordGroup(Runner &runner, PreparedRun prepared, DebugRequest request, std::stop_token stop = {});

} // namespace kiln::debug
