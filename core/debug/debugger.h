// Making records, and searching a whole launch for the cause of a value. Both are ordinary runs on Oclgrind, here or on
// a remote. Call them on the main thread, which they never block.
#pragma once

#include "core/debug/record.h"
#include "core/run/runner.h"

#include <QJsonValue>

namespace kiln::debug {

/// The Oclgrind among the devices, this machine's first, or what to install.
Expected<Device> debuggingDevice(const QList<Device> &devices);

/// A record takes no more instructions than this of the group, and as many again of the work-item that was asked for.
constexpr qint64 mostRecordedInstructions = 12'000'000;

/// The work-groups that have run, and those that will. It is called on the main thread.
using Progress = std::function<void(qint64 done, qint64 total)>;

struct DebugRequest {
    RunRequest run; ///< For debuggingDevice().
    /// The device that the user means, as in RunOptions.
    std::optional<Device> like;
    Id item{}; ///< A global id. Its work-group is recorded. Zeros mean the first, also in a launch with an offset.
    /// Run the groups before it too, so that it finds in global memory what they left.
    bool withEarlierGroups = false;
    bool uninitialized = false; ///< Uses of uninitialised values are faults too, as in Check.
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

/// What is wrong in a result.
struct Symptom {
    QString argument; ///< A buffer or an image. Empty for the first NaN.
    qint64 index = 0; ///< Of its element or pixel.
};

/// Reads "nan" or "ARG[INDEX]".
Expected<Symptom> parseSymptom(const QString &text);

/// The last write of an element, or the first operation that made a NaN out of numbers.
struct Cause {
    Place place;
    Id item{};
    int step = 0;                      ///< As the plugin counts. momentOf() turns it into a step of a record.
    QString text;                      ///< The element as that write left it, or "nan".
    QJsonValue json;                   ///< The same, as Value has it.
    bool dependsOnOtherGroups = false; ///< Record it withEarlierGroups.
};

struct CauseResult {
    RunResult run; ///< As in DebugResult. If the search ended and found nothing, a note says what that means.
    bool wasSearched = false; ///< The search came to its end.
    std::optional<Cause> cause;
};

/// Runs every work-group, in order. The request's `item` and `withEarlierGroups` have no say.
QFuture<CauseResult> findCause(Runner &runner, DebugRequest request, Symptom symptom, std::stop_token stop = {});
QFuture<CauseResult> findCause(Runner &runner, PreparedRun prepared, DebugRequest request, Symptom symptom,
                               std::stop_token stop = {});

/// In a record of the cause's work-item, the step that it names. Nothing if the record went another way or ends before.
std::optional<Moment> momentOf(const Record &record, const Cause &cause);

/// A sentence for each buffer in which the group left other values than a device's run of the same launch and text did,
/// beyond the launch's tolerance and rounding. The run must have its buffers in memory. Slow.
QStringList differencesFrom(const Record &record, const RunResult &onDevice);

} // namespace kiln::debug
