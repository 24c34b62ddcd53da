#include "core/report/cell_text.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/compare/speed.h"
#include "core/report/build_text.h"
#include "core/report/run_report.h"

namespace kiln {
namespace {

QStringList namesOfCulprits(const Blame &blame)
{
    QStringList names;
    for (const OptionChange &change : blame.culprits)
        names << (change.added.isEmpty() ? subst(Tr::tr("no %1"), change.removed) : change.added);
    return names;
}

QString describeBlame(const Cell &cell)
{
    if (cell.phase == Cell::Phase::Blaming)
        return Tr::tr("Looking for the cause…");
    if (cell.varies || cell.blame.kind == Blame::Kind::Varies)
        return Tr::tr("Equal runs give different outputs, so no flag is to blame. Check looks for races.");
    if (cell.blame.kind == Blame::Kind::Unsure)
        return subst(Tr::tr("No flag is blamed. %1"), cell.blame.doubt);
    if (cell.blame.kind != Blame::Kind::Options)
        return {};
    const QStringList culprits = namesOfCulprits(cell.blame);
    if (cell.blame.implied.isEmpty())
        return subst(Tr::tr("Cause: %1"), culprits.join(" + "));
    return subst(Tr::tr("Cause: %1, through %2"), culprits.join(" + "), cell.blame.implied.join(" + "));
}

std::pair<Standing, QString> verdictOfRun(const Cell &cell, bool isReference)
{
    if (cell.varies || cell.blame.kind == Blame::Kind::Varies)
        return {Standing::Bad, Tr::tr("Varies between runs")};
    if (cell.agreement.verdict == Verdict::Different)
        return {Standing::Bad, Tr::tr("Different")};
    if (cell.run.overallStatus() != Status::Success)
        return {Standing::Bad, cell.run.mismatches() > 0 ? Tr::tr("Not as expected") : Tr::tr("Faults found")};
    if (isReference)
        return {Standing::Good, Tr::tr("Reference")};
    if (cell.agreement.verdict == Verdict::Inconclusive)
        return {Standing::Close, Tr::tr("Inconclusive")};
    if (cell.agreement.verdict == Verdict::WithinTolerance)
        return {Standing::Close, Tr::tr("Within tolerance")};
    if (cell.agreement.verdict == Verdict::Identical)
        return {Standing::Good, Tr::tr("Identical")};
    return {Standing::Pending, Tr::tr("Ran, not compared")};
}

std::pair<Standing, QString> verdictOfCell(const Cell &cell, bool isReference)
{
    if (cell.phase == Cell::Phase::Building)
        return {Standing::Pending, Tr::tr("Building")};
    if (cell.phase == Cell::Phase::Running)
        return {Standing::Pending, Tr::tr("Running")};
    if (cell.run.completed)
        return verdictOfRun(cell, isReference);
    switch (cell.run.overallStatus()) {
    case Status::Success:
        return {Standing::Good, Tr::tr("Built")};
    case Status::Error:
        return {Standing::Bad, cell.run.wasLaunched ? Tr::tr("Launch failed") : Tr::tr("Build failed")};
    case Status::Crashed:
        if (cell.run.build.wasUnreachable || cell.run.wasUnreachable)
            return {Standing::Bad, cell.device.remote.isEmpty() ? Tr::tr("No worker") : Tr::tr("Connection lost")};
        return {Standing::Bad, Tr::tr("Crashed")};
    case Status::Timeout:
        return {Standing::Bad, Tr::tr("Timed out")};
    case Status::Cancelled:
        break;
    }
    return {Standing::Pending, Tr::tr("Cancelled")};
}

} // namespace

CellText textOf(const Matrix &matrix, qsizetype index)
{
    const Cell &cell = matrix.cells[index];
    CellText text{.time = describeTime(cell), .blame = describeBlame(cell)};
    std::tie(text.standing, text.verdict) = verdictOfCell(cell, index == matrix.reference);
    if (index != matrix.firstInRowOf(index))
        text.speedUp = describeSpeedUp(cell.speedUp);
    text.detail = describeAgreement(cell.agreement);
    if (text.standing == Standing::Bad && cell.agreement.verdict != Verdict::Different && !cell.varies)
        text.detail = firstErrorOf(cell.run.overall());
    if (cell.phase != Cell::Phase::Building) {
        BuildResult build = cell.run.build;
        // The time of the build that filled the cache says more here than "up to date".
        const bool isCached = std::exchange(build.fromCache, false) && build.status == Status::Success;
        text.build = isCached ? subst(Tr::tr("%1, cached"), summaryOf(build)) : summaryOf(build);
    }
    for (const KernelResources &resources : cell.resources) {
        if (cell.run.kernel.isEmpty() || resources.kernel == cell.run.kernel)
            text.resources << (cell.resources.size() > 1 ? resources.kernel + ": " : QString()) +
                                  describeResources(resources);
    }
    const bool hasInnermost = cell.blame.culprits.size() == 1 && !cell.blame.implied.isEmpty();
    text.culprits = cell.phase == Cell::Phase::Blaming
                        ? text.blame
                        : (hasInnermost ? cell.blame.implied : namesOfCulprits(cell.blame)).join(" + ");
    text.isFaster = cell.speedUp > 1;
    return text;
}

QString signOf(Standing standing)
{
    return QStringList{"…", "✓", "≈", "✗"}.value(int(standing));
}

QString titleOf(const OptionSet &column)
{
    return column.name.trimmed().isEmpty() ? Tr::tr("(no options)") : column.name;
}

QString titleOf(const Cell &cell)
{
    return cell.device.label() + " · " + titleOf(cell.options);
}

QString describeVersions(const Device &device)
{
    if (device.isTarget())
        return describeCompiler(device);
    return subst(Tr::tr("%1, %2, driver %3"), device.name, device.version.simplified(), device.driverVersion);
}

QString describeTime(const Cell &cell)
{
    const KernelTimes &times = cell.run.kernelMs;
    if (cell.run.completed && cell.device.type == DeviceType::Simulator)
        return cell.run.fellBack ? Tr::tr("simulated without optimisation") : Tr::tr("simulated");
    if (cell.run.completed && times.samples.isEmpty())
        return Tr::tr("no time");
    if (!cell.isTimed)
        return {};
    if (times.samples.size() < 2 || times.median() <= 0)
        return kernelTimeText(times.median());
    const Spread spread = spreadOf(times);
    return subst("%1 ± %2%", durationText(times.median()), qRound64(50 * (spread.high - spread.low) / times.median()));
}

QString describeSpeedUp(std::optional<double> speedUp)
{
    if (!speedUp)
        return {};
    if (*speedUp == 1)
        return Tr::tr("no clear difference");
    const double factor = std::max(*speedUp, 1 / *speedUp);
    return subst(*speedUp > 1 ? Tr::tr("%1× faster") : Tr::tr("%1× slower"),
                 QString::number(factor, 'f', factor < 10 ? 2 : 1));
}

QString describeAgreement(const Agreement &agreement)
{
    const Difference &difference = agreement.difference;
    QStringList parts;
    if (difference.mismatches > 0)
        parts << (difference.mismatches == 1 ? Tr::tr("1 mismatch")
                                             : subst(Tr::tr("%1 mismatches"), difference.mismatches));
    if (difference.newNans > 0)
        parts << (difference.newNans == 1 ? Tr::tr("1 new NaN") : subst(Tr::tr("%1 new NaNs"), difference.newNans));
    if (difference.maxUlp > 0)
        parts << subst(Tr::tr("error ≤ %1 (%2 ULP)"), QString::number(difference.maxAbsolute, 'g', 3),
                       difference.maxUlp);
    if (agreement.printfDiffers)
        parts << Tr::tr("other printf output");
    if (agreement.verdict == Verdict::Inconclusive)
        parts << agreement.doubt;
    return parts.join(", ");
}

QString firstErrorOf(const BuildResult &build)
{
    const auto error = std::ranges::find(build.diagnostics, Severity::Error, &Diagnostic::severity);
    return error == build.diagnostics.end() ? QString() : error->message.section('\n', 0, 0);
}

QString describeMatrix(const Matrix &matrix, const PathStyle &paths)
{
    QString report;
    for (qsizetype index = 0; index < matrix.cells.size(); ++index) {
        const Cell &cell = matrix.cells[index];
        const CellText text = textOf(matrix, index);
        if (index == matrix.firstInRowOf(index))
            report += subst("%1 [%2]: %3\n", cell.device.label(), cell.device.id(), describeVersions(cell.device));
        QStringList headline{text.verdict, text.time, text.speedUp, text.build};
        headline.removeAll(QString());
        report += subst("  %1 %2: %3\n", signOf(text.standing), titleOf(cell.options), headline.join(", "));

        QStringList lines{describeAgreement(cell.agreement), text.blame};
        lines << text.resources << cell.run.notes;
        lines.removeAll(QString());
        for (const QString &line : std::as_const(lines))
            report += "      " + line + '\n';
        report += describeDiagnostics(cell.run.overall().diagnostics, paths);
    }
    return report;
}

} // namespace kiln
