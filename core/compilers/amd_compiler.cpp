// Clang with ROCm's device libraries, which is what AMD's driver holds.
#include "core/base/files.h"
#include "core/compilers/clang_compiler.h"
#include "core/compilers/figures.h"
#include "core/targets/occupancy.h"

#include <QDir>

namespace kiln {
namespace {

class AmdCompiler : public ClangCompiler {
public:
    using ClangCompiler::ClangCompiler;

private:
    QStringList vendorArguments(const Input &input) override
    {
        QStringList arguments{optimisation(input), "--rocm-device-lib-path=" + libraryFolder()};
        if (job().wantCode)
            arguments << "-gline-tables-only";
        return arguments;
    }

    bool keepsFromClang(const Option &option) const override
    {
        return option.flag.startsWith("-fbin-") || option.flag.startsWith("-fno-bin-");
    }

    /// For a chip that is newer than the library, a copy in which it passes for an RDNA 2.
    QString libraryFolder() const
    {
        const QDir library(tools().library);
        if (library.exists(amdChipFile(chip())))
            return library.path();
        const QDir copy(absolutePath("kiln-rocm"));
        copy.mkpath(".");
        for (const QString &name : library.entryList({"*.bc"}))
            QFile::link(library.filePath(name), copy.filePath(name));
        QFile::link(library.filePath(amdChipFile({.architecture = "gfx1030"})), copy.filePath(amdChipFile(chip())));
        return copy.path();
    }

    bool finish(const Input &input) override
    {
        QStringList assembling{"-target", "amdgcn-amd-amdhsa", "-mcpu=" + chip().architecture, "-c", "code.s"};
        if (const QString wide = "-mwavefrontsize64"; input.options.has(wide))
            assembling << wide;
        // Only the link shows a function that nothing defines.
        if (!runClang(input, {"-S", "-o", "code.s"}) || !run(tools().compiler, assembling) ||
            !run(tools().finisher, {"-shared", "--no-undefined", "code.o", "-o", "code.so"}))
            return false;
        outcome().binary = bytesOf("code.so");
        const QString assembly = QString::fromUtf8(bytesOf("code.s"));
        if (job().wantCode)
            outcome().report.code = {{CodeLanguage::AmdIsa, assembly}};
        const QStringList entries = assembly.mid(assembly.lastIndexOf("\namdhsa.kernels:")).split("\n  - .");
        for (qsizetype index = 1, from = 0; index < entries.size(); ++index) {
            const QString metadata = "\n    ." + entries[index];
            const QString name = QRegularExpression(R"(\.symbol: +["']?(\S+)\.kd)").match(metadata).captured(1);
            from = assembly.indexOf("\n; Kernel info:", assembly.indexOf(".amdhsa_kernel " + name + '\n', from));
            describe(name, metadata, assembly.mid(from, assembly.indexOf("\n\t", from) - from));
        }
        return true;
    }

    /// From its entry in the metadata, and from the comments that follow its code.
    void describe(const QString &name, const QString &metadata, const QString &comments)
    {
        const auto field = [&](const QString &key) { return figureIn(metadata, "\n    \\." + key + R"(: +(\d+))"); };
        const auto comment = [&](const QString &key) { return figureIn(comments, "; " + key + R"(: (\d+))"); };
        constexpr qint64 registerBytes = 4;
        KernelResources figures{.kernel = name,
                                .workGroupSize = field("max_flat_workgroup_size").value_or(0),
                                .localMemory = field("group_segment_fixed_size").value_or(0),
                                .privateMemory = field("private_segment_fixed_size").value_or(0),
                                .registers = field("vgpr_count"),
                                .scalarRegisters = field("sgpr_count"),
                                .spilledBytes = field("vgpr_spill_count").value_or(0) * registerBytes,
                                .vectorWidth = field("wavefront_size")};
        if (const std::optional<qint64> waves = comment("Occupancy"))
            figures.occupancy = occupancyOnAmd(chip(), figures, *waves);
        addKernel(figures, metadata.count(QRegularExpression(R"(\.value_kind: ++(?!hidden_))")),
                  figuresIn(metadata, R"(\.reqd_workgroup_size:\s+- (\d+)\s+- (\d+)\s+- (\d+))"));
    }
};

} // namespace

std::unique_ptr<TargetCompiler> makeAmdCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job)
{
    return std::make_unique<AmdCompiler>(chip, tools, job);
}

} // namespace kiln
