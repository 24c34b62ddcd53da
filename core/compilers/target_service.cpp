#include "core/compilers/target_service.h"

#include "core/base/files.h"
#include "core/compilers/module_compiler.h"
#include "core/compilers/target_compiler.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace kiln {
namespace {

/// Such as "clang 15.0.6". ocloc writes its answer into a file.
QString versionOf(const QString &program, const QString &folder)
{
    const QString name = fileNameOf(program).remove(QRegularExpression(R"(-\d+$)"));
    const QString query = "OCL_DRIVER_VERSION";
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, name == "ocloc" ? QStringList{"query", query} : QStringList{"--version"});
    process.waitForFinished(-1);
    constexpr qint64 longest = 256;
    const QByteArray said = name == "ocloc" ? readFile(folder + '/' + query, longest).value_or("") : process.readAll();
    return (name + ' ' + QRegularExpression(R"(\d+\.\d+\.\d+)").match(QString::fromUtf8(said)).captured()).trimmed();
}

QString describeToolchain(Vendor vendor, const Toolchain &tools, const QString &folder)
{
    QStringList parts{versionOf(tools.compiler, folder)};
    if (vendor == Vendor::Amd)
        parts << "ROCm device libraries";
    if (vendor == Vendor::Nvidia)
        parts << "libclc";
    if (vendor != Vendor::Amd && !tools.finisher.isEmpty())
        parts << versionOf(tools.finisher, folder);
    return parts.join(" + ");
}

/// ocloc knows no C++ for OpenCL, and Intel's driver takes SPIR-V up to 1.2.
BuildOutcome buildModuleForIntel(const Chip &chip, const Toolchain &tools, BuildJob job,
                                 const std::function<void(const Stage &)> &onStage)
{
    BuildOutcome module = makeModule(job, ModuleFormat::SpirV, "1.2", onStage);
    if (module.binaryType != BinaryType::Executable)
        return module;
    job.linkOptions = optionsForModule(job, ModuleFormat::SpirV);
    job.units = {{.source = {.text = module.binary}, .isBinary = true}};
    BuildOutcome outcome = makeIntelCompiler(chip, tools, job)->build(onStage);
    outcome.stages = module.stages << outcome.stages.last();
    outcome.buildMs += module.buildMs;
    return outcome;
}

} // namespace

QFuture<Packet> TargetService::handle(Job job)
{
    const BuildJob build = unpack<BuildJob>(job.payload).value_or(BuildJob());
    if (job.kind != JobKind::Build || build.units.isEmpty() || build.device < 0 || build.device >= chipTable().size())
        return ready(Packet());
    const Chip &chip = chipTable().at(build.device);
    const Toolchain tools = findToolchain(chip.vendor);
    const QString home = QDir::currentPath();
    QFuture<QString> &version = m_versions[tools.fingerprint()];
    if (!version.isValid())
        version = inBackground([vendor = chip.vendor, tools, home] { return describeToolchain(vendor, tools, home); });

    const QTemporaryDir folder(home + "/job-XXXXXX");
    const auto goHome = qScopeGuard([&] { QDir::setCurrent(home); });
    QDir::setCurrent(folder.path());
    constexpr std::array makers{makeAmdCompiler, makeIntelCompiler, makeNvidiaCompiler, makeSpirVCompiler};
    const auto onStage = [this](const Stage &stage) { emit progress(pack(stage)); };
    const bool takesModule = chip.vendor == Vendor::Intel && hasCppSource(build);
    BuildOutcome outcome = takesModule ? buildModuleForIntel(chip, tools, build, onStage)
                                       : makers.at(size_t(chip.vendor))(chip, tools, build)->build(onStage);
    outcome.report.compiler = version.result();
    return ready(pack(outcome));
}

} // namespace kiln
