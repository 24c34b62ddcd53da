#include "core/compilers/spirv_compiler.h"

#include "core/base/files.h"
#include "core/compilers/spirv_module.h"
#include "core/sources/mirror.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// The types of SPIR-V have no sign.
constexpr auto keepTypeNames = "--preserve-ocl-kernel-arg-type-metadata-through-string";

QString fitForTranslator(QString code)
{
    // LLVM 19's leaves all calls of built-ins undefined in a module that is marked as C++.
    static const QRegularExpression markOfCpp(R"(\n!opencl\.cxx\.version = .*)");
    // Before SPIR-V 1.4, a choice between vectors needs a condition for each lane.
    static const QRegularExpression choice(R"(%([\w.]+) = select ((?:[a-z]+ )*)i1 (\S+), <(\d+) x )");
    return code.remove(markOfCpp).replace(choice, R"(%first.\1 = insertelement <\4 x i1> undef, i1 \3, i32 0
        %each.\1 = shufflevector <\4 x i1> %first.\1, <\4 x i1> undef, <\4 x i32> zeroinitializer
        %\1 = select \2<\4 x i1> %each.\1, <\4 x )");
}

} // namespace

QStringList SpirVCompiler::vendorArguments(const Input & /*input*/)
{
    // The optimiser makes intrinsics that the translator refuses. So it is left to the driver, and nothing in the
    // module may forbid it, as -O0 would.
    QStringList arguments{"-O2", "-Xclang", "-disable-llvm-passes", "-Xclang", "-disable-lifetime-markers"};
    arguments << "-cl-kernel-arg-info";
    if (job().wantCode)
        arguments << "-gline-tables-only";
    return arguments;
}

/// The translator's debug information is not valid SPIR-V.
bool SpirVCompiler::keepsFromClang(const Option &option) const
{
    return option.flag == "-g";
}

bool SpirVCompiler::load(const QString &object)
{
    return !isSpirV(bytesOf(object)) ||
           run(tools().finisher, {"-r", "--spirv-target-env=" + languageOfBuiltIns(), object, "-o", object});
}

bool SpirVCompiler::link(const QStringList &objects, const QString &linked)
{
    // The translator dies of inputs in several versions of the language.
    static const QRegularExpression laterVersions(R"(\n!opencl\.ocl\.version = !\{!\d++\K[^}]+)");
    return ClangCompiler::link(objects, linked) &&
           (objects.size() == 1 || assemble(textOf(linked).remove(laterVersions), linked));
}

bool SpirVCompiler::assemble(const QString &code, const QString &bitcode)
{
    writeMirroredFile("edited.ll", code.toUtf8());
    return !code.isEmpty() && run(llvmTool("llvm-as"), {"edited.ll", "-o", bitcode});
}

QString SpirVCompiler::llvmTool(const QString &name) const
{
    return folderOf(tools().irLinker) + '/' + fileNameOf(tools().irLinker).replace("llvm-link", name);
}

QString SpirVCompiler::textOf(const QString &bitcode)
{
    return run(llvmTool("llvm-dis"), {bitcode, "-o", "code.ll"}) ? QString::fromUtf8(bytesOf("code.ll")) : QString();
}

QByteArray SpirVCompiler::saved(const QString &object)
{
    const QString version = qMin(newestVersion(), QString(newestOfTranslators));
    const QString code = textOf(object);
    const QString fitted = fitForTranslator(code);
    const QString input = fitted == code ? object : "fit.bc";
    if (code.isEmpty() || (input != object && !assemble(fitted, input)))
        return {};
    const QStringList arguments{"--spirv-max-version=" + version, keepTypeNames, input, "-o", "code.spv"};
    return run(tools().finisher, arguments) ? bytesOf("code.spv") : QByteArray();
}

bool SpirVCompiler::finish(const Input &input)
{
    if (input.isSource && !compile(input, "code.bc"))
        return false;
    outcome().binary = saved(input.isSource ? "code.bc" : input.file);
    const SpirVModule module = readSpirV(outcome().binary);
    for (const Kernel &kernel : module.kernels)
        addKernels({ReportedKernel{{.kernel = kernel.name}, kernel.arguments.size(), kernel.requiredWorkGroupSize}});
    if (outcome().binary.isEmpty() || !refuseUndefined(module.importedFunctions))
        return false;
    return job().wantCode ? list(CodeLanguage::SpirV, {"--no-color", "code.spv"})
                          : run(tools().validator, {"code.spv"});
}

std::unique_ptr<TargetCompiler> makeSpirVCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job)
{
    return std::make_unique<SpirVCompiler>(chip, tools, job);
}

} // namespace kiln
