#pragma once

#include "core/protocol/build_job.h"

namespace kiln {

/// A unit's headers as a mirror below the current folder, for as long as this object lives. Each folderAlias() is a
/// link into it.
class StagedHeaders {
public:
    explicit StagedHeaders(const Unit &unit);
    ~StagedHeaders();
    Q_DISABLE_COPY_MOVE(StagedHeaders)

    /// Also writes the embedded headers, into embeddedFolder.
    void addEmbedded();

private:
    const Unit &m_unit;
};

} // namespace kiln
