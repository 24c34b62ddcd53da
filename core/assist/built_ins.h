// The one table of OpenCL C's built-in functions, for completion, signature help, hover and the highlighter.
#pragma once

#include "core/assist/question.h"

namespace kiln {

struct BuiltIn {
    QString name;
    QString signature; ///< With the specification's "gentype" for any scalar or vector type that the function takes.
    QString summary;
    QString needs; ///< The version, feature or extension; empty if every device has it.

    Symbol symbol() const;
};

const QList<BuiltIn> &builtInFunctions();
const BuiltIn *findBuiltIn(const QString &name);

QList<Symbol> keywords();
QList<Symbol> directives();

/// The common selections from a vector of so many lanes.
QList<Symbol> swizzlesOf(int lanes);

} // namespace kiln
