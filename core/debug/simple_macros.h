#pragma once

#include "core/protocol/build_job.h"

namespace kiln::debug {

/// Each macro, with its text if a watch can use it like a constant: if it has one definition in the whole program and
/// its options, and that is a single word or stands in parentheses.
///
/// readSourceMacros() cannot serve here. It has Clang parse the program for a few names that are known beforehand, as
/// they stand at a kernel. A watch names any macro, on any line, and must be answered without a worker.
QHash<QString, QString> simpleMacrosOf(const BuildJob &job, const QString &options);

} // namespace kiln::debug
