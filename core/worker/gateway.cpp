#include "core/worker/gateway.h"

#include "core/worker/parent_link.h"
#include "core/worker/worker_pool.h"

#include <QCoreApplication>
#include <QTimer>

namespace kiln {
namespace {

class Gateway : public QObject {
public:
    Gateway()
    {
        m_heartbeat.setInterval(std::chrono::milliseconds(500));
        connect(&m_heartbeat, &QTimer::timeout, this, [this] { m_link.send({.kind = Message::Kind::Heartbeat}); });
        connect(&m_link, &ParentLink::received, this, &Gateway::handle);
        connect(&m_link, &ParentLink::closed, this, &QCoreApplication::quit);
        system::onInterrupt(*this, &QCoreApplication::quit);
    }

private:
    void handle(const Message &message)
    {
        // Not from the start, so that somebody who tries the command by hand sees only the greeting.
        if (!m_heartbeat.isActive())
            m_heartbeat.start();
        if (message.kind == Message::Kind::Job)
            answer(message.id, unpack<Job>(message.body));
        else if (message.kind == Message::Kind::Cancel)
            m_stops.value(message.id).request_stop();
        else if (message.kind == Message::Kind::Release)
            m_pool.releaseIdleWorkers();
    }

    QFuture<void> answer(qint64 id, std::optional<Job> job)
    {
        Reply reply;
        if (job) {
            if (job->kind == JobKind::Run)
                job->onProgress = [this, id](const Packet &state) {
                    m_link.send({Message::Kind::Progress, id, state});
                };
            const QFuture<Reply> pending = m_pool.submit(*std::exchange(job, {}), m_stops[id].get_token());
            reply = co_await pending;
            m_stops.remove(id);
        } else {
            reply.markMalformed();
        }
        m_link.send({Message::Kind::Reply, id, pack(reply)});
    }

    ParentLink m_link;
    WorkerPool m_pool{"kiln-worker"};
    QHash<qint64, std::stop_source> m_stops;
    QTimer m_heartbeat;
};

} // namespace

int serveRemotely()
{
    Gateway gateway;
    return QCoreApplication::exec();
}

} // namespace kiln
