// Clang and libclc make PTX, and NVIDIA's assembler takes it from there. The driver has the same assembler behind
// another front end and another library, so this is an estimate.
#include "core/base/tr.h"
#include "core/compilers/clang_compiler.h"
#include "core/diagnostics/source_scan.h"
#include "core/sources/mirror.h"
#include "core/targets/occupancy.h"
#include "core/targets/targets.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

/// "_Z11read_imagef14ocl_image2d_ro" is read_imagef.
QString unmangled(const QString &symbol)
{
    const QRegularExpressionMatch match = QRegularExpression(R"(^_Z(\d+))").match(symbol);
    return match.hasMatch() ? symbol.mid(match.capturedEnd(), match.captured(1).toInt()) : symbol;
}

/// Clang 15 writes two things that the assembler refuses: labels in the middle of a call, to which nothing refers, and
/// calls of printf with more parameters than it declares.
QString mended(QString ptx)
{
    static const QRegularExpression label(R"(\$L__tmp\d+:\n)");
    static const QRegularExpression values(R"((\sprintf, \s+\(\s+param0),[^)]*)");
    ptx.remove(label);
    return ptx.contains(" printf_param_1") ? ptx : ptx.replace(values, R"(\1)");
}

class NvidiaCompiler : public ClangCompiler {
public:
    using ClangCompiler::ClangCompiler;

private:
    QStringList vendorArguments(const Input &input) override
    {
        // PTX for an older chip is valid for all later ones, which Clang may not know.
        constexpr int newestKnown = 80;
        const QString architecture = subst("-march=sm_%1", qMin(chip().architecture.mid(3).toInt(), newestKnown));
        QStringList arguments{optimisation(input), architecture};
        for (const QString &library : input.isSource ? librariesFor(architecture) : QStringList())
            arguments << "-Xclang" << "-mlink-builtin-bitcode" << "-Xclang" << library;
        if (job().wantCode)
            arguments << "-gline-directives-only" << "-fno-dwarf-directory-asm";
        return arguments;
    }

    /// libclc and, for a program that may need them, Kiln's own built-in functions, which a worker compiles once.
    QStringList librariesFor(const QString &architecture)
    {
        static const QRegularExpression lacking("image[23]d_t|sampler_t|get_work_dim|get_global_offset|native_|half_");
        if (!anyTextMatches(job(), lacking))
            return {tools().library};
        const QString own = QDir::temp().filePath("nvidia" + architecture + ".bc");
        if (!QFile::exists(own)) {
            writeMirroredFile(own + ".cl", bytesOf(":/kiln/targets/nvidia.cl"));
            run(tools().compiler, deviceOf(chip()).clangArguments +
                                      QStringList{architecture, "-O3", "-c", "-emit-llvm", own + ".cl", "-o", own});
        }
        return {own, tools().library};
    }

    bool keepsFromClang(const Option &option) const override
    {
        return QStringList{"-g", "-cl-nv-verbose", "-cl-nv-maxrregcount=", "-cl-nv-opt-level="}.contains(option.flag);
    }

    bool finish(const Input &input) override
    {
        if (!runClang(input, {"-S", "-o", "code.ptx"}))
            return false;
        const QString ir = irWithRequiredSizes(input);
        const QString ptx = withRequiredSizes(mended(QString::fromUtf8(bytesOf("code.ptx"))), ir);
        writeMirroredFile("code.ptx", outcome().binary = ptx.toUtf8());
        if (job().wantCode)
            outcome().report.code = {{CodeLanguage::Ptx, ptx}};
        if (!refuseUndefined(sortOutExternals(ptx)))
            return false;
        const qsizetype logged = log().size();
        if (!assemble())
            return false;

        addKernels(kernelsInPtx(chip(), ptx, ir, log().sliced(logged)));
        const bool lists = job().wantCode && !outcome().report.stoppedAtPtx && !tools().disassembler.isEmpty();
        return !lists || list(CodeLanguage::Sass, {"--print-line-info", "--print-code", "code.cubin"});
    }

    /// Notes the built-in functions that libclc lacks, and returns the user's own functions that have no body.
    QStringList sortOutExternals(const QString &ptx)
    {
        static const QRegularExpression external(R"(\.extern \.func\s+(?:\([^)]*\)\s*)?([\w$]+))");
        QStringList undefined;
        QStringList &absent = outcome().report.absentBuiltIns;
        for (const QRegularExpressionMatch &match : external.globalMatch(ptx)) {
            const QString name = match.captured(1);
            (name.startsWith("_Z") || name.startsWith("__") || name == "printf" ? absent : undefined)
                << unmangled(name);
        }
        absent.removeDuplicates();
        return undefined;
    }

    /// Clang leaves reqd_work_group_size out of the PTX.
    QString irWithRequiredSizes(const Input &input)
    {
        if (input.isSource && !anyTextMatches(job(), QRegularExpression("reqd_work_group_size")))
            return {};
        const QString before = log();
        runClang(input, {"-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", "code.ll"});
        log() = before;
        return QString::fromUtf8(bytesOf("code.ll"));
    }

    /// As in the driver, the assembler must keep to the registers that leave room for a whole work-group.
    QString withRequiredSizes(QString ptx, const QString &ir) const
    {
        constexpr qint64 mostRegisters = 255;
        for (const QRegularExpressionMatch &entry : entryOfPtx().globalMatch(QString(ptx))) {
            const QList<qint64> size = requiredSizeIn(ir, entry.captured(1));
            if (workItemsOf(size) > largestGroupOnNvidia(chip(), mostRegisters) &&
                workItemsOf(size) <= chip().maxWorkGroupSize)
                ptx.replace(entry.captured(), entry.captured() + subst("\n.maxntid %1", workItemsOf(size)));
        }
        return ptx;
    }

    bool assemble()
    {
        TargetReport &report = outcome().report;
        report.stoppedAtPtx = tools().finisher.isEmpty();
        if (report.stoppedAtPtx)
            return true;
        QStringList arguments{"--verbose", "--gpu-name=" + chip().architecture, "code.ptx", "-o", "code.cubin"};
        if (job().wantCode)
            arguments << "--generate-line-info";
        if (!report.absentBuiltIns.isEmpty())
            arguments << "--compile-only";
        const OptionLine options(job().units.first().options + ' ' + job().linkOptions);
        for (const auto &[drivers, own] :
             {std::pair("-cl-nv-maxrregcount=", "--maxrregcount="), std::pair("-cl-nv-opt-level=", "--opt-level=")}) {
            if (options.has(drivers))
                arguments << own + options.value(drivers);
        }
        const QString before = log();
        if (run(tools().finisher, arguments))
            return true;
        report.stoppedAtPtx = log().contains("is not defined for option 'gpu-name'");
        if (report.stoppedAtPtx)
            log() = before;
        return report.stoppedAtPtx;
    }
};

} // namespace

std::unique_ptr<TargetCompiler> makeNvidiaCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job)
{
    return std::make_unique<NvidiaCompiler>(chip, tools, job);
}

} // namespace kiln
