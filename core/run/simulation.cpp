#include "core/run/simulation.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/inspect/argument_warnings.h"
#include "core/options/language.h"
#include "core/options/option_line.h"
#include "core/protocol/run_job.h"

namespace kiln {
namespace {

constexpr qint64 mostBytesForRaces = 128 * limits::mebibyte;

void raiseExtents(QList<qint64> &extents, const QList<qint64> &others)
{
    for (qsizetype axis = 0; axis < extents.size(); ++axis)
        extents[axis] = std::max(extents[axis], others.value(axis));
}

} // namespace

BuildResult withLimitsOf(BuildResult build, const Device &like)
{
    const Device own = build.device;
    Device &device = build.device;
    for (qint64 Device::*limit : {&Device::maxWorkGroupSize, &Device::globalMemSize, &Device::maxMemAllocSize,
                                  &Device::localMemSize, &Device::maxConstantBufferSize})
        device.*limit = std::max(device.*limit, like.*limit);
    for (QList<qint64> Device::*limit : {&Device::maxWorkItemSizes, &Device::maxImage2dSize, &Device::maxImage3dSize})
        raiseExtents(device.*limit, like.*limit);
    for (Kernel &kernel : build.kernels) {
        kernel.workGroupSize = device.maxWorkGroupSize;
        // A warning of a limit that no longer holds goes, and the launch's error has the one that does.
        const QList<Diagnostic> remaining = argumentWarnings(kernel, device, build.options);
        for (const Diagnostic &former : argumentWarnings(kernel, own, build.options)) {
            if (std::ranges::count(remaining, former.message, &Diagnostic::message) == 0)
                build.diagnostics.removeIf([&](const Diagnostic &each) { return each.message == former.message; });
        }
    }
    return build;
}

QList<Compilation> compilationsFor(const BuildResult &build, const RunOptions &options)
{
    if (!build.device.traits().isSimulator || std::ranges::all_of(build.job->units, &Unit::isBinary))
        return {Compilation()};
    const OptionLine line(build.options);
    const bool isOptimised = !line.has("-cl-opt-disable");
    const bool startsUnoptimised = options.check || options.unoptimised || options.observation || !isOptimised;

    QList<Compilation> compilations;
    if (startsUnoptimised) {
        const QString note = Tr::tr("Kiln added -cl-opt-disable, so that Oclgrind sees every access of the source.");
        compilations << Compilation{withoutOptimisation, isOptimised ? note : QString()};
    } else {
        compilations << Compilation()
                     << Compilation{withoutOptimisation, Tr::tr("Oclgrind cannot execute what its optimiser made of "
                                                                "this kernel, so Kiln added -cl-opt-disable.")};
    }
    // Under 2.0 even vload4 takes a generic pointer. 3.0 is the same language, in which those can be left out.
    if (languageOf(line, build.device) == Language{200}) {
        compilations << Compilation{
            subst("%1 -cl-std=CL3.0 %2,+__opencl_c_program_scope_global_variables", withoutOptimisation,
                  oclgrindFeatures),
            Tr::tr("Oclgrind has no generic address space, so Kiln built the kernel as OpenCL C 3.0 without one, and "
                   "with -cl-opt-disable.")};
    }
    if (options.check && !options.observation && isOptimised) {
        compilations << Compilation{{},
                                    Tr::tr("Oclgrind can execute this kernel only when it is optimised, so an access "
                                           "that the optimiser removed is not checked.")};
    }
    return compilations;
}

bool isTooLargeForRaces(const LaunchPlan &plan)
{
    return std::ranges::any_of(plan.steps, [](const BoundLaunch &launch) {
        qint64 bytes = 0;
        for (const BoundArgument &argument : launch.arguments)
            bytes += argument.isMemory() ? argument.byteSize() : 0;
        return bytes > mostBytesForRaces;
    });
}

QStringList oclgrindEnvironment(bool races, bool uninitialized)
{
    // Oclgrind counts errors over the life of its process, so a warm worker would fall silent after 1000. Kiln holds
    // the launch against the limits itself, so that one worker serves all.
    QStringList environment;
    for (const char *limit : {"MAX_ERRORS", "LOCAL_MEM_SIZE", "CONSTANT_MEM_SIZE", "MAX_WGSIZE"})
        environment << subst("OCLGRIND_%1=2000000000", limit);
    if (races)
        environment << "OCLGRIND_DATA_RACES=1";
    if (uninitialized)
        environment << "OCLGRIND_UNINITIALIZED=1";
    return environment;
}

QStringList blindSpotsOf(const LaunchPlan &plan, const BuildResult &build)
{
    QStringList spots;
    if (isTooLargeForRaces(plan)) {
        spots << subst(Tr::tr("Kiln did not look for data races: that takes buffers of at most %1 together."),
                       sizeText(mostBytesForRaces));
    }
    return spots + loneItemNotesOf(plan, build);
}

QStringList loneItemNotesOf(const LaunchPlan &plan, const BuildResult &build)
{
    QStringList spots;
    for (const BoundLaunch &launch : plan.steps) {
        const auto kernel = std::ranges::find(build.kernels, launch.kernel, &Kernel::name);
        const bool sharesMemory =
            (kernel != build.kernels.end() && kernel->localMemory > 0) ||
            std::ranges::count(launch.arguments, BoundArgument::Kind::Local, &BoundArgument::kind) > 0;
        if (sharesMemory && launch.local.isEmpty() && productOf(launch.global) > 1) {
            spots << subst(Tr::tr("The launch '%1' has no local size, so Oclgrind ran work-groups of one work-item, "
                                  "which never meet in local memory. Give it the size that your device uses."),
                           launch.name);
        }
    }
    return spots;
}

} // namespace kiln
