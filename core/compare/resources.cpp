#include "core/compare/resources.h"

#include <QRegularExpression>

namespace kiln {

QList<KernelResources> resourcesOf(const BuildResult &build)
{
    if (build.device.isTarget())
        return build.report.resources;

    // NVIDIA names a function and then gives its figures. Intel's CPU runtime says all in one line.
    static const QRegularExpression figure(
        R"((?:Compiling entry function '|Function properties for )(?<function>\w+))"
        R"(|(?<spills>\d+) bytes spill stores)"
        R"(|Used (?<registers>\d+) registers)"
        R"(|Kernel ["<](?<kernel>\w+)[">] was successfully vectorized \((?<width>\d+)\))");
    QHash<QString, KernelResources> logged;
    QString entry;
    QString function;
    for (const QRegularExpressionMatch &match : figure.globalMatch(build.log())) {
        if (match.hasCaptured("function")) {
            function = match.captured("function");
            if (match.capturedView().startsWith(u"Compiling"))
                entry = function;
        } else if (match.hasCaptured("spills")) {
            logged[function].spilledBytes = match.captured("spills").toLongLong();
        } else if (match.hasCaptured("registers")) {
            logged[entry].registers = match.captured("registers").toLongLong();
        } else {
            logged[match.captured("kernel")].vectorWidth = match.captured("width").toLongLong();
        }
    }

    QList<KernelResources> all;
    for (const Kernel &kernel : build.kernels) {
        KernelResources &resources = all.emplace_back(logged.value(kernel.name));
        resources.kernel = kernel.name;
        resources.workGroupSize = kernel.workGroupSize;
        resources.localMemory = kernel.localMemory;
        resources.privateMemory = kernel.privateMemory;
    }
    return all;
}

} // namespace kiln
