// What OpenCL C itself offers to completion.
#pragma once

#include "core/assist/question.h"
#include "core/builtins/table.h"

namespace kiln {

Symbol symbolOf(const BuiltIn &function);

QList<Symbol> keywords();
QList<Symbol> directives();

/// The common selections from a vector of so many lanes.
QList<Symbol> swizzlesOf(int lanes);
/// Whether a member of this name could be one.
bool isSwizzle(const QString &name);

} // namespace kiln
