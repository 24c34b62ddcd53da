#include "core/inspect/inspection.h"

#include "core/base/tr.h"
#include "core/diagnostics/source_scan.h"
#include "core/inspect/argument_warnings.h"
#include "core/inspect/link_problems.h"
#include "core/inspect/portability_warnings.h"

namespace kiln {
namespace {

bool isFullyDescribed(const Kernel &kernel)
{
    return std::ranges::none_of(kernel.arguments, &QString::isEmpty, &Argument::resolvedType);
}

/// Oclgrind lists a kernel that calls a missing function, but cannot create it.
bool isOnlyNamed(const Kernel &kernel)
{
    return kernel.workGroupSize == 0 && kernel.arguments.isEmpty();
}

bool isSameType(const Argument &driver, const Argument &source)
{
    if (!driver.resolvedType.isEmpty())
        return driver.resolvedType == source.resolvedType;
    const auto bare = [](QString type) { return type.remove("struct ").remove("union ").remove("enum "); };
    return bare(driver.type) == bare(source.type) || bare(driver.type) == bare(source.resolvedType);
}

void completeKernel(Kernel &kernel, const Kernel &source)
{
    kernel.place = source.place;
    if (isOnlyNamed(kernel))
        kernel.arguments = source.arguments;
    for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
        Argument &argument = kernel.arguments[index];
        if (argument.origin == Origin::Unknown) {
            if (source.arguments.size() == kernel.arguments.size())
                argument = source.arguments[index];
            continue;
        }
        const auto match = std::ranges::find(source.arguments, argument.name, &Argument::name);
        if (match == source.arguments.end())
            continue;
        argument.place = match->place;
        if (isSameType(argument, *match)) {
            argument.resolvedType = match->resolvedType;
            argument.size = match->size;
            argument.data = match->data;
        }
    }
}

void noteWhatIsMissing(BuildResult &result, const SourceReading &sources)
{
    QStringList names;
    for (const Kernel &kernel : std::as_const(result.kernels)) {
        if (!isFullyDescribed(kernel))
            names << kernel.name;
    }
    if (!sources.whyIncomplete.isEmpty() && !names.isEmpty()) {
        result.notes << subst(
            Tr::tr("Kiln could not read the source, so it cannot tell all about the arguments of %1. %2"),
            names.join(", "), sources.whyIncomplete);
    } else if (!sources.interfaces.isEmpty() && !names.isEmpty()) {
        result.notes << subst(Tr::tr("Kiln cannot tell all about the arguments of %1: the driver did not build them as "
                                     "Kiln reads them in the source, perhaps because of a macro of its own. With "
                                     "-cl-kernel-arg-info the driver names their types."),
                              names.join(", "));
    }
    for (const SourceInterface &interface : sources.interfaces) {
        for (const QString &type : interface.oversizedTypes) {
            result.notes << subst(Tr::tr("%1 gets no layout: the limits are %2 members and %3 levels of nesting."),
                                  type, mostLayoutMembers, deepestLayout);
        }
    }
}

} // namespace

bool foreseesNeedOfSources(const BuildJob &job, const Device &device)
{
    if (job.output != BinaryType::Executable)
        return false;
    static const QRegularExpression ownTypes(R"(\b(struct|union|enum|typedef)\b)");
    const auto lacksFlag = [](const Unit &unit) { return !unit.options.contains("-cl-kernel-arg-info"); };
    return job.isStaged() ||
           (!device.traits().describesArgumentsUnasked && std::ranges::any_of(job.units, lacksFlag)) ||
           anyTextMatches(job, ownTypes) || mayLinkInSilence(job, device) || mayBreakElsewhere(job, device);
}

bool needsSources(const BuildResult &result)
{
    if (result.status != Status::Success)
        return hasUnplacedLinkError(result);
    const auto needsSource = [&](const Kernel &kernel) { // a warning needs a place
        return isOnlyNamed(kernel) || !isFullyDescribed(kernel) ||
               !argumentWarnings(kernel, result.device, result.options).isEmpty();
    };
    return std::ranges::any_of(result.kernels, needsSource) || mayLinkInSilence(*result.job, result.device) ||
           mayBreakElsewhere(*result.job, result.device) || hasKernelTooLargeForAChip(result);
}

void inspect(BuildResult &result, const SourceReading &sources)
{
    QHash<QString, const Kernel *> inSource;
    for (const SourceInterface &interface : sources.interfaces) {
        for (const Kernel &kernel : interface.kernels)
            inSource.insert(kernel.name, &kernel);
    }
    for (Kernel &kernel : result.kernels) {
        if (const Kernel *source = inSource.value(kernel.name))
            completeKernel(kernel, *source);
        result.diagnostics << argumentWarnings(kernel, result.device, result.options);
    }
    noteWhatIsMissing(result, sources);
    if (sources.whyIncomplete.isEmpty())
        explainLink(result, sources.interfaces);
    if (result.status == Status::Success)
        addPortabilityProblems(result, sources);
}

} // namespace kiln
