// Clang with ROCm's device libraries, which is what AMD's driver holds.
#include "core/base/files.h"
#include "core/compilers/clang_compiler.h"
#include "core/diagnostics/source_scan.h"
#include "core/sources/mirror.h"

#include <QDir>

namespace kiln {
namespace {

/// Clang 17 takes what it needs from the libraries before it has turned printf into a call of this.
constexpr auto keepsPrintf = R"(__global char *kiln_printf_alloc(unsigned) __asm__("__printf_alloc");
__attribute__((used)) static __global char *kiln_keeps_printf(unsigned size) { return kiln_printf_alloc(size); })";

class AmdCompiler : public ClangCompiler {
public:
    using ClangCompiler::ClangCompiler;

private:
    QStringList vendorArguments(const Input &input) override
    {
        QStringList arguments{optimisation(input), "--rocm-device-lib-path=" + libraryFolder()};
        static const QRegularExpression prints(R"(\bprintf\b)");
        if (input.isSource && anyTextMatches(job(), prints, "printf")) {
            writeMirroredFile("kiln-printf.h", keepsPrintf);
            arguments << "-include" << "kiln-printf.h";
        }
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
        addKernels(kernelsInAmdAssembly(chip(), assembly));
        return true;
    }
};

} // namespace

std::unique_ptr<TargetCompiler> makeAmdCompiler(const Chip &chip, const Toolchain &tools, const BuildJob &job)
{
    return std::make_unique<AmdCompiler>(chip, tools, job);
}

} // namespace kiln
