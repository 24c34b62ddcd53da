#pragma once

#include "core/compilers/clang_compiler.h"

namespace kiln {

/// Clang and Khronos's translator make a module for clCreateProgramWithIL.
class SpirVCompiler : public ClangCompiler {
public:
    using ClangCompiler::ClangCompiler;

protected:
    /// From 1.4 on, a kernel must list each variable that it reaches, and LLVM 19's translator leaves some out.
    static constexpr QLatin1StringView newestOfTranslators{"1.3"};

    QStringList vendorArguments(const Input &input) override;
    bool keepsFromClang(const Option &option) const override;
    bool load(const QString &object) override;
    bool link(const QStringList &objects, const QString &linked) override;
    QByteArray saved(const QString &object) override;
    bool finish(const Input &input) override;

    /// Such as "opt", of the same LLVM as Clang.
    QString llvmTool(const QString &name) const;
    /// As LLVM IR. Empty if it cannot be read.
    QString textOf(const QString &bitcode);

    /// The language whose built-in functions a module calls once it is bitcode again.
    virtual QString languageOfBuiltIns() const { return "CL2.0"; }
    /// The newest version of SPIR-V that may be written.
    virtual QString newestVersion() const { return newestOfTranslators; }

private:
    bool assemble(const QString &code, const QString &bitcode);
};

} // namespace kiln
