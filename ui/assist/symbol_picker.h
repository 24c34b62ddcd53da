#pragma once

#include "ui/assist/live_check.h"
#include "ui/assist/open_codebase.h"

namespace kiln::ui {

/// Asks for the name of anything that the codebase defines, and goes there.
QFuture<void> pickSymbol(OpenCodebase &codebase, const LiveCheck *check, const Shell *shell);

/// The same, of these alone.
void pickAmong(const QList<Symbol> &symbols, const Shell &shell);

} // namespace kiln::ui
