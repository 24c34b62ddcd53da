#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/build_json.h"
#include "core/report/build_text.h"
#include "core/report/kernel_report.h"

namespace kiln::cli {
namespace {

Expected<BuildRequest> buildRequestOf(const Invocation &invocation)
{
    const QCommandLineParser &flags = invocation.flags();
    KILN_TRY(BuildRequest request, invocation.request());
    if (flags.isSet("compile-only") && flags.isSet("library"))
        return failure(Tr::tr("--compile-only and --library exclude each other."));
    if (flags.isSet("compile-only"))
        request.project.output = BinaryType::Object;
    if (flags.isSet("library"))
        request.project.output = BinaryType::Library;
    request.wantBinary = flags.isSet("output");
    const QFileInfo output(flags.value("output"));
    const auto isOutput = [&](const QString &input) { return !isBinaryFile(input) && QFileInfo(input) == output; };
    QStringList inputs = request.project.sources + invocation.operands();
    for (const EmbeddedHeader &header : std::as_const(request.project.headers))
        inputs << header.path;
    if (request.wantBinary && std::ranges::any_of(inputs, isOutput))
        return failure(subst(Tr::tr("--output %1 would overwrite an input."), output.filePath()));
    return request;
}

void printBuild(const BuildResult &result, const PathStyle &paths)
{
    QString text = describeBuild(result, paths);
    for (const Kernel &kernel : result.kernels)
        text += describeKernel(kernel, result.report.resources);
    print(text);
}

Expected<Exit> runBuild(Invocation &invocation)
{
    KILN_TRY(BuildRequest request, buildRequestOf(invocation));
    KILN_CHECK(invocation.findDevices(Invocation::Search::Chosen));
    const QList<Device> devices = invocation.chosenDevices("builds");
    if (devices.isEmpty())
        return Exit::NoDevice;
    if (request.wantBinary && devices.size() > 1)
        return failure(subst(Tr::tr("A binary serves one device, and %1 are chosen. Give --output one --device."),
                             devices.size()));

    const QList<QFuture<BuildResult>> builds = invocation.startBuilds(request, devices);

    Exit exit = Exit::Ok;
    QJsonArray json;
    for (qsizetype index = 0; index < builds.size(); ++index) {
        showProgress(subst(Tr::tr("Building on %1…"), devices[index].label()));
        const BuildResult result = waitFor(builds[index]);
        if (result.badInput)
            return failure(result.diagnostics.first().message);
        if (request.wantBinary && result.status == Status::Success) {
            if (result.binary.isEmpty())
                return failure(subst(Tr::tr("%1 gives no binary for this program."), result.device.label()));
            KILN_CHECK(writeFile(invocation.flags().value("output"), result.binary));
        }
        exit = std::max(exit, exitOf(result.status));
        if (invocation.wantsJson())
            json << toJson(result, invocation.paths());
        else
            printBuild(result, invocation.paths());
    }
    if (invocation.wantsJson())
        printJson({{"builds", json}});
    return exit;
}

const Registration buildCommand([]() -> Command {
    const QList<QCommandLineOption> own{
        targetFlag(),
        {"compile-only", Tr::tr("Stop at an object.")},
        {"library", Tr::tr("Link to a library.")},
        {"output", Tr::tr("Save the driver's binary. A .bin file is valid input."), "FILE"}};
    return {20,
            "build",
            "INPUT...",
            Tr::tr("Build a project or sources; show diagnostics, kernels and arguments."),
            buildFlags() + own,
            runBuild};
});

} // namespace
} // namespace kiln::cli
