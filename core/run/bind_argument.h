#pragma once

#include "core/base/expected.h"
#include "core/model/bound_launch.h"
#include "core/model/launch.h"
#include "core/run/expression.h"

#include <QJsonValue>

namespace kiln {

struct ArgumentContext {
    QString folder; ///< Where the names of files start.
    Scope scope;
    /// The argument that LAUNCH.ARG names, with its own position as fromStep and fromArgument.
    std::function<Expected<BoundArgument>(const QString &reference)> earlier;
    /// Whether a file with this many bytes of data is worth reading. If not, the argument gets its shape alone.
    std::function<bool(const QString &path, qint64 bytes)> admits;
};

/// Reads the files that the value names. An `expect` from another launch is left to the caller.
Expected<BoundArgument> bindArgument(const Argument &argument, const LaunchArgument &given,
                                     const ArgumentContext &context);

/// What a buffer's "access" may be, the default first.
QStringList accessWords();

/// Whether the bytes of `source`, which the user calls `name`, make elements of the type.
Expected<> checkSameNumbers(const QString &name, const BoundArgument &source, const DataType &type);

/// The type of the value or of an element. For void*, that of the value's "type", by default uchar.
Expected<DataType> dataTypeOf(const Argument &argument, const LaunchArgument &given);

} // namespace kiln
