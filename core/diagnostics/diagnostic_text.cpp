#include "core/diagnostics/diagnostic_text.h"

#include "core/base/tr.h"

namespace kiln {

Diagnostic firstErrorAmong(const QList<Diagnostic> &diagnostics)
{
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return error == diagnostics.end() ? Diagnostic() : *error;
}

QString describePlace(const Place &place, const PathStyle &paths)
{
    QString text = place.file.isEmpty() && place.line > 0 ? "<source>" : paths(place.file);
    for (const int number : {place.line, place.column}) {
        if (number > 0)
            text += ':' + QString::number(number);
    }
    return text;
}

QString describeDiagnostics(const QList<Diagnostic> &diagnostics, const PathStyle &paths)
{
    QString text;
    for (const Diagnostic &diagnostic : diagnostics) {
        if (const QString place = describePlace(diagnostic.place, paths); !place.isEmpty())
            text += place + ": ";
        text += keyOf(diagnostic.severity) + ": " + diagnostic.message + '\n';
        if (!diagnostic.hint.isEmpty())
            text += "  " + subst(Tr::tr("hint: %1"), diagnostic.hint) + '\n';
    }
    return text;
}

} // namespace kiln
