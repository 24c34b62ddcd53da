#pragma once

#include "core/base/async.h"

#include <QThread>

namespace kiln {

/// Starts jobs, `lanes` at a time, until `next` has none. So a thousand builds never hold their sources all at once.
QFuture<void> fanOut(QObject &owner, int lanes, std::function<std::optional<QFuture<void>>()> next);

/// One more than there are cores, so that a job is ready whenever a worker is free.
inline int lanesForAllCores()
{
    return QThread::idealThreadCount() + 1;
}

} // namespace kiln
