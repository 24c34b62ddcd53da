#include "core/worker/machine.h"

namespace kiln {

PendingJob::PendingJob(Machine &machine, Job job, const std::stop_token &stop, std::function<void()> onStop)
    : job(std::move(job)), stop(stop), stopCallback(stop, [&machine, onStop = std::move(onStop)] {
          QMetaObject::invokeMethod(&machine, onStop, Qt::QueuedConnection);
      })
{
    promise.start();
}

void PendingJob::finish(Reply reply)
{
    promise.addResult(std::move(reply));
    promise.finish();
}

} // namespace kiln
