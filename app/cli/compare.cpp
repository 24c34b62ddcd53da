#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "core/base/tr.h"
#include "core/compare/columns.h"
#include "core/compare/comparison.h"
#include "core/report/cell_text.h"
#include "core/report/matrix_export.h"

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

Expected<Exit> runCompare(Invocation &invocation)
{
    const QCommandLineParser &flags = invocation.flags();
    KILN_TRY(ComparisonRequest request, comparisonRequestOf(invocation));
    KILN_TRY(const std::optional<Variation> variation, variationOf(flags));
    KILN_CHECK(invocation.findDevices());
    request.devices = invocation.chosenDevices("cells", {"all"});
    if (request.devices.isEmpty())
        return Exit::NoDevice;
    if (!flags.isSet("device"))
        request.devices = simulatorsLast(request.devices);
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
        {"report", Tr::tr("Save the matrix as .html, .csv or .json. Repeatable."), "FILE"}};
    return {60,
            "compare",
            "INPUT...",
            Tr::tr("Compare devices and option sets by speed and by result, and name the options to blame."),
            buildFlags() + own,
            runCompare};
});

} // namespace
} // namespace kiln::cli
