#include "core/worker/parent_link.h"

namespace kiln {

ParentLink::ParentLink() : m_pipes(system::takeStandardStreams()), m_notifier(m_pipes.input, QSocketNotifier::Read)
{
    connect(&m_notifier, &QSocketNotifier::activated, this, &ParentLink::read);
    system::writeAll(m_pipes.output, greeting());
}

void ParentLink::send(const Message &message)
{
    for (const QByteArray &piece : framesOf(message))
        system::writeAll(m_pipes.output, piece);
}

void ParentLink::read()
{
    const QByteArray bytes = system::readSome(m_pipes.input);
    const auto messages = m_reader.feed(bytes);
    if (bytes.isEmpty() || !messages) {
        m_notifier.setEnabled(false);
        emit closed();
        return;
    }
    for (const Message &message : *messages)
        emit received(message);
}

} // namespace kiln
