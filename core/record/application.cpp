#include "core/record/application.h"

#include "core/base/async.h"
#include "core/base/files.h"
#include "core/base/installation.h"
#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/record/signal_relay.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <cstring>
#include <unistd.h>

namespace kiln {
namespace {

Expected<QString> layerLibrary()
{
    const QString name = "libkiln-layer.so";
    const QString path = installedFile(name);
    if (path.isEmpty())
        return failure(subst(Tr::tr("Recording needs %1, which is missing. Install Kiln again."), name));
    if (path.contains(':'))
        return failure(subst(Tr::tr("OpenCL cannot load %1, whose path has a colon. Move Kiln elsewhere."), path));
    return path;
}

Expected<> prepareSpool(const QString &path)
{
    using namespace spool;
    for (const char *folder :
         {dataFolder, programsFolder, outcomesFolder, kernelsFolder, failuresFolder, launchesFolder, outputsFolder}) {
        if (!QDir(path).mkpath(folder))
            return failure(subst(Tr::tr("Cannot make a folder in %1. Is the disk full?"), path));
    }
    return writeFile(path + '/' + totalsFile, QByteArray(sizeof(Totals), 0));
}

QProcessEnvironment environmentOf(const ApplicationRequest &request)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // These would hand the driver binaries from their own caches, and no source.
    environment.insert("PYOPENCL_NO_CACHE", "1");
    environment.insert("OPENCV_OPENCL_CACHE_ENABLE", "0");
    for (const QString &entry : request.environment)
        environment.insert(entry.section('=', 0, 0), entry.section('=', 1));
    return environment;
}

QProcessEnvironment withLayer(const ApplicationRequest &request, const QString &layer)
{
    QProcessEnvironment environment = environmentOf(request);
    // The last layer is the nearest to the application. A loader that has no layers loads it as a driver.
    for (const char *variable : {"OPENCL_LAYERS", "OCL_ICD_FILENAMES"})
        environment.insert(variable, (environment.value(variable).split(':', Qt::SkipEmptyParts) << layer).join(':'));
    environment.insert(spool::folderVariable, absolutePath(request.spool));
    environment.insert(spool::kernelsVariable, request.kernels.join(','));
    environment.insert(spool::skipVariable, QString::number(request.skip));
    environment.insert(spool::countVariable, QString::number(request.count));
    environment.insert(spool::limitVariable, QString::number(request.limit));
    environment.insert(spool::timeVariable, request.timesKernels ? "1" : "0");
    return environment;
}

/// The file that a shell in the application's folder would start.
Expected<QString> executableOf(const ApplicationRequest &request)
{
    const QString name = request.command.value(0);
    if (name.isEmpty())
        return failure(Tr::tr("Name the application to start."));
    const QString folder = absolutePath(request.folder.isEmpty() ? "." : request.folder);
    if (!QFileInfo(folder).isDir())
        return failure(subst(Tr::tr("Cannot start %1: there is no folder %2."), name, folder));
    if (name.contains('/')) {
        const QString path = QDir(folder).filePath(name);
        if (!QFileInfo::exists(path))
            return failure(subst(Tr::tr("Cannot start %1: there is no such file."), name));
        if (!QFileInfo(path).isFile() || !QFileInfo(path).isExecutable())
            return failure(subst(Tr::tr("Cannot start %1: it is not executable."), name));
        return path;
    }
    QStringList places = environmentOf(request).value("PATH", "/usr/bin:/bin").split(':');
    for (QString &place : places)
        place = QDir(folder).filePath(place);
    if (QString path = QStandardPaths::findExecutable(name, places); !path.isEmpty())
        return path;
    if (QFileInfo(QDir(folder), name).isFile())
        return failure(subst(Tr::tr("Cannot start %1: it is not on the PATH. For the file here, write ./%1."), name));
    return failure(subst(Tr::tr("Cannot start %1: it is not on the PATH."), name));
}

void connectStreams(QProcess &process, ApplicationRequest::Streams streams)
{
    if (streams == ApplicationRequest::Streams::Captured) {
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setStandardInputFile(QProcess::nullDevice());
        process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
        return;
    }
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    if (streams == ApplicationRequest::Streams::OutputToError)
        process.setChildProcessModifier([] { ::dup2(STDERR_FILENO, STDOUT_FILENO); });
}

/// What the program's file shows to keep the layer out, if anything.
QString obstacleIn(const QString &executable)
{
    QFile file(executable);
    const uchar *start = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const QByteArrayView bytes(start, start ? file.size() : 0);
    if (!bytes.startsWith("\177ELF"))
        return {};
    const QString name = fileNameOf(executable);
    if (bytes.startsWith("\177ELF\1") && sizeof(void *) == 8)
        return subst(Tr::tr("%1 is a 32-bit program, which cannot load Kiln's layer. Record a 64-bit build."), name);
    if (bytes.contains("/etc/OpenCL/vendors") && !bytes.contains("libOpenCL.so")) {
        return subst(Tr::tr("%1 seems to have an OpenCL loader linked into it, which did not load Kiln's layer. Link "
                            "it with the shared libOpenCL.so instead."),
                     name);
    }
    return {};
}

} // namespace

Application::Application(QObject *parent) : QObject(parent) {}

Application::~Application()
{
    if (!m_process)
        return;
    m_process->disconnect(this);
    m_wasAskedToEnd = true;
    stop();
}

QFuture<Expected<ApplicationEnd>> Application::run(const ApplicationRequest &request)
{
    Q_ASSERT(!m_process);
    auto process = std::make_unique<QProcess>(this);
    const auto prepare = [&]() -> Expected<> {
        KILN_TRY(const QString executable, executableOf(request));
        KILN_TRY(const QString layer, layerLibrary());
        process->setProgram(executable);
        process->setArguments(request.command.mid(1));
        process->setWorkingDirectory(request.folder);
        process->setProcessEnvironment(withLayer(request, layer));
        connectStreams(*process, request.streams);
        return prepareSpool(request.spool);
    };
    if (const Expected<> prepared = prepare(); !prepared)
        return ready<Expected<ApplicationEnd>>(failure(prepared.error()));

    m_process = process.release();
    m_leadsGroup = request.streams == ApplicationRequest::Streams::Captured;
    m_wasAskedToEnd = false;
    const auto promise = std::make_shared<QPromise<Expected<ApplicationEnd>>>();
    promise->start();
    const auto finish = [this, promise](const Expected<ApplicationEnd> &end) {
        m_relay.reset();
        m_process->disconnect(this);
        std::exchange(m_process, nullptr)->deleteLater();
        promise->addResult(end);
        promise->finish();
    };
    connect(m_process, &QProcess::readyRead, this, [this] { emit printed(m_process->readAll()); });
    connect(m_process, &QProcess::errorOccurred, this, [this, finish, request](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(failure(subst(Tr::tr("Cannot start %1: %2"), request.command[0], m_process->errorString())));
    });
    connect(m_process, &QProcess::finished, this, [finish](int code, QProcess::ExitStatus status) {
        finish(status == QProcess::NormalExit ? ApplicationEnd{code, 0} : ApplicationEnd{128 + code, code});
    });
    m_process->start();
    if (m_process && m_process->processId() > 0 && !m_leadsGroup)
        m_relay = std::make_unique<SignalRelay>(m_process->processId());
    return promise->future();
}

void Application::stop()
{
    if (!m_process)
        return;
    const bool kills = std::exchange(m_wasAskedToEnd, true);
    if (m_leadsGroup)
        (kills ? system::killGroup : system::terminateGroup)(m_process->processId());
    if (kills)
        m_process->kill();
    else if (!m_leadsGroup)
        m_process->terminate();
}

QString whyNothingWasRecorded(const ApplicationRequest &request)
{
    spool::Totals totals;
    if (const auto bytes = readFile(request.spool + '/' + spool::totalsFile, sizeof totals))
        std::memcpy(static_cast<void *>(&totals), bytes->constData(), size_t(bytes->size()));
    if (totals.writeError != 0) {
        return subst(Tr::tr("Nothing could be written to %1: %2."), request.spool,
                     qt_error_string(int(totals.writeError)));
    }
    if (totals.processes > 0) {
        return Tr::tr("The application loaded OpenCL, but Kiln saw it build no program. See whether it found a device, "
                      "and whether it needs an option to use OpenCL.");
    }
    if (QString obstacle = obstacleIn(executableOf(request).value_or(QString())); !obstacle.isEmpty())
        return obstacle;
    return Tr::tr(
        "No OpenCL call reached Kiln. The application may need an option to use OpenCL, or may have found "
        "no driver. If it did use OpenCL, link it with the shared libOpenCL.so, not with a driver or a "
        "static loader, and start it without sudo, a container or anything else that clears its environment.");
}

} // namespace kiln
