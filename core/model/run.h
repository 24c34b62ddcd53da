#pragma once

#include "core/model/bound_launch.h"
#include "core/model/build.h"
#include "core/model/observation.h"

namespace kiln {

/// How a buffer differs from a reference. Padding is passed over, and NaN equals NaN.
struct Difference {
    qint64 unequal = 0;        ///< Elements that differ at all.
    qint64 mismatches = 0;     ///< Elements outside the tolerance.
    qint64 firstMismatch = -1; ///< Its index.
    qsizetype firstLane = 0;   ///< Among lanesOf() the type.
    double maxAbsolute = 0;    ///< Over the pairs without a NaN, as is maxUlp.
    quint64 maxUlp = 0;        ///< Between integers, their distance.
    qint64 newNans = 0;        ///< NaNs where the reference has a number.
};

/// A buffer of a run, held against its `expect`.
struct Expectation {
    Buffer expected;
    Difference difference;
};

struct KernelTimes {
    QList<double> samples; ///< Milliseconds, in the order of execution.

    /// All 0 without samples.
    double quantile(double fraction) const;
    double median() const { return quantile(0.5); }
    double min() const { return quantile(0); }
    double max() const { return quantile(1); }
};

struct RunOptions {
    enum class ReadBack {
        None,    ///< For more timing samples: `expect` is not looked at.
        Outputs, ///< What the kernel may write, and whatever has an `expect`.
        All,
    };

    ReadBack readBack = ReadBack::Outputs;
    /// Timed executions after the warm-up; with 0 the first is the only one, and other jobs may run beside it. By
    /// default the launch's own number, else as many of 10 as fit into a second, and 0 on a simulator.
    std::optional<int> repeat;
    bool check = false;         ///< On Oclgrind: also look for data races. The kernel runs once.
    bool uninitialized = false; ///< With `check`: also look for uses of uninitialised values.
    /// On Oclgrind: build without optimisation from the start, as `check` does. Else only if Oclgrind refuses the code.
    bool unoptimised = false;
    /// Oclgrind takes the larger of its own limits and this device's; by default those of the default device.
    std::optional<Device> like;
    /// On Oclgrind: the launch runs once and unoptimised under an observer, which may leave out work-groups. So
    /// `expect` is not looked at. The launches that it takes buffers from run as ever.
    std::optional<Observation> observation;
    /// The observer's progress, on the main thread, for as long as the Runner lives.
    std::function<void(qint64 done, qint64 all)> onProgress;
};

struct RunResult {
    BuildResult build;
    QString launch;
    QString kernel;
    bool wasLaunched = false; ///< The build succeeded and a launch was tried. Else all that follows is empty.

    Status status = Status::Success; ///< Of the launch alone. A mismatch or a finding is an error.
    bool badInput = false;           ///< The launch does not fit its kernel, as its one diagnostic says.
    bool wasUnreachable = false;     ///< No worker could be reached, so the status says nothing of the kernel.
    QList<Diagnostic> diagnostics;
    QStringList notes;
    QString lastWords;

    bool checked = false;
    bool racesUnchecked = false; ///< The buffers were too large for that part of the check.
    bool wasRefused = false;     ///< Oclgrind cannot execute the code, which is no fault of the kernel's.
    bool fellBack = false;       ///< It could once Kiln had changed the options, as a note says.
    bool completed = false;      ///< The kernel ran to its end, so what follows is there, be it right or wrong.

    bool lacksPlugin = false; ///< There was no observer, so nothing ran. A diagnostic says what to install.
    QByteArray observed;      ///< The observer's answer, also where Oclgrind found faults or gave up in mid-kernel.

    QString printed;
    bool printedIsCut = false; ///< By Kiln or, as far as its length tells, by the driver.
    KernelTimes kernelMs;      ///< No samples if the driver gave no times, as a note says.
    double uploadMs = 0;
    double downloadMs = 0;
    qint64 bytesMoved = 0;
    qint64 findings = 0; ///< Places that Oclgrind objects to.

    QList<Buffer> buffers;
    /// Set in place of `buffers` where they were moved out of memory. It gives nothing if they cannot be read back.
    std::function<std::optional<QList<Buffer>>()> fetchBuffers;
    QList<Expectation> expectations;
    Tolerance tolerance;

    /// The build, with a status, diagnostics and notes that cover the launch too: what reports show.
    BuildResult overall() const;
    Status overallStatus() const { return wasLaunched ? status : build.status; }

    /// With `buffers` in memory, or else not completed. It may read large files: call it off the UI thread.
    RunResult withBuffers() const;

    qint64 mismatches() const;
    double bytesPerSecond() const;
    /// Null if there is none for the argument.
    const Buffer *buffer(const QString &name) const;
    const Expectation *expectation(const QString &name) const;
};

} // namespace kiln
