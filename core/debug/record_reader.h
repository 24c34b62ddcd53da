#pragma once

#include "core/base/expected.h"
#include "core/debug/record.h"
#include "core/model/bound_launch.h"

#include <QHash>

namespace kiln::debug {

/// What the plugin does not know of the launch that it recorded.
struct RecordContext {
    QString kernel;
    QList<BoundArgument> arguments;
    bool withEarlierGroups = false;
    /// To a place in one of `sources`, or an empty one.
    std::function<Place(const Place &observed)> resolve;
    QHash<QString, QByteArray> sources; ///< By path.
    QHash<QString, QString> macros;     ///< As simpleMacrosOf() gives them.
};

/// Reads what core/protocol/debug_record.h describes. It may come from another machine, so nothing in it is trusted.
/// The record may have no step at all. Slow.
Expected<Record> readRecord(const QByteArray &answer, const RecordContext &context);

} // namespace kiln::debug
