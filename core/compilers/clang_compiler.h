#pragma once

#include "core/compilers/target_compiler.h"

namespace kiln {

/// What the targets share whose front end is Clang. Their objects are LLVM bitcode.
class ClangCompiler : public TargetCompiler {
public:
    using TargetCompiler::TargetCompiler;

protected:
    bool compile(const Input &source, const QString &object) override;
    bool link(const QStringList &objects, const QString &linked) override;

    /// The architecture, the extensions and the macros.
    virtual QStringList deviceArguments() const;
    /// Beyond those that the editor gets too.
    virtual QStringList vendorArguments(const Input &input) = 0;
    /// Whether the driver takes this option, and Clang must not get it.
    virtual bool keepsFromClang(const Option &option) const = 0;

    bool runClang(const Input &input, const QStringList &goal);
    /// For a source, and for what was linked of sources.
    QString optimisation(const Input &input) const;
};

} // namespace kiln
