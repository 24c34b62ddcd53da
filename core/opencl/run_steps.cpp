#include "core/opencl/run_steps.h"

#include "core/data/fill.h"
#include "core/data/lanes.h"
#include "core/opencl/kernel_launch.h"
#include "core/opencl/oclgrind_setup.h"
#include "core/protocol/findings_file.h"
#include "core/worker/captured_output.h"

#include <QElapsedTimer>
#include <QTemporaryFile>

#include <list>

namespace kiln::opencl {
namespace {

bool startsWithZeros(const BoundArgument &argument)
{
    return argument.bytes.isEmpty() && argument.fromStep < 0 && argument.fill.kind == Fill::Kind::Zero;
}

/// Beside the device's own memory, it holds little more than one copy of the buffers at any time. So a fill is made
/// when it is uploaded, and kept only if repeats need it again.
class StepSequence {
public:
    StepSequence(const RunJob &job, cl_context context, cl_command_queue queue, RunOutcome &outcome)
        : m_job(job), m_context(context), m_queue(queue), m_outcome(outcome)
    {
    }

    Attempt<> run(cl_program program, const std::function<void(const RunProgress &)> &onKernel)
    {
        for (int step = 0; step < m_job.steps.size(); ++step) {
            // For Oclgrind, a buffer in the place of an earlier one counts as written.
            if (!m_job.tracksUninitialized)
                m_launches.clear();
            const BoundLaunch &bound = m_job.steps[step];
            const bool isLast = step + 1 == m_job.steps.size();
            KernelLaunch &launch = m_launches.emplace_back(m_context, m_queue, bound);
            const Attempt<> done =
                launch.prepare(program)
                    .and_then([&] { return uploadAll(launch, bound, isLast && m_job.repeat > 0); })
                    .and_then([&] {
                        onKernel({bound.kernel});
                        return isLast && m_job.observation ? observe(launch, onKernel) : launch.execute();
                    })
                    .and_then([&](const KernelTime &first) {
                        return isLast ? finish(launch, first) : keepForLater(launch, step);
                    });
            if (!done)
                return done;
        }
        m_launches.clear();
        m_left.clear();
        m_restored.clear();
        if (m_parked.isOpen() && m_parked.seek(0)) {
            for (const int argument : m_job.readBack)
                m_outcome.buffers << m_parked.read(lastArguments()[argument].byteSize());
        }
        return {};
    }

    /// What has been printed so far is the run's output. Repeats would only print it again.
    void takeOutput()
    {
        if (std::exchange(m_outputTaken, true))
            return;
        m_outcome.printed = takeCaptured(capturedOutputFile);
        m_outcome.errors = takeCaptured(capturedErrorsFile);
        m_outcome.findings = takeCaptured(findingsFile);
    }

private:
    const QList<BoundArgument> &lastArguments() const { return m_job.steps.last().arguments; }

    Attempt<KernelTime> observe(KernelLaunch &launch, const std::function<void(const RunProgress &)> &onKernel)
    {
        const QString &kernel = m_job.steps.last().kernel;
        const auto viewOf = [](const QByteArray &bytes) { return std::string_view(bytes.constData(), bytes.size()); };
        Attempt<KernelTime> time = tl::unexpected(RunFailure{observeFunctionName, CL_INVALID_OPERATION, kernel});
        const ObserverCall call{
            .observer = viewOf(m_job.observation->observer),
            .request = viewOf(m_job.observation->request),
            .launch = [&] { time = launch.execute(); },
            .progress = [&](int64_t done, int64_t all) { onKernel({kernel, done, all}); },
            .answer =
                [&](std::string_view piece) { m_outcome.observed.append(piece.data(), qsizetype(piece.size())); }};
        m_outcome.lacksPlugin = !observeFunction()(call);
        return time;
    }

    Attempt<QByteArray> contentsOf(const BoundArgument &argument) const
    {
        QByteArray bytes;
        if (argument.fromStep >= 0)
            bytes = m_left.value({argument.fromStep, argument.fromArgument});
        else if (isSoundLayout(argument.type) && argument.byteSize() > 0 && argument.byteSize() <= limits::bufferBytes)
            bytes = initialContents(argument);
        if (bytes.isEmpty() || bytes.size() != argument.byteSize())
            return tl::unexpected(RunFailure{"clCreateBuffer", CL_INVALID_BUFFER_SIZE, argument.name});
        return bytes;
    }

    Attempt<> uploadAll(KernelLaunch &launch, const BoundLaunch &bound, bool isRepeated)
    {
        for (int index = 0; index < bound.arguments.size(); ++index) {
            const BoundArgument &argument = bound.arguments[index];
            const bool staysUnwritten = m_job.tracksUninitialized && argument.fill.isUninitialized;
            if (!argument.isMemory() || (staysUnwritten && argument.kind == BoundArgument::Kind::Buffer))
                continue;
            const Attempt<> done = contentsOf(argument).and_then([&](const QByteArray &bytes) {
                if (isRepeated && argument.isOutput && !startsWithZeros(argument))
                    m_restored.insert(index, bytes);
                return launch.upload(index, bytes);
            });
            if (!done)
                return done;
        }
        m_outcome.uploadMs = launch.takeTransferMs();
        return {};
    }

    Attempt<> restoreOutputs(KernelLaunch &launch)
    {
        Attempt<> attempt;
        for (int index = 0; attempt && index < lastArguments().size(); ++index) {
            if (m_restored.contains(index))
                attempt = launch.upload(index, m_restored.value(index));
            else if (lastArguments()[index].isMemory() && lastArguments()[index].isOutput)
                attempt = launch.uploadZeros(index);
        }
        return attempt;
    }

    Attempt<> keepForLater(KernelLaunch &launch, int step)
    {
        for (const BoundLaunch &later : m_job.steps) {
            for (const BoundArgument &argument : later.arguments) {
                if (argument.fromStep != step || m_left.contains({step, argument.fromArgument}))
                    continue;
                const Attempt<QByteArray> bytes = launch.download(argument.fromArgument);
                if (!bytes)
                    return tl::unexpected(bytes.error());
                m_left.insert({step, argument.fromArgument}, *bytes);
            }
        }
        return {};
    }

    /// Whether the results and the first contents that are still held make a second copy of many bytes.
    bool wouldHoldTwoCopies() const
    {
        constexpr qint64 negligible = 8 * limits::mebibyte;
        qint64 surplus = 0;
        for (int index = 0; index < lastArguments().size(); ++index) {
            const BoundArgument &argument = lastArguments()[index];
            const bool isHeld = !argument.bytes.isEmpty() || argument.fromStep >= 0 || m_restored.contains(index);
            if (argument.isMemory())
                surplus += (int(isHeld) + int(m_job.readBack.contains(index)) - 1) * argument.byteSize();
        }
        return surplus > negligible;
    }

    /// Lets the results wait in a file until the device's memory is free. False if there is no room for that.
    bool parkResults(KernelLaunch &launch)
    {
        qint64 size = 0;
        const auto park = [&](int argument) {
            if (!lastArguments().value(argument).isMemory())
                return false;
            size += lastArguments()[argument].byteSize();
            return launch.downloadTo(argument, m_parked).has_value();
        };
        if (m_parked.open() && std::ranges::all_of(m_job.readBack, park) && m_parked.flush() && m_parked.size() == size)
            return true;
        m_parked.remove();
        launch.takeTransferMs();
        return false;
    }

    Attempt<> finish(KernelLaunch &launch, const KernelTime &first)
    {
        takeOutput();
        if (!wouldHoldTwoCopies() || !parkResults(launch)) {
            for (const int argument : m_job.readBack) {
                const Attempt<QByteArray> bytes = launch.download(argument);
                if (!bytes)
                    return tl::unexpected(bytes.error());
                m_outcome.buffers << *bytes;
            }
        }
        m_outcome.downloadMs = launch.takeTransferMs();
        return repeat(launch, first);
    }

    Attempt<> repeat(KernelLaunch &launch, const KernelTime &first)
    {
        QElapsedTimer timer;
        timer.start();
        const auto hasTime = [&] { return m_job.budgetMs <= 0 || *first < double(m_job.budgetMs - timer.elapsed()); };
        KernelTime last = first;
        for (int done = 1; last && m_outcome.kernelMs.size() < m_job.repeat && hasTime(); ++done) {
            const Attempt<KernelTime> time = restoreOutputs(launch).and_then([&] { return launch.execute(); });
            if (!time)
                return tl::unexpected(time.error());
            last = *time;
            if (last && done >= m_job.warmUps)
                m_outcome.kernelMs << *last;
        }
        if (!last) {
            m_outcome.kernelMs.clear();
            m_outcome.profilingError = last.error();
        } else if (m_outcome.kernelMs.isEmpty()) {
            m_outcome.kernelMs << *last;
        }
        return {};
    }

    const RunJob &m_job;
    cl_context m_context;
    cl_command_queue m_queue;
    RunOutcome &m_outcome;
    std::list<KernelLaunch> m_launches;
    QHash<std::pair<int, int>, QByteArray> m_left; ///< By step and argument: what later steps start from.
    QHash<int, QByteArray> m_restored;             ///< By argument: what each repeat starts from, if not zeros.
    QTemporaryFile m_parked;
    bool m_outputTaken = false;
};

} // namespace

RunOutcome runSteps(const RunJob &job, cl_device_id device, cl_context context, cl_program program,
                    const std::function<void(const RunProgress &)> &onKernel)
{
    // What the compiler printed is no output of the kernel's, nor is what the repeats of an earlier run left.
    takeCaptured(capturedOutputFile);
    takeCaptured(findingsFile);
    const CapturedText whileBuilding = takeCaptured(capturedErrorsFile);
    // Oclgrind would go on with zeros in place of the constants that it failed to set up. What it lacks for a
    // kernel it says again if that kernel is launched, and the others can run.
    if (whileBuilding.text.count(oclgrindGivesUp.data()) > whileBuilding.text.count("When creating kernel"))
        return {.failure = RunFailure{"clBuildProgram", CL_BUILD_PROGRAM_FAILURE, job.steps.last().kernel},
                .errors = whileBuilding};

    if (job.observation && !observeFunction())
        return {.failure = RunFailure{observeFunctionName, CL_INVALID_OPERATION, job.steps.last().kernel},
                .lacksPlugin = true};

    cl_int error = CL_SUCCESS;
    auto queue = own(clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, &error), clReleaseCommandQueue);
    if (!queue)
        queue = own(clCreateCommandQueue(context, device, 0, &error), clReleaseCommandQueue);
    if (!queue)
        return {.failure = RunFailure{"clCreateCommandQueue", error, job.steps.last().kernel}};

    RunOutcome outcome;
    StepSequence sequence(job, context, queue.get(), outcome);
    if (const Attempt<> done = sequence.run(program, onKernel); !done)
        outcome.failure = done.error();
    sequence.takeOutput();
    return outcome;
}

} // namespace kiln::opencl
