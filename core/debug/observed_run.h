// What recording and the search for a cause share.
#pragma once

#include "core/debug/debugger.h"

#include <QJsonObject>

namespace kiln::debug {

RunOptions observingOptions(const DebugRequest &request, const QByteArray &observer, const QJsonObject &question);

/// The launch is sound, but what was asked about it is not.
RunResult refusedQuestion(RunResult run, const QString &reason);

/// The run as the user sees it: without the plugin's answer and its meaningless time, and with a note on groups of one.
RunResult withoutObservation(RunResult run, const LaunchPlan &plan);

} // namespace kiln::debug
