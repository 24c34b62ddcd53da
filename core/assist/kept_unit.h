#pragma once

#include "core/protocol/build_job.h"
#include "core/sources/file_stamp.h"

namespace kiln {

/// A gathered source that follows edits of its code without reading or hashing a header again. It is a value, and
/// cheap to copy.
class KeptUnit {
public:
    /// Gathers anew if anything else has changed. It looks at the disk, so call it off the UI thread.
    Expected<> update(const QString &source, const BuildRequest &request);

    const Unit &unit() const { return m_unit; }
    QByteArray surroundings() const { return m_surroundings; }

private:
    /// All that gathering goes by, but for the disk.
    struct Inputs {
        QString source;
        QByteArray directives;
        QString options;
        QString folder;
        QList<EmbeddedHeader> embedded;

        bool operator==(const Inputs &) const = default;
    };

    UnsavedFiles editsBesideSources(const BuildRequest &request) const;

    Unit m_unit;
    QByteArray m_surroundings;
    std::optional<Inputs> m_inputs; ///< None if the unit must be gathered each time.
    UnsavedFiles m_edits;
    QList<std::pair<QString, FileStamp>> m_stamps;
};

} // namespace kiln
