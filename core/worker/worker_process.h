#pragma once

#include "core/protocol/frame.h"
#include "core/worker/machine.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace kiln {

/// One helper process, in a scratch folder of its own, doing one job at a time. Owned by a WorkerPool.
class WorkerProcess : public QObject {
    Q_OBJECT
public:
    /// Starts the process for jobs like `first`.
    WorkerProcess(const QString &program, const QStringList &arguments, const Job &first, QObject *parent);
    ~WorkerProcess() override;

    bool serves(const Job &job) const { return job.driver == m_driver && job.environment == m_environment; }
    const PendingJob *job() const { return m_job.get(); }
    bool isIdle() const { return !m_job && !m_ending; }
    std::chrono::steady_clock::time_point lastUsed() const { return m_lastUsed; }
    qint64 processId() const { return m_process.processId(); }

    void run(std::unique_ptr<PendingJob> job);
    void setIdleTimeout(std::chrono::milliseconds timeout) { m_idleTimeout = timeout; }

    /// Kills the process. Its job, if any, ends with `outcome`.
    void end(Reply::Outcome outcome = Reply::Outcome::Cancelled, const QString &reason = {});

signals:
    void jobFinished();
    void ended();

private:
    void readMessages();
    void finishJob(Reply reply);
    void onExit();
    bool isWornOut();

    QString m_driver;
    QStringList m_environment;
    QTemporaryDir m_scratch;
    QProcess m_process;
    qint64 m_group = 0;
    FrameReader m_reader{FrameReader::Start::WithGreeting};
    QTimer m_deadline; ///< Of the job or, with none, of being idle.
    std::chrono::milliseconds m_idleTimeout{};

    std::chrono::steady_clock::time_point m_lastUsed;
    std::unique_ptr<PendingJob> m_job;
    Packet m_progress;
    std::optional<Reply> m_ending;
    int m_jobsDone = 0;
    qint64 m_warmBytes = 0;
};

} // namespace kiln
