// Clang and Khronos's translator make a module for clCreateProgramWithIL.
#include "core/compilers/clang_compiler.h"
#include "core/compilers/spirv_module.h"

namespace kiln {
namespace {

class SpirVCompiler : public ClangCompiler {
public:
    using ClangCompiler::ClangCompiler;

private:
    QStringList vendorArguments(const Input & /*input*/) override
    {
        // The optimiser makes intrinsics that the translator refuses. So it is left to the driver, and nothing in the
        // module may forbid it, as -O0 would.
        QStringList arguments{"-O2", "-Xclang", "-disable-llvm-passes", "-Xclang", "-disable-lifetime-markers"};
        if (job().wantCode)
            arguments << "-gline-tables-only";
        return arguments;
    }

    /// The translator's debug information is not valid SPIR-V.
    bool keepsFromClang(const Option &option) const override { return option.flag == "-g"; }

    bool link(const QStringList &objects, const QString &linked) override
    {
        const auto isBitcode = [this](const QString &object) {
            return !isSpirV(bytesOf(object)) ||
                   run(tools().finisher, {"-r", "--spirv-target-env=CL2.0", object, "-o", object});
        };
        return std::ranges::all_of(objects, isBitcode) && ClangCompiler::link(objects, linked);
    }

    QByteArray saved(const QString &object) override
    {
        return run(tools().finisher, {object, "-o", "code.spv"}) ? bytesOf("code.spv") : QByteArray();
    }

    bool finish(const Input &input) override
    {
        if (input.isSource && !compile(input, "code.bc"))
            return false;
        outcome().binary = saved(input.isSource ? "code.bc" : input.file);
        const SpirVModule module = readSpirV(outcome().binary);
        for (const SpirVModule::EntryPoint &kernel : module.kernels)
            addKernel({.kernel = kernel.name}, kernel.argumentCount, kernel.requiredSize);
        if (outcome().binary.isEmpty() || !refuseUndefined(module.importedFunctions))
            return false;
        return job().wantCode ? list(CodeLanguage::SpirV, {"--no-color", "code.spv"})
                              : run(tools().validator, {"code.spv"});
    }
};

} // namespace

std::unique_ptr<TargetCompiler> makeSpirVCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job)
{
    return std::make_unique<SpirVCompiler>(chip, tools, job);
}

} // namespace kiln
