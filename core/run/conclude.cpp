#include "core/run/conclude.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/build/interpret.h"
#include "core/data/difference.h"
#include "core/data/lanes.h"
#include "core/diagnostics/error_codes.h"
#include "core/run/findings.h"
#include "core/run/kernel_places.h"

#include <cmath>

namespace kiln {
namespace {

/// The worker may be on another machine, and of any make.
bool answersJob(const RunOutcome &outcome, const RunJob &job)
{
    const auto sizeAsked = [&](int index) { return job.steps.last().arguments[index].byteSize(); };
    return outcome.failure ||
           (std::ranges::equal(outcome.buffers, job.readBack, {}, &QByteArray::size, sizeAsked) &&
            outcome.kernelMs.isEmpty() == outcome.profilingError.has_value() &&
            std::ranges::all_of(outcome.kernelMs, [](double time) { return std::isfinite(time) && time >= 0; }));
}

Place placeOfKernel(const BuildResult &build, const QString &name)
{
    const QList<Kernel> kernels = kernelsWithPlaces(build);
    const auto kernel = std::ranges::find(kernels, name, &Kernel::name);
    return kernel == kernels.end() ? Place() : kernel->place;
}

QString checkAdvice(const RunResult &result)
{
    if (result.checked)
        return {};
    return Tr::tr("The usual cause is an access outside a buffer. Check (kiln-cli check) finds its line.");
}

Diagnostic lostRunError(const RunResult &result, const Reply &reply)
{
    const std::optional<RunProgress> progress = unpack<RunProgress>(reply.payload);
    if (!progress || (reply.outcome != Reply::Outcome::Crashed && reply.outcome != Reply::Outcome::TimedOut))
        return {.message = reply.explanation()};
    const Place place = placeOfKernel(result.build, progress->kernel);
    if (reply.outcome == Reply::Outcome::Crashed) {
        return {.place = place,
                .message = subst(Tr::tr("The kernel %1 did not finish. %2"), progress->kernel, reply.explanation()),
                .hint = checkAdvice(result)};
    }
    return {.place = place,
            .message = subst(Tr::tr("The kernel %1 did not finish in time and was stopped."), progress->kernel),
            .hint = Tr::tr("Look for a loop that never ends, make the launch smaller, or raise the time-out.")};
}

Diagnostic refusedCallError(const RunResult &result, const RunFailure &refused)
{
    const bool isExecution = refused.call == "clWaitForEvents";
    const QString code = describeErrorCode(refused.errorCode);
    return {.place = placeOfKernel(result.build, result.kernel),
            .message = isExecution ? subst(Tr::tr("The kernel %1 failed on the device with %2."), refused.subject, code)
                                   : subst(Tr::tr("%1 failed for '%2' with %3."), refused.call, refused.subject, code),
            .hint = isExecution ? checkAdvice(result) : QString()};
}

Diagnostic missingPluginError(const Device &device)
{
    return {.message = subst(Tr::tr("Debug and Profile need Kiln's plugin for Oclgrind, and %1 has none that fits."),
                             device.label()),
            .hint = Tr::tr("Build Kiln on that machine with the headers of its Oclgrind and of that Oclgrind's LLVM "
                           "installed. On Debian 12 they are liboclgrind-dev and llvm-14-dev.")};
}

QString mismatchMessage(const Buffer &found, const Expectation &expectation)
{
    const Difference &difference = expectation.difference;
    const qint64 index = difference.firstMismatch;
    const Lane lane = lanesOf(found.type).at(difference.firstLane);
    const QString field = laneNames(found.type).at(difference.firstLane);
    return subst(
        Tr::tr("'%1' differs from what is expected in %2 of %3 elements. The first is %4: expected %5, found %6."),
        found.name, difference.mismatches, found.count(),
        subst("%1[%2]", found.name, index) + (field.isEmpty() ? "" : '.' + field),
        lane.textIn(expectation.expected.element(index)), lane.textIn(found.element(index)));
}

void takeBuffers(RunResult &result, const RunJob &job, const RunOutcome &outcome)
{
    for (qsizetype index = 0; index < job.readBack.size(); ++index) {
        const BoundArgument &argument = job.steps.last().arguments[job.readBack[index]];
        const Buffer found = argument.holding(outcome.buffers[index]);
        result.buffers << found;
        if (argument.expected.isEmpty())
            continue;
        Expectation expectation{argument.holding(argument.expected)};
        expectation.difference = differenceOf(expectation.expected, found, result.tolerance);
        result.expectations << expectation;
        if (expectation.difference.mismatches > 0) {
            result.diagnostics << Diagnostic{.place = placeOfKernel(result.build, result.kernel),
                                             .message = mismatchMessage(found, expectation)};
        }
    }
}

void quoteDriver(RunResult &result, const QString &text)
{
    constexpr qsizetype longestQuote = 400;
    if (const QString words = text.left(longestQuote).simplified(); !words.isEmpty())
        result.notes << subst(Tr::tr("The driver says: %1"), words);
}

/// False if Oclgrind gave up.
bool takeFindings(RunResult &result, const RunJob &job, const OclgrindReport &report)
{
    for (const Finding &finding : report.findings) {
        QList<Diagnostic> diagnostics = diagnosticsOf(finding, report.isCut, job.build);
        if (finding.isFatal && diagnostics.first().place.file.isEmpty())
            diagnostics.first().place = placeOfKernel(result.build, result.kernel);
        result.diagnostics << diagnostics;
        result.wasRefused |= isRefusal(finding);
        result.findings += isRefusal(finding) ? 0 : 1;
    }
    return std::ranges::none_of(report.findings, &Finding::isFatal);
}

/// False if Oclgrind gave up.
bool takeDriverErrors(RunResult &result, const RunJob &job, const RunOutcome &outcome)
{
    if (!result.build.device.traits().isSimulator) {
        quoteDriver(result, QString::fromUtf8(outcome.errors.text));
        return true;
    }
    const OclgrindReport report = readOclgrindReport(outcome.errors, outcome.findings);
    const bool hasEnded = takeFindings(result, job, report);
    quoteDriver(result, report.otherLines.join(' '));
    if (report.isCut)
        result.notes << Tr::tr("Oclgrind's report was cut at 16 MiB, so there may be faults in more places.");
    if (result.findings > 0 && !report.namesElements) {
        result.notes << Tr::tr("The findings name no arrays, since this Kiln has no plugin for this Oclgrind. Build "
                               "Kiln where Oclgrind's headers are installed.");
        if (job.tracksUninitialized)
            result.notes << Tr::tr("Without that plugin, Oclgrind may take a pixel of an image for uninitialised.");
    }
    return hasEnded;
}

void takePrinted(RunResult &result, const CapturedText &printed)
{
    // A driver drops what its own buffer cannot hold, without a word. Oclgrind states a size, and has no buffer.
    const Device &device = result.build.device;
    const qint64 room = device.traits().isSimulator ? 0 : device.printfBufferSize;
    const bool fillsBuffer = room > 0 && printed.text.size() >= room - room / 64;
    result.printed = QString::fromUtf8(printed.text);
    result.printedIsCut = printed.cut || fillsBuffer;
    if (printed.cut) {
        result.notes << Tr::tr("The printf output was cut at 16 MiB.");
    } else if (fillsBuffer) {
        result.notes << subst(
            Tr::tr("The printf output is probably cut at %1, which is all that the buffer of %2 holds."),
            sizeText(room), device.label());
    }
}

void takeTimes(RunResult &result, const RunOutcome &outcome)
{
    result.kernelMs = {outcome.kernelMs};
    result.uploadMs = outcome.uploadMs;
    result.downloadMs = outcome.downloadMs;
    if (!outcome.profilingError)
        return;
    result.notes << (*outcome.profilingError == 0
                         ? Tr::tr("There is no kernel time: the driver's profiling gave impossible times.")
                         : subst(Tr::tr("There is no kernel time: clGetEventProfilingInfo failed with %1."),
                                 describeErrorCode(*outcome.profilingError)));
}

void takeLoss(RunResult &result, const RunJob &job, const Reply &reply)
{
    result.status = statusOf(reply.outcome);
    result.wasUnreachable = reply.outcome == Reply::Outcome::Unreachable;
    result.lastWords = reply.lastWords;
    result.diagnostics << lostRunError(result, reply);
    if (!result.build.device.traits().isSimulator || result.status == Status::Cancelled || result.wasUnreachable)
        return;
    // The last words are the end of the report, and may start within a paragraph.
    const QByteArray words = '\n' + reply.lastWords.toUtf8();
    OclgrindReport report = readOclgrindReport({words.mid(std::max<qsizetype>(words.indexOf("\n\n"), 0))}, {});
    report.isCut = true;
    takeFindings(result, job, report);
}

} // namespace

RunResult concludeRun(RunResult result, const RunJob &job, Reply reply)
{
    std::optional<RunOutcome> outcome = reply.answer<RunOutcome>();
    if (outcome && !answersJob(*outcome, job)) {
        outcome.reset();
        reply.markMalformed();
    }
    if (!outcome) {
        takeLoss(result, job, reply);
        return result;
    }

    if (outcome->lacksPlugin) {
        result.lacksPlugin = true;
        result.status = Status::Error;
        result.diagnostics << missingPluginError(result.build.device);
        return result;
    }

    result.observed = outcome->observed;
    takePrinted(result, outcome->printed);
    // Where Oclgrind gives up, its calls succeed or have a code that misleads.
    const bool wentOn = takeDriverErrors(result, job, *outcome);
    if (wentOn && outcome->failure) {
        result.diagnostics << refusedCallError(result, *outcome->failure);
    } else if (wentOn) {
        result.completed = true;
        takeTimes(result, *outcome);
        takeBuffers(result, job, *outcome);
    }
    if (countOf(Severity::Error, result.diagnostics) > 0)
        result.status = Status::Error;
    return result;
}

} // namespace kiln
