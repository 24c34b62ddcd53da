#include "core/model/diagnostic.h"

namespace kiln {

QString keyOf(Severity severity)
{
    return QStringList{"error", "warning"}.value(int(severity), "note");
}

qsizetype countOf(Severity severity, const QList<Diagnostic> &diagnostics)
{
    return std::ranges::count(diagnostics, severity, &Diagnostic::severity);
}

} // namespace kiln
