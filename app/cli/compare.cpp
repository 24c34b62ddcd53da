#include "app/cli/console.h"
#include "app/cli/folder_input.h"
#include "app/cli/invocation.h"
#include "core/base/tr.h"
#include "core/compare/columns.h"
#include "core/compare/comparison.h"
#include "core/report/cell_text.h"
#include "core/report/matrix_export.h"

#include <QJsonArray>

namespace kiln::cli {
namespace {

/// All but the devices, and the columns that depend on them.
Expected<ComparisonRequest> comparisonRequestOf(const Invocation &invocation)
{
    const QCommandLineParser &flags = invocation.flags();
    ComparisonRequest request;
    KILN_TRY(request.build, invocation.requestWithoutOptions());
    const Project &project = request.build.project;
    KILN_TRY(request.columns, invocation.optionSets(project));
    if (flags.isSet("launch") && flags.isSet("build-only"))
        return failure(Tr::tr("--launch and --build-only exclude each other."));
    if (flags.isSet("launch") || (!project.launches.isEmpty() && !flags.isSet("build-only"))) {
        KILN_TRY(request.launch.emplace().launch, invocation.launch(project));
    }
    for (const QString &report : flags.values("report")) {
        KILN_CHECK(checkReportFormat(report));
        if (!project.path.isEmpty() && QFileInfo(report) == QFileInfo(project.path))
            return failure(subst(Tr::tr("--report %1 would overwrite an input."), report));
    }
    return request;
}

Expected<std::optional<Variation>> variationOf(const QCommandLineParser &flags)
{
    if (!flags.isSet("vary"))
        return std::nullopt;
    const qsizetype index = QStringList{"math", "std", "opt"}.indexOf(flags.value("vary").toLower());
    if (index < 0)
        return failure(subst(Tr::tr("--vary %1: give math, std or opt."), flags.value("vary")));
    return Variation(index);
}

/// Input that is bad for some cells only, such as a size over a macro that one column lacks, fails those alone.
Expected<Exit> exitOfMatrix(const Matrix &matrix)
{
    const auto hasBadInput = [](const Cell &cell) { return cell.run.overall().badInput; };
    const auto hasResult = [](const Cell &cell) { return cell.run.completed || !cell.isFaulty(); };
    const auto bad = std::ranges::find_if(matrix.cells, hasBadInput);
    if (bad != matrix.cells.end() && std::ranges::none_of(matrix.cells, hasResult))
        return failure(bad->run.overall().diagnostics.first().message);
    Exit exit = Exit::Ok;
    for (const Cell &cell : matrix.cells)
        exit = std::max({exit, exitOf(cell.run.overallStatus()), cell.isFaulty() ? Exit::KernelFault : Exit::Ok});
    return exit;
}

QList<Device> rowsOfMatrix(Invocation &invocation)
{
    const QList<Device> devices = invocation.chosenDevices("cells", {"all"});
    return invocation.flags().isSet("device") ? devices : simulatorsLast(devices);
}

/// A matrix for each program.
Expected<Exit> compareFolder(Invocation &invocation, const FolderInput &folder)
{
    const QCommandLineParser &flags = invocation.flags();
    if (!flags.isSet("build-only") || flags.isSet("launch"))
        return failure(Tr::tr("Of a folder, only the builds are compared: give --build-only, and no --launch."));
    if (flags.isSet("report") || flags.isSet("reference"))
        return failure(Tr::tr("--report and --reference are for the matrix of one program. For a folder, use --json."));
    KILN_TRY(const std::optional<Variation> variation, variationOf(flags));
    KILN_CHECK(invocation.findDevices());
    const QList<Device> devices = rowsOfMatrix(invocation);
    if (devices.isEmpty())
        return Exit::NoDevice;

    std::map<qsizetype, Expected<std::unique_ptr<Comparison>>> underWay;
    const auto start = [&](qsizetype job) {
        const auto compare = [&](const BuildRequest &build) {
            const QList<OptionSet> columns =
                variation ? columnsOf(*variation, build.options, devices) : build.project.optionSets;
            return std::make_unique<Comparison>(invocation.builder(), ComparisonRequest{build, devices, columns});
        };
        const auto &comparison = underWay[job] = folder.requestOf(folder.programs()[job]).map(compare);
        return comparison ? (*comparison)->run(invocation.stopToken()) : QtFuture::makeReadyVoidFuture();
    };

    Exit exit = Exit::Ok;
    QJsonArray cells;
    QJsonArray matrices;
    QStringList badInputs;
    FolderInput::work(invocation, folder.programs().size(), start, [&](qsizetype job) {
        const auto done = std::move(underWay.extract(job).mapped());
        const Expected<Exit> own = done ? exitOfMatrix((*done)->matrix()) : failure(done.error());
        exit = std::max(exit, own.value_or(Exit::BadInput));
        if (!own) {
            complain(badInputs.emplace_back(own.error()));
            return;
        }
        const QString program = invocation.paths()(folder.programs()[job].key());
        if (!invocation.wantsJson()) {
            print(program + ":\n" + describeMatrix((*done)->matrix(), invocation.paths()) + '\n');
            return;
        }
        QJsonObject matrix = toJson((*done)->matrix(), invocation.paths());
        matrix["program"] = program;
        matrix["firstCell"] = cells.size();
        for (const QJsonValue &cell : matrix.take("cells").toArray())
            cells << cell;
        matrices << matrix;
    });
    if (invocation.wantsJson())
        printJson(folder.completed({{"cells", cells}, {"matrices", matrices}}, badInputs));
    return invocation.stopToken().stop_requested() ? exitOf(Status::Cancelled) : exit;
}

Expected<Exit> runCompare(Invocation &invocation)
{
    KILN_TRY(const std::optional<FolderInput> folder, FolderInput::of(invocation));
    if (folder)
        return compareFolder(invocation, *folder);
    const QCommandLineParser &flags = invocation.flags();
    KILN_TRY(ComparisonRequest request, comparisonRequestOf(invocation));
    KILN_TRY(const std::optional<Variation> variation, variationOf(flags));
    KILN_CHECK(invocation.findDevices());
    request.devices = rowsOfMatrix(invocation);
    if (request.devices.isEmpty())
        return Exit::NoDevice;
    if (variation)
        request.columns = columnsOf(*variation, request.columns.first(), request.devices);

    Comparison comparison(invocation.builder(), request);
    const Matrix &matrix = comparison.matrix();
    if (flags.isSet("reference")) {
        const int number = flags.value("reference").toInt();
        if (number < 1 || number > matrix.cells.size()) {
            return failure(subst(Tr::tr("--reference %1: give the number of a cell, from 1 to %2."),
                                 flags.value("reference"), matrix.cells.size()));
        }
        waitFor(comparison.setReference(number - 1));
    }
    QObject::connect(&comparison, &Comparison::cellChanged, &comparison, [&] { showProgress(comparison.progress()); });
    waitFor(comparison.run(invocation.stopToken()));

    KILN_TRY(const Exit exit, exitOfMatrix(matrix));
    if (!invocation.wantsJson())
        print(describeMatrix(matrix, invocation.paths()));
    for (const QString &report : flags.values("report"))
        KILN_CHECK(saveReport(report, matrix, invocation.paths()));
    if (invocation.wantsJson())
        printJson(toJson(matrix, invocation.paths()));
    return invocation.stopToken().stop_requested() ? exitOf(Status::Cancelled) : exit;
}

const Registration compareCommand([]() -> Command {
    const QList<QCommandLineOption> own{
        targetFlag(),
        {"launch", Tr::tr("One of the project's launches; by default the first."), "NAME"},
        {"build-only", Tr::tr("Compare the builds, and run nothing.")},
        {"vary", Tr::tr("Make the columns: math (each math option), std (each -cl-std) or opt."), "WHAT"},
        {"reference", Tr::tr("The cell that results are held against, counted row by row; by default 1."), "N"},
        {"report", Tr::tr("Save the matrix as .html, .csv or .json. Repeatable."), "FILE"},
        FolderInput::flag()};
    return {60,
            "compare",
            "INPUT...",
            Tr::tr("Compare devices and option sets by speed and by result, and name the options to blame."),
            buildFlags() + own,
            runCompare};
});

} // namespace
} // namespace kiln::cli
