#include "core/report/build_text.h"

#include "core/base/files.h"
#include "core/base/tr.h"

namespace kiln {

QString summaryOf(const BuildResult &result)
{
    const qsizetype errors = countOf(Severity::Error, result.diagnostics);
    const qsizetype warnings = countOf(Severity::Warning, result.diagnostics);
    QString summary;
    switch (result.status) {
    case Status::Success:
        summary = result.fromCache ? Tr::tr("up to date") : subst(Tr::tr("built in %1 ms"), qRound64(result.buildMs));
        break;
    case Status::Error:
        summary = errors == 1 ? Tr::tr("failed with 1 error") : subst(Tr::tr("failed with %1 errors"), errors);
        break;
    case Status::Crashed:
        if (result.device.isTarget() && !result.device.compilerAvailable)
            return Tr::tr("no compiler");
        if (!result.wasUnreachable)
            return result.device.isTarget() ? Tr::tr("the compiler crashed") : Tr::tr("the driver crashed");
        return result.device.remote.isEmpty() ? Tr::tr("no worker answered") : Tr::tr("the connection was lost");
    case Status::Timeout:
        return Tr::tr("timed out");
    case Status::Cancelled:
        return Tr::tr("cancelled");
    }
    if (warnings == 0)
        return summary;
    return warnings == 1 ? subst(Tr::tr("%1, 1 warning"), summary)
                         : subst(Tr::tr("%1, %2 warnings"), summary, warnings);
}

QString describeCompiler(const Device &target)
{
    if (target.type != DeviceType::Gpu) // SPIR-V has no vendor
        return target.driverVersion;
    const QString whose =
        target.isEstimate ? Tr::tr("an estimate, not the vendor's own compiler") : Tr::tr("the vendor's own compiler");
    return target.driverVersion.isEmpty() ? whose : target.driverVersion + ": " + whose;
}

QString describeBuild(const BuildResult &result, const PathStyle &paths, bool withDiagnostics)
{
    QString text = subst("%1 [%2]: %3\n", result.device.label(), result.device.id(), summaryOf(result));
    if (result.device.isTarget())
        text += describeCompiler(result.device) + '\n';
    if (!result.options.isEmpty())
        text += subst(Tr::tr("options: %1"), result.options) + '\n';
    if (withDiagnostics)
        text += describeDiagnostics(result.diagnostics, paths);
    for (const QString &note : result.notes)
        text += "note: " + note + '\n';
    return text;
}

QString describeCounts(qsizetype errors, qsizetype warnings)
{
    const QString first = errors == 1 ? Tr::tr("1 error") : subst(Tr::tr("%1 errors"), errors);
    if (warnings == 0)
        return errors == 0 ? QString() : first;
    if (errors == 0)
        return warnings == 1 ? Tr::tr("1 warning") : subst(Tr::tr("%1 warnings"), warnings);
    return warnings == 1 ? subst(Tr::tr("%1, 1 warning"), first) : subst(Tr::tr("%1, %2 warnings"), first, warnings);
}

QString describeFolderBuild(qsizetype programs, const QStringList &failed)
{
    constexpr qsizetype mostNamed = 8;
    if (programs == 0)
        return Tr::tr("There is no program to build.");
    if (failed.isEmpty())
        return programs == 1 ? Tr::tr("The 1 program builds.") : subst(Tr::tr("All %1 programs build."), programs);
    const QString names = failed.mid(0, mostNamed).join(", ") + (failed.size() > mostNamed ? ", …" : "");
    return programs == 1 ? subst(Tr::tr("The 1 program failed: %1"), names)
                         : subst(Tr::tr("%1 of %2 programs failed: %3"), failed.size(), programs, names);
}

QString titleOf(const Stage &stage, const BuildResult &result)
{
    const QString file = fileNameOf(result.sources.value(stage.unit));
    switch (stage.kind) {
    case Stage::Kind::Build:
        return subst(Tr::tr("Build %1"), file);
    case Stage::Kind::Compile:
        return subst(stage.reused ? Tr::tr("Compile %1 (unchanged)") : Tr::tr("Compile %1"), file);
    case Stage::Kind::Load:
        return subst(Tr::tr("Load %1"), file);
    default:
        return Tr::tr("Link");
    }
}

} // namespace kiln
