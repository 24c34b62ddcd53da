#pragma once

#include "core/base/wire.h"

#include <QString>

namespace kiln {

enum class Severity { Error, Warning, Note };

/// Lines and columns count from 1, and 0 means unknown. Columns count bytes, as compilers do.
struct Place {
    QString file; ///< The user's file, a system header or a name such as "<command line>"; empty if unknown.
    int line = 0;
    int column = 0;

    bool operator==(const Place &) const = default;
    KILN_WIRE(file, line, column)
};

/// Replaces the text from `begin` up to `end`.
struct TextEdit {
    Place begin;
    Place end;
    QString text;
    KILN_WIRE(begin, end, text)
};

/// Lists of diagnostics are flat: a note follows the problem that it belongs to.
struct Diagnostic {
    Severity severity = Severity::Error;
    Place place;
    QString message;
    QString hint;          ///< The next step, where Kiln knows one.
    QString missingHeader; ///< The include name that was not found, for the offer to embed it.
    QList<TextEdit> fix;   ///< The compiler's fix-it.
    KILN_WIRE(severity, place, message, hint, missingHeader, fix)
};

/// "error", "warning" or "note".
QString keyOf(Severity severity);

qsizetype countOf(Severity severity, const QList<Diagnostic> &diagnostics);

} // namespace kiln
