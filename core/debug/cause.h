// Searching a whole launch for the cause of a value. It is a run on Oclgrind, as the making of a record is.
#pragma once

#include "core/debug/debugger.h"

#include <QJsonValue>

namespace kiln::debug {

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

} // namespace kiln::debug
