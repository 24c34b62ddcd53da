#include "core/run/runner.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/devices/selection.h"
#include "core/run/bind.h"
#include "core/run/buffer_store.h"
#include "core/run/conclude.h"
#include "core/run/device_limits.h"
#include "core/run/observed_places.h"
#include "core/run/references.h"
#include "core/run/simulation.h"
#include "core/run/source_macros.h"
#include "core/targets/targets.h"

#include <QPointer>

namespace kiln {
namespace {

RunJob runJobOf(const BuildResult &build, const LaunchPlan &plan, const RunOptions &options)
{
    const BoundLaunch &launch = plan.launch();
    RunJob job{.build = *build.job, .steps = plan.steps, .warmUps = launch.warmUps};
    job.tracksUninitialized =
        (options.check || options.observation) && options.uninitialized && build.device.traits().isSimulator;
    for (int index = 0; index < launch.arguments.size(); ++index) {
        const BoundArgument &argument = launch.arguments[index];
        const bool isResult = argument.isOutput || !argument.expected.isEmpty();
        if (argument.isMemory() && options.readBack != RunOptions::ReadBack::None &&
            (isResult || options.readBack == RunOptions::ReadBack::All))
            job.readBack << index;
    }

    if (options.observation) {
        job.observation = options.observation;
        job.build = withNamedUnits(job.build);
        for (BoundArgument &argument : job.steps.last().arguments)
            argument.expected.clear();
    }

    if (options.check || options.observation || (!options.repeat && build.device.type == DeviceType::Simulator))
        return job;
    constexpr int defaultRepeat = 10;
    constexpr qint64 defaultBudgetMs = 1000;
    job.repeat = options.repeat.value_or(launch.repeat.value_or(defaultRepeat));
    job.budgetMs = options.repeat || launch.repeat ? 0 : defaultBudgetMs;
    return job;
}

PreparedRun bindRun(const RunRequest &request, const BuildResult &build, const KernelScopes &scopes,
                    const QList<Device> &devices)
{
    const Launch &asked = request.launch.launch;
    const bool isMadeUp = request.launch.fit == LaunchChoice::Fit::FromSignature;
    PreparedRun prepared{.result = {.build = build, .launch = isMadeUp ? QString() : asked.name},
                         .timeout = request.build.runTimeout};
    if (build.status != Status::Success)
        return prepared;

    RunResult &result = prepared.result;
    result.wasLaunched = true;
    if (build.device.isTarget()) {
        result.status = Status::Error;
        result.badInput = true;
        result.diagnostics = {{.message = whyNotRunnable(build.device)}};
        return prepared;
    }
    // Whose limits Oclgrind takes is said only later, so a file that any device takes is read.
    BuildResult roomy = build;
    for (const Device &device : build.device.traits().isSimulator ? devices : QList<Device>())
        roomy.device.maxMemAllocSize = std::max(roomy.device.maxMemAllocSize, device.maxMemAllocSize);
    const Expected<LaunchPlan> plan = request.launch.resolved(build).and_then(
        [&](const Launch &launch) { return bindLaunch(launch, request.build.project, roomy, scopes); });
    if (!plan) {
        result.kernel = asked.kernel.value_or(QString());
        result.status = Status::Error;
        result.badInput = true;
        result.diagnostics = {{.message = plan.error()}};
        return prepared;
    }
    prepared.plan = *plan;
    result.launch = plan->launch().name;
    result.kernel = plan->launch().kernel;
    result.bytesMoved = plan->launch().bytesMoved;
    result.tolerance = plan->launch().tolerance;
    for (const QString &warning : plan->warnings)
        result.diagnostics << Diagnostic{.severity = Severity::Warning, .message = warning};
    if (isMadeUp)
        result.notes << Tr::tr("Kiln made this launch from the kernel's signature.");
    return prepared;
}

} // namespace

QFuture<RunResult> Runner::run(RunRequest request, RunOptions options, std::stop_token stop)
{
    const PreparedRun prepared = co_await prepare(request, stop);
    co_return co_await execute(prepared, options, stop);
}

QFuture<PreparedRun> Runner::prepare(RunRequest request, std::stop_token stop)
{
    if (!request.built)
        request.built = co_await m_builder.build(request.build, stop);
    const QList<Launch> launches = request.build.project.launches + QList{request.launch.launch};
    const KernelScopes scopes = co_await readSourceMacros(m_builder, *request.built, launches, stop);
    const auto bind = [request, scopes, devices = m_builder.catalog().devices(), store = m_store] {
        PreparedRun prepared = bindRun(request, *request.built, scopes, devices);
        if (store && prepared.plan)
            store->share(*prepared.plan);
        return prepared;
    };
    co_return co_await inBackground(bind);
}

QFuture<RunResult> Runner::execute(PreparedRun prepared, RunOptions options, std::stop_token stop)
{
    if (prepared.plan && options.readBack != RunOptions::ReadBack::None && !options.observation)
        prepared = co_await withReferenceResults(*this, prepared, options, stop);
    RunResult &result = prepared.result;
    if (!prepared.plan)
        co_return result;
    const BuildResult &build = result.build;
    const LaunchPlan &plan = *prepared.plan;
    result.checked = options.check;
    if (const Expected<> allowed = checkAgainstDevice(prepared, options); !allowed) {
        result.status = Status::Error;
        result.diagnostics << Diagnostic{.message = allowed.error()};
        co_return result;
    }

    const RunJob asked = runJobOf(build, plan, options);
    Job job{.kind = JobKind::Run, .timeoutMs = prepared.timeout.count(), .exclusive = asked.repeat > 0};
    if (options.onProgress) {
        job.onProgress = [runner = QPointer(this), report = options.onProgress](const Packet &state) {
            if (const auto progress = unpack<RunProgress>(state); runner && progress && progress->all > 0)
                report(progress->done, progress->all);
        };
    }
    if (build.device.traits().isSimulator) {
        result.racesUnchecked = options.check && isTooLargeForRaces(plan);
        job.environment = oclgrindEnvironment(options.check && !result.racesUnchecked, asked.tracksUninitialized);
        if (options.check)
            result.notes << blindSpotsOf(plan, build);
    }

    // Who asks for every buffer is about to use them.
    const std::shared_ptr<BufferStore> store = options.readBack == RunOptions::ReadBack::All ? nullptr : m_store;
    std::optional<RunResult> refused;
    const QList<Compilation> compilations = compilationsFor(build, options);
    for (const Compilation &compilation : compilations) {
        RunJob run = asked;
        if (!compilation.addedOptions.isEmpty())
            run.build = withAddedOptions(run.build, compilation.addedOptions);
        RunResult attempt = co_await submit(result, run, job, store, stop);
        // Oclgrind also dies of some code that it does not know.
        const bool hasCrashed = attempt.status == Status::Crashed && !attempt.wasUnreachable;
        const bool failsToBuild = refused && attempt.status == Status::Error && !attempt.completed && !attempt.findings;
        if (!attempt.wasRefused && !hasCrashed && !failsToBuild) {
            attempt.fellBack = refused.has_value();
            if (!compilation.note.isEmpty())
                attempt.notes.prepend(compilation.note);
            co_return attempt;
        }
        // What it lacks for unoptimised code is something that the user wrote.
        if (!refused || (attempt.wasRefused && compilation.addedOptions == withoutOptimisation))
            refused = attempt;
    }
    co_return *refused;
}

Expected<> Runner::checkAgainstDevice(PreparedRun &prepared, const RunOptions &options) const
{
    BuildResult &build = prepared.result.build;
    if (!build.device.traits().isSimulator)
        return checkLimits(*prepared.plan, build);
    const Device like =
        options.like.value_or(selectDevices(m_builder.catalog().devices(), {}).value_or(QList{build.device}).first());
    const BuildResult raised = withLimitsOf(build, like);
    build.diagnostics = raised.diagnostics;
    return checkLimits(*prepared.plan, raised).map_error([&](const QString &refusal) {
        if (like.traits().isSimulator)
            return refusal;
        return subst(Tr::tr("%1 Oclgrind's limits were raised to those of %2 where these are larger."), refusal,
                     like.label());
    });
}

QFuture<RunResult> Runner::submit(RunResult result, RunJob run, Job job, std::shared_ptr<BufferStore> store,
                                  std::stop_token stop)
{
    qint64 outputBytes = 0;
    for (const int index : std::as_const(run.readBack))
        outputBytes += run.steps.last().arguments[index].byteSize();
    QPromise<void> end;
    end.start();
    if (store && outputBytes > 8 * limits::mebibyte)
        co_await store->takeTurn(end.future());

    job.payload = pack(run);
    const Reply reply = co_await m_builder.catalog().submit(result.build.device, job, stop);
    const auto conclude = [result, run, reply, store] {
        RunResult concluded = concludeRun(result, run, reply);
        if (store)
            store->keep(concluded);
        return concluded;
    };
    result = co_await inBackground(conclude);
    end.finish();
    co_return result;
}

Expected<Device> checkingDevice(const QList<Device> &devices)
{
    const auto found = std::ranges::find_if(devices, [](const Device &device) { return device.traits().isSimulator; });
    if (found == devices.end()) {
        return failure(Tr::tr("Check needs the Oclgrind simulator. Install the package oclgrind, or build it from "
                              "https://github.com/jrprice/Oclgrind."));
    }
    return *found;
}

Expected<Device> observingDevice(const QList<Device> &devices)
{
    return checkingDevice(devices).map_error([](const QString &) {
        return Tr::tr("Debug and Profile need the Oclgrind simulator. Install the package oclgrind.");
    });
}

} // namespace kiln
