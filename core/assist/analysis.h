#pragma once

#include "core/assist/question.h"

namespace kiln {

/// What Clang makes of a program.
struct Analysis {
    QList<Diagnostic> diagnostics;
    QList<LineRange> inactive;
    /// Apart, so that an edit copies none of those that the headers declare.
    QList<QList<Symbol>> symbolLists;

    /// Those at file scope, each once: of one file, or of the sources and their headers.
    QList<Symbol> symbols(const QString &file = {}) const;
    const Symbol *find(const QString &name) const;
};

/// One reading for each question. A header that several sources include is reported once, and is inactive only where
/// it is so for all of them.
Analysis joinReadings(const QList<Question> &questions, QList<Reading> readings, const Device &device);

} // namespace kiln
