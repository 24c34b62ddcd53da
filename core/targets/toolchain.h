#pragma once

#include "core/targets/chips.h"

namespace kiln {

/// The programs and libraries that build for one vendor's chips, by their paths. What is not installed is empty.
struct Toolchain {
    QString compiler;     ///< Clang, or Intel's ocloc.
    QString library;      ///< The built-in functions: ROCm's folder, or libclc's file.
    QString irLinker;     ///< llvm-link
    QString finisher;     ///< What makes the binary: ld.lld, ptxas or llvm-spirv.
    QString disassembler; ///< nvdisasm or spirv-dis
    QString validator;    ///< spirv-val

    bool canBuild = false;
    QString needs; ///< The command that installs what is missing. NVIDIA's builds without its own two programs.

    /// Changes whenever one of the files does.
    QStringList fingerprint() const;
};

/// Looks at the disk, and runs nothing. KILN_TOOLS, a list of folders like PATH, replaces the places of programs.
Toolchain findToolchain(Vendor vendor);

/// They are not free software, so no distribution has them among its own.
QString commandForNvidiasTools();

/// ROCm's library has one small file that names the chip.
QString amdChipFile(const Chip &chip);

} // namespace kiln
