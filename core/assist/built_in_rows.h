#pragma once

#include <QList>
#include <QString>

namespace kiln {

/// One or more built-in functions. Each {a,b} in the signature multiplies it, as in a shell, and $1 repeats the first
/// choice, $2 the second.
struct BuiltInRow {
    const char *signature;
    QString summary;
    const char *needs = "";
};

QList<BuiltInRow> arithmeticRows();
QList<BuiltInRow> executionRows();

} // namespace kiln
