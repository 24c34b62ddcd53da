#include "core/worker/worker_pool.h"

#include "core/base/tr.h"
#include "core/worker/worker_process.h"

namespace kiln {
namespace {

/// Each driver and environment has workers of its own, so a build of a folder would leave one a core for each. The
/// spare places let such a build on one driver end without costing the others their warm worker.
void endSurplusOfIdle(QList<WorkerProcess *> workers, int capacity)
{
    constexpr int spare = 4;
    workers.removeIf([](const WorkerProcess *worker) { return !worker->isIdle(); });
    std::ranges::sort(workers, std::greater(), &WorkerProcess::lastUsed);
    for (WorkerProcess *worker : workers.mid(capacity + spare))
        worker->end();
}

} // namespace

WorkerPool::WorkerPool(const QString &program, int capacity, QObject *parent)
    : Machine(parent), m_program(QCoreApplication::applicationDirPath() + '/' + program), m_capacity(capacity)
{
}

QFuture<Reply> WorkerPool::submit(Job job, std::stop_token stop)
{
    if (job.kind == JobKind::ListDrivers) {
        m_drivers = installedDrivers();
        QStringList names;
        for (const Driver &driver : std::as_const(m_drivers))
            names << driver.name;
        return ready(Reply{.payload = pack(names)});
    }
    if (!job.driver.isEmpty() && job.driver != targetsDriver &&
        !std::ranges::count(m_drivers, job.driver, &Driver::name)) {
        return ready(Reply{.outcome = Reply::Outcome::Unreachable,
                           .lastWords = subst(Tr::tr("The driver %1 is not installed."), job.driver)});
    }
    return job.kind == JobKind::UnloadCompiler ? broadcast(std::move(job)) : enqueue(std::move(job), stop);
}

QFuture<Reply> WorkerPool::enqueue(Job job, const std::stop_token &stop)
{
    m_queue.push_back(std::make_unique<PendingJob>(*this, std::move(job), stop, [this] { dropStoppedJobs(); }));
    QFuture<Reply> reply = m_queue.back()->promise.future();
    dispatch();
    return reply;
}

QFuture<Reply> WorkerPool::broadcast(Job job)
{
    QList<QFuture<Reply>> replies;
    for (WorkerProcess *worker : std::as_const(m_workers)) {
        if (!worker->isIdle() || !worker->serves(job))
            continue;
        auto pending = std::make_unique<PendingJob>(*this, job, std::stop_token(), [] {});
        replies << pending->promise.future();
        worker->run(std::move(pending));
    }
    if (replies.isEmpty())
        replies << enqueue(job, {});
    Reply last;
    for (const QFuture<Reply> &reply : std::as_const(replies))
        last = co_await reply;
    co_return last;
}

void WorkerPool::releaseIdleWorkers()
{
    for (WorkerProcess *worker : std::as_const(m_workers)) {
        if (worker->isIdle())
            worker->end();
    }
}

QList<qint64> WorkerPool::processIds() const
{
    QList<qint64> ids;
    for (const WorkerProcess *worker : m_workers) {
        if (worker->processId() > 0)
            ids << worker->processId();
    }
    return ids;
}

void WorkerPool::dispatch()
{
    while (!m_queue.empty() && hasRoomFor(m_queue.front()->job)) {
        std::unique_ptr<PendingJob> pending = std::move(m_queue.front());
        m_queue.pop_front();
        if (pending->stop.stop_requested()) {
            pending->finish({.outcome = Reply::Outcome::Cancelled});
            continue;
        }
        WorkerProcess *worker = workerFor(pending->job);
        worker->run(std::move(pending));
    }
}

void WorkerPool::dropStoppedJobs()
{
    std::erase_if(m_queue, [](const std::unique_ptr<PendingJob> &pending) {
        if (!pending->stop.stop_requested())
            return false;
        pending->finish({.outcome = Reply::Outcome::Cancelled});
        return true;
    });
    for (WorkerProcess *worker : std::as_const(m_workers)) {
        if (worker->job() && worker->job()->stop.stop_requested())
            worker->end();
    }
    dispatch();
}

bool WorkerPool::hasRoomFor(const Job &job) const
{
    int busy = 0;
    for (const WorkerProcess *worker : m_workers) {
        // Listings take no place, or a driver that hangs at its start would hold up the work of all the others.
        if (!worker->job() || worker->job()->job.kind == JobKind::ListDevices)
            continue;
        if (job.exclusive || worker->job()->job.exclusive)
            return false;
        ++busy;
    }
    return busy < m_capacity;
}

WorkerProcess *WorkerPool::workerFor(const Job &job)
{
    for (WorkerProcess *worker : std::as_const(m_workers)) {
        if (worker->isIdle() && worker->serves(job))
            return worker;
    }

    QStringList arguments;
    if (const auto driver = std::ranges::find(m_drivers, job.driver, &Driver::name); driver != m_drivers.end())
        arguments = {"--driver", driver->library};
    else if (job.driver == targetsDriver)
        arguments = {"--targets"};
    auto *worker = new WorkerProcess(m_program, arguments, job, this);
    worker->setIdleTimeout(m_idleTimeout);
    connect(worker, &WorkerProcess::jobFinished, this, [this] {
        dispatch();
        endSurplusOfIdle(m_workers, m_capacity);
    });
    connect(worker, &WorkerProcess::ended, this, [this, worker] {
        m_workers.removeOne(worker);
        worker->deleteLater();
    });
    m_workers << worker;
    return worker;
}

} // namespace kiln
