#pragma once

#include "core/worker/service.h"

namespace kiln {

/// The jobs of a worker that builds for targets.
class TargetService : public Service {
public:
    QFuture<Packet> handle(Job job) override;

private:
    QHash<QStringList, QFuture<QString>> m_versions; ///< By the toolchain's fingerprint.
};

} // namespace kiln
