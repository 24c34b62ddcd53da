#include "core/worker/remote_machine.h"

#include "core/base/command_words.h"
#include "core/base/system.h"
#include "core/base/tr.h"

namespace kiln {
namespace {

std::chrono::seconds longestSilence()
{
    constexpr int standard = 20;
    constexpr int longest = 1'000'000;
    const int chosen = qEnvironmentVariableIntValue("KILN_REMOTE_TIMEOUT");
    return std::chrono::seconds(chosen > 0 ? qMin(chosen, longest) : standard);
}

} // namespace

RemoteMachine::RemoteMachine(const QString &command, QObject *parent) : Machine(parent)
{
    const Expected<QStringList> words = splitCommand(command);
    if (!words) {
        m_whyLost = words.error();
        return;
    }
    m_silence.setSingleShot(true);
    connect(&m_silence, &QTimer::timeout, this, &RemoteMachine::onSilence);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &RemoteMachine::readMessages);
    connect(&m_process, &QProcess::readyReadStandardError, this, &RemoteMachine::readLastWords);
    connect(&m_process, &QProcess::finished, this, &RemoteMachine::onExit);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            lose(subst(Tr::tr("%1 cannot be started: %2"), m_process.program(), m_process.errorString()));
    });
    // In a session of its own, it is ended with its children and does not see the terminal's Ctrl-C.
    m_process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
    m_silence.start(longestSilence());
    m_process.start(words->first(), words->mid(1));
    m_group = m_process.processId();
}

RemoteMachine::~RemoteMachine()
{
    m_process.disconnect(this);
    if (m_process.state() == QProcess::NotRunning)
        return;
    // Asked first, because srun and docker pass that on to what they started, and a kill would leave it running.
    constexpr int graceMs = 500;
    m_process.closeWriteChannel();
    system::terminateGroup(m_group);
    m_process.waitForFinished(graceMs);
    system::killGroup(m_group);
    m_process.kill();
    m_process.waitForFinished();
}

QFuture<Reply> RemoteMachine::submit(Job job, std::stop_token stop)
{
    if (isLost())
        return ready(Reply{.outcome = Reply::Outcome::Unreachable, .lastWords = m_whyLost});
    const qint64 id = ++m_lastId;
    m_jobs[id] =
        std::make_unique<PendingJob>(*this, Job{.onProgress = job.onProgress}, stop, [this, id] { cancel(id); });
    QFuture<Reply> reply = m_jobs[id]->promise.future();
    send({Message::Kind::Job, id, pack(job)});
    return reply;
}

void RemoteMachine::releaseIdleWorkers()
{
    if (!isLost())
        send({.kind = Message::Kind::Release});
}

void RemoteMachine::close(const QString &reason)
{
    if (isLost())
        return;
    m_whyLost = reason;
    m_silence.stop();
    m_unsent.clear();
    m_process.closeReadChannel(QProcess::StandardOutput);
    m_process.closeWriteChannel();
    if (m_process.state() != QProcess::NotRunning)
        system::terminateGroup(m_group);
    for (const auto &[id, pending] : std::exchange(m_jobs, {}))
        pending->finish({.outcome = Reply::Outcome::Unreachable, .lastWords = reason});
}

void RemoteMachine::send(const Message &message)
{
    if (!m_reader.greeted()) {
        m_unsent << message;
        return;
    }
    for (const QByteArray &piece : framesOf(message))
        m_process.write(piece);
}

void RemoteMachine::readMessages()
{
    const auto messages = m_reader.feed(m_process.readAllStandardOutput());
    if (!messages)
        lose(messages.error());
    if (isLost() || !m_reader.greeted())
        return;
    m_silence.start();
    for (const Message &message : std::exchange(m_unsent, {}))
        send(message);
    for (const Message &message : *messages) {
        if (message.kind == Message::Kind::Heartbeat)
            continue;
        if (message.kind == Message::Kind::Progress && message.id >= 1 && message.id <= m_lastId) {
            if (const auto pending = m_jobs.find(message.id);
                pending != m_jobs.end() && pending->second->job.onProgress)
                pending->second->job.onProgress(message.body);
            continue;
        }
        const auto reply = message.kind == Message::Kind::Reply ? unpack<Reply>(message.body) : std::nullopt;
        if (!reply || message.id < 1 || message.id > m_lastId) {
            lose(Tr::tr("The worker sent a malformed answer."));
            return;
        }
        if (const auto answered = m_jobs.extract(message.id)) // a cancelled job has had its answer
            answered.mapped()->finish(*reply);
    }
}

void RemoteMachine::readLastWords()
{
    constexpr qsizetype longestQuote = 400;
    m_lastWords = (m_lastWords + m_process.readAllStandardError()).right(longestQuote);
}

void RemoteMachine::onSilence()
{
    // It may be this process that stood still, with the heartbeats waiting in the pipe.
    m_process.waitForReadyRead(0);
    if (m_silence.isActive())
        return;
    const qint64 seconds = longestSilence().count();
    lose(m_reader.greeted()
             ? subst(Tr::tr("The connection was lost: the worker has been silent for %1 seconds."), seconds)
             : subst(Tr::tr("No worker answered within %1 seconds. The command must start kiln-worker without asking "
                            "for anything."),
                     seconds));
}

void RemoteMachine::onExit()
{
    system::killGroup(m_group);
    if (m_reader.greeted()) {
        lose(Tr::tr("The connection was lost."));
        return;
    }
    if (const auto rest = m_reader.finish(); !rest)
        lose(rest.error());
    lose(subst(Tr::tr("The command ended with exit code %1 before a worker answered."), m_process.exitCode()));
}

void RemoteMachine::cancel(qint64 id)
{
    if (const auto cancelled = m_jobs.extract(id)) {
        send({Message::Kind::Cancel, id});
        cancelled.mapped()->finish({.outcome = Reply::Outcome::Cancelled});
    }
}

void RemoteMachine::lose(const QString &reason)
{
    if (isLost())
        return;
    const QString words = QString::fromUtf8(m_lastWords).simplified();
    close(words.isEmpty() ? reason : subst(Tr::tr("%1 Its last words: %2"), reason, words));
    emit lost(m_whyLost);
}

} // namespace kiln
