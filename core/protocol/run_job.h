// What travels to a driver's worker for a run, and what comes back.
#pragma once

#include "core/model/bound_launch.h"
#include "core/model/observation.h"
#include "core/protocol/build_job.h"
#include "core/protocol/captured_text.h"

namespace kiln {

/// For Oclgrind, whose interpreter lacks some of what its optimiser makes. The second outweighs a user's -O2.
constexpr QLatin1StringView withoutOptimisation("-cl-opt-disable -O0");
/// Without these, Oclgrind's extensions contradict its features, and it builds nothing at all under -cl-std=CL3.0.
constexpr QLatin1StringView oclgrindFeatures(
    "-cl-ext=+__opencl_c_fp64,+__opencl_c_images,+__opencl_c_3d_image_writes,+__opencl_c_read_write_images");
/// How Oclgrind begins to say on stderr that it gives up.
constexpr QLatin1StringView oclgrindGivesUp("OCLGRIND FATAL ERROR");

/// The same program, compiled anew with these options after the user's.
inline BuildJob withAddedOptions(BuildJob job, const QString &options)
{
    for (Unit &unit : job.units) {
        if (!unit.isBinary) {
            unit.options += ' ' + options;
            unit.cachedObject.clear();
        }
    }
    job.cachedBinary.clear();
    job.key += options.toUtf8();
    return job;
}

struct RunJob {
    BuildJob build;
    QList<BoundLaunch> steps;
    QList<int> readBack;                    ///< Arguments of the last step, as its first execution leaves them.
    int warmUps = 1;                        ///< Executions before the timed ones, the first included.
    int repeat = 0;                         ///< With none, the first execution gives the one sample.
    qint64 budgetMs = 0;                    ///< Above 0, no execution starts after the kernel has had this long.
    bool tracksUninitialized = false;       ///< On Oclgrind: nothing is written into a buffer whose fill says so.
    std::optional<Observation> observation; ///< Of the first execution of the last step.
    KILN_WIRE(build, steps, readBack, warmUps, repeat, budgetMs, tracksUninitialized, observation)
};

/// A call that the driver refused.
struct RunFailure {
    QString call;
    int errorCode = 0;
    QString subject; ///< The name of the argument or of the kernel.
    KILN_WIRE(call, errorCode, subject)
};

struct RunOutcome {
    std::optional<RunFailure> failure;
    QList<QByteArray> buffers; ///< One for each of readBack.
    QList<double> kernelMs;
    std::optional<int> profilingError; ///< Why there are no times: the driver's code, or 0 if it gave impossible ones.
    double uploadMs = 0;
    double downloadMs = 0;
    CapturedText printed; ///< Up to the end of the first execution, as are the next two.
    CapturedText errors;
    CapturedText findings; ///< From Kiln's plugin for Oclgrind, as findings_file.h describes them.
    QByteArray observed;
    bool lacksPlugin = false; ///< With a failure.
    KILN_WIRE(failure, buffers, kernelMs, profilingError, uploadMs, downloadMs, printed, errors, findings, observed,
              lacksPlugin)
};

/// Reported before a kernel is enqueued, to tell its crash from the compiler's, and then by its observer.
struct RunProgress {
    QString kernel;
    qint64 done = 0;
    qint64 all = 0; ///< 0 unless an observer reports.
    KILN_WIRE(kernel, done, all)
};

} // namespace kiln
