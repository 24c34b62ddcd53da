#include "core/base/wire.h"

#include <QCryptographicHash>

namespace kiln {

QByteArray digest(const Packet &packet)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    hash.addData(packet.cbor);
    for (const QByteArray &blob : packet.blobs) {
        hash.addData(QByteArray::number(blob.size()) + ':');
        hash.addData(blob);
    }
    return hash.result().toHex();
}

} // namespace kiln
