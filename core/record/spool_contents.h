// What the layer has left in a spool (core/protocol/spool.h), as plain values. The files come from a stranger's
// process, so one that makes no sense is counted and passed over.
#pragma once

#include "core/base/expected.h"
#include "core/model/build.h"
#include "core/protocol/spool.h"

namespace kiln {

struct SpooledDevice {
    QString name;
    QString platform;
};

/// Here and below, "data" is the name of a file in the spool's data folder.
struct SpooledFile {
    QString name;
    QString data;
};

struct SpooledOutcome {
    int status = 0;
    QStringList logs;
};

struct SpooledProgram {
    QString id;
    QString key;
    Stage::Kind step = Stage::Kind::Build;
    QString options;
    QString folder;
    QString executable;
    qint64 order = 0;
    QList<SpooledDevice> devices;
    QString form;
    QStringList parts;
    bool isSpecialized = false;
    QList<SpooledFile> embedded;
    QList<SpooledFile> headers;
    QStringList inputs;
    std::optional<SpooledOutcome> outcome;
    std::optional<SpooledOutcome> replacement;

    bool wasReplaced() const { return replacement && replacement->status == 0; }
    /// Whether the application got a program, be it its own or the replacement.
    bool wasBuilt() const { return wasReplaced() || (outcome && outcome->status == 0); }
};

struct SpooledKernel {
    QString program;
    QString name;
    spool::KernelCounts counts;
};

struct WorkSizes {
    QList<qint64> global;
    QList<qint64> local;
    QList<qint64> offset;
};

struct SpooledFailure {
    QString call;
    int status = 0;
    qint64 calls = 0;
    // Of the first time, where they apply.
    QString program;
    QString kernel;
    std::optional<qint64> argument;
    std::optional<qint64> size;
    WorkSizes sizes;
};

struct SpooledArgument {
    QString kind;
    QByteArray bytes;
    qint64 size = 0;

    QString data;
    QString output; ///< Empty if the kernel cannot write it, or did not end.
    QString access;
    qint64 memory = 0;
    qint64 origin = 0;

    QList<qint64> extents; ///< Of an image, width first and layers last.
    qint64 order = 0;
    qint64 channel = 0;

    bool normalized = false;
    qint64 addressing = 0;
    qint64 filter = 0;
};

struct SpooledLaunch {
    QString program;
    QString kernel;
    qint64 number = 0;
    SpooledDevice device;
    WorkSizes sizes;
    bool reachesOtherMemory = false;
    bool hasOutputs = false;
    QList<SpooledArgument> arguments;
};

struct Spool {
    QString folder;
    spool::Totals totals;
    QMap<QString, SpooledProgram> programs; ///< By id.
    QList<SpooledKernel> kernels;
    QList<SpooledFailure> failures;
    QMap<QString, SpooledLaunch> launches; ///< By the name of the file.
    qsizetype damagedFiles = 0;

    /// The programs that went into no link, in the application's order. Each makes a project.
    QList<SpooledProgram> finalPrograms() const;
    /// The program and all that went into it, each once and inputs first.
    QList<SpooledProgram> membersOf(const QString &program) const;
    /// By kernel, then by number.
    QList<SpooledLaunch> launchesOf(const QString &program) const;

    QString pathOf(const QString &data) const;
    Expected<QByteArray> read(const QString &data, qint64 limit) const;
    /// The parts of a source, joined as the driver does.
    Expected<QByteArray> join(const QStringList &parts) const;
};

/// The spool as it is now. What `former` has read and cannot change is not read again. Call it off the UI thread.
Spool refreshed(Spool former);

// Each takes the bytes of one file.
std::optional<SpooledProgram> parseSpooledProgram(const QByteArray &file);
bool addSpooledOutcome(SpooledProgram &program, const QByteArray &file);
std::optional<SpooledKernel> parseSpooledKernel(const QByteArray &file);
std::optional<SpooledFailure> parseSpooledFailure(const QByteArray &file);
std::optional<SpooledLaunch> parseSpooledLaunch(const QByteArray &file);
bool addSpooledOutputs(SpooledLaunch &launch, const QByteArray &file);

} // namespace kiln
