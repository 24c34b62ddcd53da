#include "core/debug/observed_run.h"

#include "core/run/simulation.h"

#include <QJsonDocument>

namespace kiln::debug {

RunOptions observingOptions(const DebugRequest &request, const QByteArray &observer, const QJsonObject &question)
{
    return {.readBack = RunOptions::ReadBack::None,
            .like = request.like,
            .observation = Observation{observer, QJsonDocument(question).toJson(QJsonDocument::Compact)},
            .onProgress = request.progress};
}

RunResult refusedQuestion(RunResult run, const QString &reason)
{
    run.status = Status::Error;
    run.badInput = true;
    run.diagnostics = {{.message = reason}};
    return run;
}

RunResult withoutObservation(RunResult run, const LaunchPlan &plan)
{
    run.observed.clear();
    run.kernelMs = {};
    run.notes << loneItemNotesOf(plan, run.build);
    return run;
}

} // namespace kiln::debug
