#pragma once

#include "core/base/wire.h"

#include <QStringList>

#include <functional>

namespace kiln {

enum class JobKind {
    ListDrivers,    ///< Answered by the machine itself: a QStringList of driver names.
    ListDevices,    ///< DeviceListing
    Build,          ///< BuildJob to BuildOutcome
    Run,            ///< A launch of a built kernel
    UnloadCompiler, ///< Reaches every idle worker of the driver, one job each.
    Language,       ///< A question for kiln-language
};

/// In place of a driver's name: the workers that run the targets' compilers.
constexpr QLatin1StringView targetsDriver("(targets)");

struct Job {
    JobKind kind = JobKind::ListDrivers;
    QString driver;
    Packet payload;
    qint64 timeoutMs = 30'000; ///< Counted from the moment that a worker takes the job.
    bool exclusive = false;    ///< Nothing else runs on the machine meanwhile: for timed runs.
    QStringList environment;   ///< NAME=VALUE. Jobs share a worker only if this and the driver are equal.
    /// Stays with the caller. It gets the reports of a run under way, on the thread that submitted the job.
    std::function<void(const Packet &state)> onProgress;
    KILN_WIRE(kind, driver, payload, timeoutMs, exclusive, environment)
};

struct Reply {
    enum class Outcome {
        Done,
        Crashed,
        TimedOut,
        Cancelled,
        Unreachable, ///< No worker could be started, or the connection is broken.
    };

    Outcome outcome = Outcome::Done;
    Packet payload;    ///< The answer or, if there is none, the worker's last report of progress.
    QString lastWords; ///< The end of what the worker printed; for Unreachable, the reason.

    /// The answer as a T. A worker that answers anything else is taken for broken, and `outcome` changes.
    template <typename T>
    std::optional<T> answer()
    {
        std::optional<T> value = outcome == Outcome::Done ? unpack<T>(payload) : std::nullopt;
        if (outcome == Outcome::Done && !value)
            markMalformed();
        return value;
    }
    void markMalformed();

    /// Why there is no answer, in a sentence or two, last words included.
    QString explanation(bool isOfTarget = false) const;

    KILN_WIRE(outcome, payload, lastWords)
};

} // namespace kiln
