#pragma once

#include "core/protocol/build_job.h"

namespace kiln::debug {

/// The macros that a watch can use like a constant: those that have one definition in the whole program and its
/// options, and that stand for a single word or for something in parentheses.
QHash<QString, QString> simpleMacrosOf(const BuildJob &job, const QString &options);

} // namespace kiln::debug
