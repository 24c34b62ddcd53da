#pragma once

#include "core/model/device.h"
#include "core/model/kernel.h"
#include "core/model/project.h"
#include "core/model/resources.h"

#include <QHash>

#include <chrono>

namespace kiln {

enum class Status { Success, Error, Crashed, Timeout, Cancelled };

/// "success", "error", "crashed", "timeout" or "cancelled".
QString keyOf(Status status);

/// Edits that are not on disk: the bytes that a save would write, by absolute path.
using UnsavedFiles = QHash<QString, QByteArray>;

constexpr std::chrono::milliseconds defaultTimeout = std::chrono::minutes(2);

/// A snapshot of what to build on one device.
struct BuildRequest {
    Project project;
    OptionSet options;
    Device device;
    UnsavedFiles unsaved;
    bool useCache = true;
    bool wantBinary = false; ///< On PoCL this can cost 80 times the build.
    bool wantCode = false;   ///< Of a target: its instructions, with the lines that they come from.
    std::chrono::milliseconds timeout = defaultTimeout;
    std::chrono::milliseconds runTimeout = defaultTimeout; ///< For each launch of what is built.
};

/// One call into the driver.
struct Stage {
    enum class Kind { Build, Compile, Load, Link };

    Kind kind = Kind::Build;
    int unit = -1; ///< Its input among the project's sources; -1 for the link.
    bool succeeded = false;
    int errorCode = 0;
    QString log;
    bool reused = false;         ///< The object came from the cache.
    bool headersAsFiles = false; ///< The driver did not find the embedded headers, and got them through -I.
    KILN_WIRE(kind, unit, succeeded, errorCode, log, reused, headersAsFiles)
};

/// "build", "compile", "load" or "link".
QString keyOf(Stage::Kind kind);

enum class CodeLanguage { Ptx, LlvmIr, Disassembly, AmdIsa, IntelIsa, Sass, SpirV };

/// All the code of a program, as a compiler or a disassembler printed it.
struct Assembly {
    CodeLanguage language = CodeLanguage::Ptx;
    QString text;
    KILN_WIRE(language, text)
};

/// What a target's compiler tells beyond what a driver does.
struct TargetReport {
    QString compiler; ///< Its programs and their versions.
    QList<KernelResources> resources;
    QList<Assembly> code;       ///< With wantCode. The chip's own instructions come first.
    bool stoppedAtPtx = false;  ///< There is no assembler of NVIDIA's that knows the chip.
    QStringList absentBuiltIns; ///< Those that the driver has and this compiler lacks. They stay calls.
    KILN_WIRE(compiler, resources, code, stoppedAtPtx, absentBuiltIns)
};

struct BuildJob;

struct BuildResult {
    Device device;
    QString options; ///< With the device's macros expanded.
    QString linkOptions;
    Status status = Status::Error;
    bool badInput = false;       ///< The one diagnostic is about a file or a setting, and not the kernel's fault.
    bool wasUnreachable = false; ///< No worker could be reached, so the status says nothing of the program.
    bool fromCache = false;
    double buildMs = 0;

    QString program; ///< The keyOf() of its project.
    QStringList sources;
    QList<Stage> stages;
    QString lastWords; ///< What a driver printed before it crashed or hung.
    QStringList notes; ///< What Kiln did beyond the plain call.
    QList<Diagnostic> diagnostics;

    BinaryType binaryType = BinaryType::None;
    QString reportedOptions;
    QByteArray binary; ///< Empty unless it was asked for or is cheap to fetch.
    QList<Kernel> kernels;
    TargetReport report; ///< Empty for a real device.

    /// What the worker was given, for launches and for reading logs. Null if Kiln refused the build or the worker gave
    /// no answer.
    std::shared_ptr<const BuildJob> job;

    /// The logs of all stages, untouched, and the last words.
    QString log() const;
};

/// For a program that is bad input, and never came to a compiler.
BuildResult refusedBuild(const QString &program, const Device &device, const QString &reason);

} // namespace kiln
