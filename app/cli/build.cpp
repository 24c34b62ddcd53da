#include "app/cli/console.h"
#include "app/cli/folder_input.h"
#include "app/cli/invocation.h"
#include "app/cli/sarif_report.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/build_json.h"
#include "core/report/build_text.h"
#include "core/report/kernel_report.h"
#include "core/report/portability_report.h"

namespace kiln::cli {
namespace {

/// What --compile-only or --library asks for.
Expected<std::optional<BinaryType>> outputTypeOf(const QCommandLineParser &flags)
{
    if (flags.isSet("compile-only") && flags.isSet("library"))
        return failure(Tr::tr("--compile-only and --library exclude each other."));
    if (flags.isSet("compile-only"))
        return BinaryType::Object;
    return flags.isSet("library") ? std::optional(BinaryType::Library) : std::nullopt;
}

Expected<BuildRequest> buildRequestOf(const Invocation &invocation)
{
    const QCommandLineParser &flags = invocation.flags();
    KILN_TRY(BuildRequest request, invocation.request());
    KILN_TRY(const std::optional<BinaryType> type, outputTypeOf(flags));
    request.project.output = type.value_or(request.project.output);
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

void printBuild(const BuildResult &result, bool withDiagnostics, const PathStyle &paths)
{
    QString text = describeBuild(result, paths, withDiagnostics);
    for (const Kernel &kernel : result.kernels)
        text += describeKernel(kernel, result.report.resources);
    print(text);
}

/// A program that is bad input keeps no other from being built.
Expected<Exit> buildFolder(Invocation &invocation, const FolderInput &folder, SarifReport report)
{
    KILN_CHECK(invocation.checkOneOptionSet());
    KILN_TRY(const std::optional<BinaryType> type, outputTypeOf(invocation.flags()));
    if (invocation.flags().isSet("output"))
        return failure(Tr::tr("--output saves the binary of one program. Give that as the input, not its folder."));
    KILN_CHECK(invocation.findDevices(Invocation::Search::Chosen));
    const QList<Device> devices = invocation.chosenDevices("builds");
    if (devices.isEmpty())
        return Exit::NoDevice;

    const PathStyle paths = invocation.paths();
    QHash<qsizetype, QFuture<BuildResult>> underWay;
    const auto start = [&](qsizetype job) {
        const FolderProgram &program = folder.programs()[job / devices.size()];
        const Device &device = devices[job % devices.size()];
        Expected<BuildRequest> request = folder.requestOf(program);
        if (!request)
            return QFuture<void>(underWay[job] = ready(refusedBuild(program.key(), device, request.error())));
        request->device = device;
        request->project.output = type.value_or(request->project.output);
        return QFuture<void>(underWay[job] = invocation.builder().build(*request, invocation.stopToken()));
    };

    Exit exit = Exit::Ok;
    QJsonArray json;
    QStringList failed;
    QStringList badInputs;
    FolderInput::work(invocation, folder.programs().size() * devices.size(), start, [&](qsizetype job) {
        const BuildResult result = underWay.take(job).result();
        exit = std::max(exit, result.badInput ? Exit::BadInput : exitOf(result.status));
        if (result.badInput)
            complain(badInputs.emplace_back(result.diagnostics.first().message));
        if (result.status != Status::Success)
            failed << paths(result.program);
        report.add(result);
        if (invocation.wantsJson())
            json << toJson(result, paths);
        else
            print(subst("%1: %2 [%3]: %4\n", paths(result.program), result.device.label(), result.device.id(),
                        summaryOf(result)) +
                  describeDiagnostics(result.diagnostics, paths));
    });
    KILN_CHECK(report.save());
    failed.removeDuplicates();
    if (invocation.wantsJson())
        printJson(folder.completed({{"builds", json}}, badInputs));
    else if (!invocation.stopToken().stop_requested())
        print(describeFolderBuild(folder.programs().size(), failed) + '\n');
    return exit;
}

Expected<Exit> runBuild(Invocation &invocation)
{
    KILN_TRY(SarifReport report, SarifReport::of(invocation));
    KILN_TRY(const std::optional<FolderInput> folder, FolderInput::of(invocation));
    if (folder)
        return buildFolder(invocation, *folder, report);
    KILN_TRY(BuildRequest request, buildRequestOf(invocation));
    KILN_CHECK(invocation.findDevices(Invocation::Search::Chosen));
    const QList<Device> devices = invocation.chosenDevices("builds");
    if (devices.isEmpty())
        return Exit::NoDevice;
    if (request.wantBinary && devices.size() > 1)
        return failure(subst(Tr::tr("A binary serves one device, and %1 are chosen. Give --output one --device."),
                             devices.size()));

    const QList<QFuture<BuildResult>> builds = invocation.startBuilds(request, devices);

    // Each problem is then told once, with where it came up.
    const bool merges = devices.size() > 1 && std::ranges::any_of(devices, &Device::isTarget);
    QList<BuildResult> results;
    Exit exit = Exit::Ok;
    QJsonArray json;
    for (qsizetype index = 0; index < builds.size(); ++index) {
        showProgress(subst(Tr::tr("Building on %1…"), devices[index].label()));
        const BuildResult &result = results.emplace_back(waitFor(builds[index]));
        if (result.badInput)
            return failure(result.diagnostics.first().message);
        if (request.wantBinary && result.status == Status::Success) {
            if (result.binary.isEmpty())
                return failure(subst(Tr::tr("%1 gives no binary for this program."), result.device.label()));
            KILN_CHECK(writeFile(invocation.flags().value("output"), result.binary));
        }
        exit = std::max(exit, exitOf(result.status));
        report.add(result);
        if (invocation.wantsJson())
            json << toJson(result, invocation.paths());
        else
            printBuild(result, !merges, invocation.paths());
    }
    KILN_CHECK(report.save());
    QJsonObject document{{"builds", json}};
    if (merges)
        document["portability"] = toJson(problemsAcross(results), invocation.paths());
    if (invocation.wantsJson())
        printJson(document);
    else if (merges)
        print(describePortability(results, invocation.paths()));
    return exit;
}

const Registration buildCommand([]() -> Command {
    const QList<QCommandLineOption> own{
        targetFlag(),
        {"compile-only", Tr::tr("Stop at an object.")},
        {"library", Tr::tr("Link to a library.")},
        {"output", Tr::tr("Save the driver's binary. A .bin file is valid input."), "FILE"},
        FolderInput::flag(),
        SarifReport::flag()};
    return {20,
            "build",
            "INPUT...",
            Tr::tr("Build a project, sources or a folder; show diagnostics, kernels and arguments."),
            buildFlags() + own,
            runBuild};
});

} // namespace
} // namespace kiln::cli
