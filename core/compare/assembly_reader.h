#pragma once

#include "core/compare/listing.h"

namespace kiln {

struct AssemblyFunctions {
    /// By the name under which other functions call them. Their places have the compiler's names of files.
    QHash<QString, QList<CodeLine>> bodies;
    QHash<QString, QString> entries; ///< A kernel's function, where that has another name.
};

/// Leaves out what is no code: directives, addresses and debug information.
AssemblyFunctions readAssembly(const Assembly &assembly);

} // namespace kiln
