#pragma once

#include "core/model/diagnostic.h"

#include <QStringList>

namespace kiln {

/// What one device, or one checker, has to say.
struct DiagnosticReport {
    QString reporter;
    QList<Diagnostic> diagnostics;
};

/// One problem, however many reported it.
struct Problem {
    Diagnostic diagnostic;
    QStringList reporters;
    QList<Diagnostic> notes; ///< Also the other reporters' wording, where it differs.
};

/// Compilers of different ages word one mistake differently, so two diagnostics at one place are also the same
/// problem when they quote the same name first.
QList<Problem> mergeProblems(const QList<DiagnosticReport> &reports);

} // namespace kiln
