#pragma once

#include "core/worker/drivers.h"
#include "core/worker/machine.h"

#include <QThread>

#include <deque>

namespace kiln {

class WorkerProcess;

/// The helper processes of this machine. They start on demand and stay warm, since loading a driver costs more than
/// most builds. Jobs start in the order in which they came. A cancelled or late job's worker is killed.
class WorkerPool : public Machine {
    Q_OBJECT
public:
    /// `program` lies beside the running one. At most `capacity` workers are busy at a time.
    explicit WorkerPool(const QString &program, int capacity = QThread::idealThreadCount(), QObject *parent = nullptr);

    QFuture<Reply> submit(Job job, std::stop_token stop = {}) override;
    void releaseIdleWorkers() override;

    void setIdleTimeout(std::chrono::milliseconds timeout) { m_idleTimeout = timeout; }
    QList<qint64> processIds() const;
    size_t waitingJobs() const { return m_queue.size(); }

private:
    void dispatch();
    void dropStoppedJobs();
    bool hasRoomFor(const Job &job) const;
    WorkerProcess *workerFor(const Job &job);
    QFuture<Reply> enqueue(Job job, const std::stop_token &stop);
    QFuture<Reply> broadcast(Job job);

    QString m_program;
    int m_capacity;
    std::chrono::milliseconds m_idleTimeout = std::chrono::minutes(5);
    QList<Driver> m_drivers;
    QList<WorkerProcess *> m_workers; ///< Oldest first, which is the order of choice: the oldest is the warmest.
    std::deque<std::unique_ptr<PendingJob>> m_queue;
};

} // namespace kiln
