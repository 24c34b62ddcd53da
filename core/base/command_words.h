#pragma once

#include "core/base/expected.h"

#include <QStringList>

namespace kiln {

/// A command's program and arguments. Quotes and backslashes group as in a shell, and nothing is expanded.
/// QProcess::splitCommand() knows no single quotes, which is how people write `ssh box 'cd x && kiln-worker'`.
Expected<QStringList> splitCommand(const QString &command);

} // namespace kiln
