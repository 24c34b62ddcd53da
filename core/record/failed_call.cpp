#include "core/record/failed_call.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"
#include "core/model/names.h"
#include "core/run/device_limits.h"

namespace kiln {
namespace {

QString causeInArgument(const SpooledFailure &failure, const std::optional<Kernel> &kernel)
{
    const qint64 index = *failure.argument;
    if (kernel && index >= kernel->arguments.size())
        return subst(Tr::tr("%1 has %2 arguments, and the index was %3."), kernel->name, kernel->arguments.size(),
                     index);
    const Argument argument = kernel ? kernel->arguments[index] : Argument();
    if (argument.name.isEmpty() && failure.size)
        return subst(Tr::tr("Argument %1 of %2 was given %3 bytes."), index, failure.kernel, *failure.size);
    if (argument.name.isEmpty())
        return subst(Tr::tr("It was argument %1 of %2."), index, failure.kernel);
    const QString declared = argument.type + ' ' + argument.name;
    if (failure.size && kindOf(argument) == BoundArgument::Kind::Value && argument.size > 0 &&
        argument.size != *failure.size) {
        return subst(Tr::tr("Argument %1 of %2, '%3', takes %4 bytes and was given %5."), index, failure.kernel,
                     declared, argument.size, *failure.size);
    }
    return subst(Tr::tr("It was argument %1 of %2, '%3'."), index, failure.kernel, declared);
}

QString causeInSizes(const SpooledFailure &failure, const BuildResult &build, bool knowsKernel)
{
    constexpr int invalidWorkGroupSize = -54;
    constexpr int invalidWorkItemSize = -55;
    const WorkSizes &sizes = failure.sizes;
    const bool blamesSizes = failure.status == invalidWorkGroupSize || failure.status == invalidWorkItemSize;
    const auto isPlausible = [](qint64 extent) { return extent > 0 && extent <= UINT_MAX; };
    if (blamesSizes && knowsKernel && sizes.local.size() == sizes.global.size() &&
        std::ranges::all_of(sizes.local + sizes.global, isPlausible)) {
        const BoundLaunch launch{
            .name = failure.kernel, .kernel = failure.kernel, .global = sizes.global, .local = sizes.local};
        if (const Expected<> allowed = checkLimits({.steps = {launch}}, build); !allowed)
            return allowed.error();
    }
    if (sizes.local.isEmpty())
        return subst(Tr::tr("%1 had the global size %2 and no local size."), failure.kernel, extentsText(sizes.global));
    return subst(Tr::tr("%1 had the global size %2 and the local size %3."), failure.kernel, extentsText(sizes.global),
                 extentsText(sizes.local));
}

} // namespace

FailedCall explainFailedCall(const SpooledFailure &failure, const RecordedProject &project)
{
    FailedCall call{failure.call, failure.status, failure.calls, failure.program};
    const QList<Kernel> &kernels = project.build.kernels;
    const auto found = std::ranges::find(kernels, failure.kernel, &Kernel::name);
    const std::optional<Kernel> kernel = found == kernels.end() ? std::nullopt : std::optional(*found);

    if (kernel)
        call.kernel = kernel->name;
    if (project.failedBuild) {
        const Diagnostic error = firstErrorAmong(project.failedBuild->diagnostics);
        const Place &place = error.place;
        call.cause =
            place.line > 0 ? subst("%1:%2: %3", fileNameOf(place.file), place.line, error.message) : error.message;
    } else if (failure.argument) {
        call.cause = causeInArgument(failure, kernel);
    } else if (!failure.sizes.global.isEmpty()) {
        call.cause = causeInSizes(failure, project.build, kernel.has_value());
    } else if (!failure.kernel.isEmpty() && !kernel && !kernels.isEmpty()) {
        call.cause = subst(Tr::tr("There is no kernel '%1'. There are: %2"), failure.kernel, namesIn(kernels));
    } else if (!failure.kernel.isEmpty()) {
        call.cause = subst(Tr::tr("It was for the kernel %1."), failure.kernel);
    } else if (failure.size) {
        call.cause = subst(Tr::tr("The size was %1 bytes."), *failure.size);
    }
    return call;
}

} // namespace kiln
