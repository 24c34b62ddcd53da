// What another tool has kept of a program and its launch. Such tools count arguments and bytes, while a project names
// arguments and counts elements, so a launch can be read only once its kernel has been built.
#pragma once

#include "core/model/bound_launch.h"
#include "core/model/project.h"

#include <functional>

namespace kiln {

struct CapturedArgument {
    bool isNull = false;
    qint64 localBytes = 0;
    QByteArray bytes; ///< The value, or what the memory starts with.
    QByteArray expected;
    /// What the bytes do not tell: an image's size and format, all of a sampler, or whose memory it shares.
    LaunchArgument described;
    /// Raw files with `bytes` and `expected`, if the caller can provide those that the launch comes to name.
    QString bytesFile;
    QString expectedFile;
};

struct CapturedLaunch {
    QList<qint64> global;
    QList<qint64> local;
    QList<qint64> offset;
    QList<std::optional<CapturedArgument>> arguments; ///< One for each of the kernel's; empty where it was not kept.
    QStringList notes;
};

/// What describes an image with this cl_channel_order and cl_channel_type, if Kiln can pass one.
std::optional<LaunchArgument> imageOfCodes(const QJsonArray &size, qint64 order, qint64 channel);

/// For an argument that a launch is left without.
QString notCarriedOver(const QString &argument, const QString &reason);
/// For two arguments that share a part of their memory, which a launch cannot express.
QString overlapNote(const QString &one, const QString &other);

struct Capture {
    QString name; ///< For the project and its source.
    QString source;
    QString folder; ///< Where a relative -I starts.
    QList<OptionSet> optionSets;
    QStringList notes; ///< What cannot be carried over.

    QString kernel; ///< Empty for a program with no launch.
    std::function<Expected<CapturedLaunch>(const Kernel &)> readLaunch;
};

// These read files: call them off the UI thread.
Expected<Capture> readSim(const QString &path);
/// Of the Intercept Layer for OpenCL Applications: a CLI_..._source.cl, and an Enqueue_N_KERNEL folder.
Expected<Capture> readProgramDump(const QString &path);
Expected<Capture> readEnqueueFolder(const QString &folder);
/// For a dumped source that was compiled apart: the name of the file with the options of the next link, if any.
QString linkDumpOf(const QString &source);

} // namespace kiln
