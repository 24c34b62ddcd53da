// One kernel's part of a program's code, with each line tied to the user's source.
#pragma once

#include "core/protocol/build_job.h"

namespace kiln {

struct CodeLine {
    QString text;
    Place place; ///< In the user's files, with no column. It has no file where the compiler names none of them.
};

struct Listing {
    CodeLanguage language = CodeLanguage::Ptx;
    QString kernel;
    QList<CodeLine> lines; ///< The kernel, and then the functions that it calls.
    QString note;          ///< Why there are no lines, or why none of them has a place.

    QStringList texts() const;
};

QString titleOf(CodeLanguage language);
/// "ptx", "llvm", "disassembly", "amdgcn", "intel-gen", "sass" or "spirv".
QString keyOf(CodeLanguage language);

/// One for each of the build's kernels. It reads the whole text: call it off the UI thread.
QList<Listing> listingsIn(const Assembly &assembly, const BuildResult &build);

} // namespace kiln
