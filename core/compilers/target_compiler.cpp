#include "core/compilers/target_compiler.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/diagnostics/error_codes.h"
#include "core/sources/mirror.h"
#include "core/sources/staged_headers.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QScopeGuard>

#include <cstdio>

namespace kiln {
namespace {

/// Clang catches its own crashes, and ocloc those of its compiler.
bool hasCrashed(const QProcess &process, const QString &output)
{
    return process.exitStatus() == QProcess::CrashExit ||
           (process.exitCode() != 0 && (output.contains("\nStack dump:\n") || output.contains("Segmentation fault\n")));
}

[[noreturn]] void dieOf(const QString &program, const QString &output)
{
    // What follows is a list of addresses, and a request for a bug report.
    const QString words = output.left(output.indexOf("PLEASE submit a bug report"));
    std::fputs(qUtf8Printable(fileNameOf(program) + ": " + (words.isEmpty() ? "killed by a signal" : words)), stderr);
    std::_Exit(1);
}

} // namespace

TargetCompiler::TargetCompiler(Chip chip, Toolchain tools, BuildJob job)
    : m_chip(std::move(chip)), m_tools(std::move(tools)), m_job(std::move(job))
{
}

BuildOutcome TargetCompiler::build(const std::function<void(const Stage &)> &onStage)
{
    m_onStage = onStage;
    QElapsedTimer timer;
    timer.start();
    if (runStages()) {
        m_outcome.binaryType = m_job.output;
    } else {
        m_outcome.kernels.clear();
        m_outcome.report = {};
    }
    if (!m_job.wantBinary || !m_outcome.succeeded())
        m_outcome.binary.clear();
    m_outcome.buildMs = std::chrono::duration<double, std::milli>(timer.durationElapsed()).count();
    return m_outcome;
}

bool TargetCompiler::runStages()
{
    const bool isExecutable = m_job.output == BinaryType::Executable;
    if (isExecutable && m_job.units.size() == 1 && !m_job.units[0].isBinary && m_job.linkOptions.isEmpty()) {
        return inStage({.kind = Stage::Kind::Build, .unit = 0},
                       [this] { return withSource(0, [this](const Input &source) { return finish(source); }); });
    }

    // Every unit is compiled even after one has failed, so that one build shows all errors.
    QStringList objects;
    bool allCompiled = true;
    for (int index = 0; index < m_job.units.size(); ++index) {
        objects << absolutePath(subst("object-%1.bc", index));
        allCompiled &= makeObject(index, objects.last());
    }
    if (!allCompiled)
        return false;
    if (m_job.output == BinaryType::Object) {
        m_outcome.binary = saved(objects.first());
        return true;
    }
    return inStage({.kind = Stage::Kind::Link}, [&] {
        const QString linked = absolutePath("linked.bc");
        if (!link(objects, linked))
            return false;
        if (isExecutable)
            return finish({linked, OptionLine(m_job.linkOptions)});
        m_outcome.binary = saved(linked);
        return true;
    });
}

bool TargetCompiler::makeObject(int index, const QString &object)
{
    const Unit &unit = m_job.units.at(index);
    const QByteArray given = unit.isBinary ? unit.source.text : unit.cachedObject;
    const Stage stage{.kind = unit.isBinary ? Stage::Kind::Load : Stage::Kind::Compile,
                      .unit = index,
                      .reused = !unit.cachedObject.isEmpty()};
    const bool made = inStage(stage, [&] {
        if (given.isEmpty())
            return withSource(index, [&](const Input &source) { return compile(source, object); });
        writeMirroredFile(object, given);
        return load(object);
    });
    m_outcome.objects << (made && given.isEmpty() && m_job.wantObjects ? bytesOf(object) : QByteArray());
    return made;
}

bool TargetCompiler::inStage(Stage stage, const std::function<bool()> &work)
{
    m_onStage(stage);
    stage.succeeded = work();
    stage.log = std::exchange(m_log, {});
    if (!stage.succeeded && stage.kind == Stage::Kind::Link)
        stage.errorCode = LinkProgramFailure;
    else if (!stage.succeeded)
        stage.errorCode = stage.kind == Stage::Kind::Build ? BuildProgramFailure : CompileProgramFailure;
    m_outcome.stages << stage;
    return stage.succeeded;
}

bool TargetCompiler::withSource(int index, const std::function<bool(const Input &)> &work)
{
    const QString folder = unitFolderPrefix + QString::number(index);
    QDir().mkdir(folder);
    const auto goBack = qScopeGuard([outer = QDir::currentPath()] { QDir::setCurrent(outer); });
    QDir::setCurrent(folder);

    const Unit &unit = m_job.units.at(index);
    StagedHeaders staged(unit);
    staged.addEmbedded();
    const QString source = "kiln-source.cl";
    writeMirroredFile(source, unit.textForDriver() + '\n'); // ocloc refuses an empty file
    const QString embedded = unit.hasEmbeddedHeaders() ? "-I " + embeddedFolder + ' ' : QString();
    return work({source, OptionLine(embedded + unit.options), true});
}

bool TargetCompiler::run(const QString &program, const QStringList &arguments, const QProcessEnvironment &environment)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setProcessEnvironment(environment);
    process.start(program, arguments, QIODevice::ReadOnly);
    if (!process.waitForFinished(-1))
        dieOf(program, process.errorString());
    const QString output = QString::fromUtf8(process.readAll());
    if (hasCrashed(process, output))
        dieOf(program, output);
    m_log += output;
    return process.exitCode() == 0;
}

bool TargetCompiler::list(CodeLanguage language, const QStringList &arguments)
{
    const qsizetype logged = m_log.size();
    if (!run(m_tools.disassembler, arguments))
        return false;
    m_outcome.report.code.prepend({language, m_log.sliced(logged)});
    m_log.truncate(logged);
    return true;
}

bool TargetCompiler::refuseUndefined(const QStringList &functions)
{
    for (const QString &function : functions)
        m_log += subst("kiln: error: undefined reference to '%1'\n", function);
    return functions.isEmpty();
}

void TargetCompiler::addKernels(const QList<ReportedKernel> &kernels)
{
    for (const auto &[figures, argumentCount, requiredSize] : kernels) {
        Kernel kernel{.name = figures.kernel,
                      .workGroupSize = figures.workGroupSize,
                      .preferredMultiple = figures.vectorWidth.value_or(0),
                      .requiredWorkGroupSize = requiredSize,
                      .localMemory = figures.localMemory,
                      .privateMemory = figures.privateMemory,
                      .arguments = QList<Argument>(argumentCount)};
        if (requiredSize.size() == 3)
            kernel.attributes =
                subst("reqd_work_group_size(%1,%2,%3)", requiredSize[0], requiredSize[1], requiredSize[2]);
        m_outcome.kernels << kernel;
        m_outcome.report.resources << figures;
    }
}

QByteArray TargetCompiler::bytesOf(const QString &file)
{
    return readFile(file, limits::binaryBytes).value_or(QByteArray());
}

} // namespace kiln
