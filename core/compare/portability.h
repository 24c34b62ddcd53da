#pragma once

#include "core/model/build.h"

namespace kiln {

/// One error or warning, and everywhere that it came up.
struct SharedProblem {
    QList<Diagnostic> diagnostics; ///< The problem, with its hint, and then its notes.
    QList<Device> devices;
};

/// The problems of one program's builds on several devices or targets as one list, errors first. Compilers word a
/// problem in their own ways, so those with one place and one hint are one, and an error there stands for the warnings.
QList<SharedProblem> problemsAcross(const QList<BuildResult> &builds);

} // namespace kiln
