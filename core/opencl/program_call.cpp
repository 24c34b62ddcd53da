#include "core/opencl/program_call.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QTimer>

namespace kiln::opencl {
namespace {

QThreadPool &buildThread()
{
    static QThreadPool *const pool = [] {
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(1);
        made->setExpiryTimeout(-1);
        made->setStackSize(64 * limits::mebibyte); // compilers recurse deeply
        return made;
    }();
    return *pool;
}

QString buildLog(cl_program program, cl_device_id device)
{
    QString log = query<QString>(clGetProgramBuildInfo, CL_PROGRAM_BUILD_LOG, program, device);
    if (log.size() > limits::logBytes) {
        log.truncate(log.lastIndexOf('\n', limits::logBytes) + 1);
        log += QString("warning: Kiln cut this log at %1 MiB\n").arg(limits::logBytes / limits::mebibyte);
    }
    return log;
}

class ProgramCall : public QObject {
public:
    ProgramCall(cl_device_id device, DriverCall call) : m_device(device)
    {
        static quintptr lastTicket = 0;
        m_ticket = ++lastTicket;
        underWay().insert(m_ticket, this);
        m_promise.start();
        m_poll.setInterval(std::chrono::milliseconds(5));
        connect(&m_poll, &QTimer::timeout, this, &ProgramCall::finishIfDone);

        buildThread().start([this, call = std::move(call)] {
            // A ticket and no pointer, because the callback may come after this object is gone.
            CallResult result =
                call(&ProgramCall::notify, reinterpret_cast<void *>(m_ticket)); // NOLINT(performance-no-int-to-ptr)
            QMetaObject::invokeMethod(QCoreApplication::instance(), [this, result = std::move(result)] {
                m_result = result;
                m_poll.start();
                finishIfDone();
            });
        });
    }

    QFuture<CallResult> future() { return m_promise.future(); }

private:
    static QHash<quintptr, ProgramCall *> &underWay()
    {
        static QHash<quintptr, ProgramCall *> calls;
        return calls;
    }

    static void CL_CALLBACK notify(cl_program /*program*/, void *data)
    {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [ticket = reinterpret_cast<quintptr>(data)] {
                if (ProgramCall *call = underWay().value(ticket)) {
                    call->m_notified = true;
                    call->finishIfDone();
                }
            },
            Qt::QueuedConnection);
    }

    void finishIfDone()
    {
        if (!m_result)
            return;
        cl_program program = m_result->program.get();
        cl_build_status status = CL_BUILD_ERROR;
        if (program)
            clGetProgramBuildInfo(program, m_device, CL_PROGRAM_BUILD_STATUS, sizeof status, &status, nullptr);
        const bool isFinal =
            m_result->errorCode != CL_SUCCESS || status == CL_BUILD_SUCCESS || status == CL_BUILD_ERROR;
        if (!isFinal && !m_notified)
            return;

        m_result->succeeded = m_result->errorCode == CL_SUCCESS && status == CL_BUILD_SUCCESS;
        if (program)
            m_result->log = buildLog(program, m_device);
        m_poll.stop();
        underWay().remove(m_ticket);
        m_promise.addResult(*m_result);
        m_promise.finish();
        deleteLater();
    }

    cl_device_id m_device;
    quintptr m_ticket;
    QPromise<CallResult> m_promise;
    QTimer m_poll;
    std::optional<CallResult> m_result; ///< Set once the call has returned.
    bool m_notified = false;
};

} // namespace

QFuture<CallResult> callAsynchronously(cl_device_id device, DriverCall call)
{
    return (new ProgramCall(device, std::move(call)))->future();
}

} // namespace kiln::opencl
