#include "core/compilers/clang_compiler.h"

#include "core/options/language.h"
#include "core/sources/mirror.h"
#include "core/targets/targets.h"

namespace kiln {
namespace {

/// Each value stays one word. Joined to its flag, it cannot be taken for a flag or for a file of flags.
QStringList wordsOf(const Option &option)
{
    if (option.flag.endsWith('=') || QStringList{"-D", "-I", "-U"}.contains(option.flag) || option.value.isEmpty())
        return {option.flag + option.value};
    return {option.flag, option.value};
}

} // namespace

bool ClangCompiler::compile(const Input &source, const QString &object)
{
    return runClang(source, {"-c", "-emit-llvm", "-o", object});
}

bool ClangCompiler::link(const QStringList &objects, const QString &linked)
{
    return run(tools().irLinker, objects + QStringList{"-o", linked});
}

QStringList ClangCompiler::deviceArguments() const
{
    return deviceOf(chip()).clangArguments;
}

bool ClangCompiler::runClang(const Input &input, const QStringList &goal)
{
    QStringList arguments = deviceArguments();
    if (input.isSource)
        arguments.removeAll("-nogpulib");
    arguments << "-fno-crash-diagnostics" << "-Qunused-arguments" << vendorArguments(input) << goal;
    if (input.isSource && namesCpp(input.options)) {
        // Clang mangles this name, and would call the built-ins for generic pointers alone, which few libraries have.
        writeMirroredFile("kiln-cpp.h", R"(int printf(__constant const char *, ...) __asm__("printf");)");
        arguments << "-include" << "kiln-cpp.h" << "-D__opencl_c_named_address_space_builtins";
    }
    // The user's come last: they override Kiln's, and one that lacks its value swallows none of them.
    arguments << "-x" << (input.isSource ? "cl" : "ir") << input.file;
    static const QStringList unknownToClang{"-cl-no-subgroup-ifp", "-enable-link-options"};
    for (const Option &option : input.options.options()) {
        if (!keepsFromClang(option) && !unknownToClang.contains(option.flag))
            arguments << wordsOf(option);
    }
    return run(tools().compiler, arguments);
}

QString ClangCompiler::optimisation(const Input &input) const
{
    const auto disables = [](const Unit &unit) { return OptionLine(unit.options).has("-cl-opt-disable"); };
    const bool isDisabled =
        input.isSource ? input.options.has("-cl-opt-disable") : std::ranges::any_of(job().units, disables);
    return isDisabled ? "-O0" : "-O3";
}

} // namespace kiln
