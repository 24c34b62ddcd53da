#pragma once

#include "core/base/expected.h"
#include "core/options/option_line.h"

namespace kiln {

/// Integer arithmetic as C has it: + - * / % << >> and parentheses. Macros are replaced as text, as the preprocessor
/// does, so that the launch and the kernel agree on what `2 * N` means.
Expected<qint64> evaluate(const QString &expression, const QList<Macro> &macros);

/// The macros that these build options define with -D. Of several with one name, the last counts.
QList<Macro> macrosOf(const QString &options);

} // namespace kiln
