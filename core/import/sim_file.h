// The .sim files of oclgrind-kernel. Nothing here touches a file, and messages start with the number of a line.
#pragma once

#include "core/base/expected.h"
#include "core/model/data_type.h"

#include <QStringList>

namespace kiln {

/// The most that the arguments of one file may take together, and the largest file.
constexpr qint64 mostSimBytes = qint64(1) << 30;

struct SimArgument {
    qsizetype line = 0;
    qint64 size = 0;
    std::optional<Scalar> type;
    QStringList flags; ///< "null", "noinit", "dump", "hex", "ro", "wo"
    QString fill;
    QString range;
    QStringView values; ///< All up to the next header, comments too. It points into the parsed text.
};

struct SimFile {
    QString program;
    QString kernel;
    QList<qint64> global;
    QList<qint64> local;
    QList<SimArgument> arguments;
};

Expected<SimFile> parseSim(QStringView text);

/// What the argument starts with, if its numbers are of this type. Only the kernel tells that for some.
Expected<QByteArray> simContents(const SimArgument &argument, Scalar scalar);

} // namespace kiln
