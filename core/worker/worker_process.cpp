#include "core/worker/worker_process.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/worker/captured_output.h"
#include "core/worker/service.h"

#include <QCoreApplication>
#include <QDir>

namespace kiln {
namespace {

// Drivers leak memory and temporary files, so a worker is replaced after this much use.
constexpr int mostJobs = 500;
constexpr qint64 mostGrowth = 1024 * limits::mebibyte;

/// Not QDir::tempPath(), which gives the root folder for a TMPDIR that does not exist.
QString temporaryFolder()
{
    const QString chosen = qEnvironmentVariable("TMPDIR");
    return chosen.isEmpty() ? "/tmp" : absolutePath(chosen);
}

/// A worker has another current folder, from which it must load the same layers and the same ICD loader.
void anchorLibraryPaths(QProcessEnvironment &environment)
{
    const auto anchor = [&environment](const QString &variable, bool namesFolders) {
        QStringList paths = environment.value(variable).split(':');
        for (QString &path : paths) {
            if (QDir::isRelativePath(path) && !path.startsWith('$') && (namesFolders || path.contains('/')))
                path = QDir::current().filePath(path);
        }
        if (!environment.value(variable).isEmpty())
            environment.insert(variable, paths.join(':'));
    };
    anchor("OPENCL_LAYERS", false);
    anchor("LD_LIBRARY_PATH", true);
}

QString lastWordsIn(const QString &scratch)
{
    constexpr qint64 longest = 8192;
    QFile file(scratch + '/' + capturedErrorsFile);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    file.seek(qMax<qint64>(0, file.size() - longest));
    return QString::fromUtf8(file.readAll());
}

} // namespace

WorkerProcess::WorkerProcess(const QString &program, const QStringList &arguments, const Job &first, QObject *parent)
    : QObject(parent), m_driver(first.driver), m_environment(first.environment),
      m_scratch(temporaryFolder() + "/kiln-XXXXXX")
{
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] { end(Reply::Outcome::TimedOut); });
    if (!m_scratch.isValid()) {
        end(Reply::Outcome::Unreachable,
            subst(Tr::tr("No scratch folder can be made in %1: %2"), temporaryFolder(), m_scratch.errorString()));
        return;
    }

    const QDir work(m_scratch.filePath(workFolder));
    work.mkpath(".");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    anchorLibraryPaths(environment);
    environment.insert("TMPDIR", work.path());
    environment.insert(scratchVariable, m_scratch.path());
    for (const QString &setting : first.environment)
        environment.insert(setting.section('=', 0, 0), setting.section('=', 1));
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(work.path());
    m_process.setStandardErrorFile(work.filePath(capturedErrorsFile), QIODevice::Append);
    // In a session of its own, it is killed with its children and does not see the terminal's Ctrl-C.
    m_process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);

    connect(&m_process, &QProcess::readyReadStandardOutput, this, &WorkerProcess::readMessages);
    connect(&m_process, &QProcess::finished, this, &WorkerProcess::onExit);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, program](QProcess::ProcessError error) {
            if (error != QProcess::FailedToStart)
                return;
            m_ending = {.outcome = Reply::Outcome::Unreachable,
                        .lastWords = subst(Tr::tr("%1 cannot be started: %2"), program, m_process.errorString())};
            onExit();
        },
        Qt::QueuedConnection);
    m_process.start(program, arguments);
    m_group = m_process.processId();
    // On few cores, the compilers of a live check would take half of the time that a key needs to be painted.
    if (QCoreApplication::instance()->inherits("QGuiApplication"))
        connect(&m_process, &QProcess::started, this, [this] { system::lowerPriority(m_group); });
}

WorkerProcess::~WorkerProcess()
{
    m_process.disconnect(this);
    if (m_process.state() != QProcess::NotRunning) {
        system::killGroup(m_group);
        m_process.kill();
        m_process.waitForFinished();
    }
}

void WorkerProcess::run(std::unique_ptr<PendingJob> job)
{
    m_job = std::move(job);
    m_progress = {};
    if (m_process.state() == QProcess::NotRunning)
        return; // It could not start, and onExit() is about to say so.
    m_deadline.start(std::chrono::milliseconds(std::clamp<qint64>(m_job->job.timeoutMs, 1, INT_MAX)));
    for (const QByteArray &piece : framesOf({.kind = Message::Kind::Job, .body = pack(m_job->job)}))
        m_process.write(piece);
    m_job->job.payload = {};
}

void WorkerProcess::end(Reply::Outcome outcome, const QString &reason)
{
    if (m_ending)
        return;
    m_ending = {.outcome = outcome, .lastWords = reason};
    if (!m_scratch.isValid())
        QMetaObject::invokeMethod(this, &WorkerProcess::onExit, Qt::QueuedConnection);
    m_process.kill();
}

void WorkerProcess::readMessages()
{
    const auto messages = m_reader.feed(m_process.readAllStandardOutput());
    if (!messages) {
        end(Reply::Outcome::Unreachable, messages.error());
        return;
    }
    for (const Message &message : *messages) {
        if (message.kind == Message::Kind::Progress) {
            m_progress = message.body;
            if (m_job && !m_ending && m_job->job.onProgress)
                m_job->job.onProgress(m_progress);
        } else if (m_job && !m_ending) {
            m_deadline.start(m_idleTimeout);
            if (isWornOut())
                end();
            finishJob({.payload = message.body});
        }
    }
}

bool WorkerProcess::isWornOut()
{
    const qint64 resident = system::residentBytes(processId());
    // The first jobs load the driver and its compiler.
    if (++m_jobsDone <= 2)
        m_warmBytes = qMin(resident, mostGrowth);
    return m_jobsDone >= mostJobs || resident > m_warmBytes + mostGrowth;
}

void WorkerProcess::finishJob(Reply reply)
{
    m_lastUsed = std::chrono::steady_clock::now();
    std::exchange(m_job, nullptr)->finish(std::move(reply));
    emit jobFinished();
}

void WorkerProcess::onExit()
{
    system::killGroup(m_group);
    m_deadline.stop();
    if (!m_ending)
        m_ending = {.outcome = Reply::Outcome::Crashed};
    Reply reply = *m_ending;
    if (m_job) {
        reply.payload = m_progress;
        if (reply.lastWords.isEmpty())
            reply.lastWords = lastWordsIn(m_scratch.filePath(workFolder));
        finishJob(std::move(reply));
    }
    emit ended();
}

} // namespace kiln
