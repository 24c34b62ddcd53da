// The byte stream between Kiln and a helper process, here or on another machine.
//
// The helper opens with the line "KILN-WORKER <protocolVersion>". Then both sides send frames: a four-byte tag, a
// length as eight little-endian bytes, and that many bytes. "BLOB" frames carry a Packet's blobs, and the "CBOR" frame
// that follows them completes it. The packet holds a Message.
#pragma once

#include "core/base/expected.h"
#include "core/base/wire.h"

namespace kiln {

/// Covers the frames and everything that is packed into them or into the cache.
constexpr int protocolVersion = 4;

struct Message {
    enum class Kind { Job, Cancel, Progress, Reply, Heartbeat, Release };

    Kind kind = Kind::Job;
    qint64 id = 0; ///< Pairs a reply with its job on a connection that has several under way.
    Packet body;
    KILN_WIRE(kind, id, body)
};

QByteArray greeting();

/// The bytes of a message, in pieces, so that blobs are not copied.
QList<QByteArray> framesOf(const Message &message);

/// Reassembles messages from bytes that arrive in any portions.
class FrameReader {
public:
    enum class Start { WithGreeting, WithFrames };
    explicit FrameReader(Start start) : m_greeted(start == Start::WithFrames) {}

    /// The messages that these bytes complete. After a failure the stream is of no more use.
    Expected<QList<Message>> feed(QByteArrayView bytes);

    /// At the end of the stream: fails if it held something other than a greeting, with no line end.
    Expected<> finish();

    bool greeted() const { return m_greeted; }

private:
    Expected<> readGreeting(QByteArrayView &bytes);
    Expected<> readHeader(QByteArrayView &bytes);

    bool m_greeted;
    QByteArray m_header;
    qint64 m_missing = -1; ///< Bytes that the current frame still lacks; -1 between frames.
    QByteArray m_content;
    QList<QByteArray> m_blobs;
};

} // namespace kiln
