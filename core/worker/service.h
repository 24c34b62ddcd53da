#pragma once

#include "core/base/async.h"
#include "core/protocol/job.h"

namespace kiln {

/// A helper's current folder, within its scratch folder. Drivers look for "../x.h" from there first, and must not
/// reach /tmp.
constexpr auto workFolder = "1/2/3/4/5/6/7/8";

/// What a helper process does with its jobs. It gets one at a time, on the main thread, and may block.
class Service : public QObject {
    Q_OBJECT
public:
    virtual QFuture<Packet> handle(Job job) = 0;

signals:
    /// Sent at once, and handed to the caller if the job never finishes: what was under way at the crash. Another
    /// thread may emit it while the main one is held in a call.
    void progress(const kiln::Packet &state);
};

/// The main loop of a helper that a WorkerPool started. The process ends with its parent, even in mid-job.
int serve(Service &service);

} // namespace kiln
