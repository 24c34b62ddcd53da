#include "core/worker/service.h"

#include "core/base/tr.h"
#include "core/worker/captured_output.h"
#include "core/worker/parent_link.h"

#include <QDebug>
#include <QDir>

#include <thread>

namespace kiln {
namespace {

/// Runs on a thread of its own, because a driver may hold the main thread for ever.
[[noreturn]] void watchParent(int pipe, const QString &scratch)
{
    constexpr int trimIntervalMs = 100;
    while (!system::waitForHangUp(pipe, trimIntervalMs))
        trimCaptured();
    // The parent was killed, or it would have ended this process and removed the folder itself.
    QDir(scratch).removeRecursively();
    system::killGroup(QCoreApplication::applicationPid());
    std::_Exit(0);
}

QFuture<void> answerJob(Service &service, ParentLink *link, Job job)
{
    takeCaptured(capturedOutputFile);
    takeCaptured(capturedErrorsFile);
    const Packet answer = co_await service.handle(job);
    link->send({.kind = Message::Kind::Reply, .body = answer});
}

} // namespace

int serve(Service &service)
{
    const QString scratch = qEnvironmentVariable(scratchVariable);
    if (scratch.isEmpty() || QFileInfo(QDir(scratch).filePath(workFolder)) != QFileInfo(QDir::currentPath())) {
        qWarning().noquote() << Tr::tr("This helper is started by Kiln, in a scratch folder.");
        return 2;
    }

    ParentLink link;
    system::redirectStandardOutput(capturedOutputFile);
    std::thread(watchParent, link.inputDescriptor(), scratch).detach();
    QObject::connect(
        &service, &Service::progress, &link,
        [&link](const Packet &state) { link.send({.kind = Message::Kind::Progress, .body = state}); },
        Qt::DirectConnection);
    QObject::connect(&link, &ParentLink::received, &service, [&](const Message &message) {
        answerJob(service, &link, unpack<Job>(message.body).value_or(Job()));
    });
    return QCoreApplication::exec();
}

} // namespace kiln
