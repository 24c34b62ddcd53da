#include "core/language/analysis.h"

#include "core/language/symbols.h"

#include <span>

namespace kiln::language {
namespace {

Diagnostic diagnosticOf(const TranslationUnit &unit, CXDiagnostic found)
{
    const CXDiagnosticSeverity severity = clang_getDiagnosticSeverity(found);
    Diagnostic diagnostic{.severity = severity >= CXDiagnostic_Error     ? Severity::Error
                                      : severity == CXDiagnostic_Warning ? Severity::Warning
                                                                         : Severity::Note,
                          .place = unit.placeOf(clang_getDiagnosticLocation(found)),
                          .message = unit.files().withUserPaths(take(clang_getDiagnosticSpelling(found)))};
    for (unsigned index = 0; index < clang_getDiagnosticNumFixIts(found); ++index) {
        CXSourceRange range;
        const QString text = take(clang_getDiagnosticFixIt(found, index, &range));
        diagnostic.fix << TextEdit{unit.placeOf(clang_getRangeStart(range)), unit.placeOf(clang_getRangeEnd(range)),
                                   text};
    }
    return diagnostic;
}

QList<LineRange> inactiveLines(const TranslationUnit &unit)
{
    // A header that is read twice skips itself the second time, and its text is in force all the same.
    QHash<CXFile, int> inclusions;
    const auto count = [](CXFile file, CXSourceLocation *, unsigned, CXClientData counts) {
        ++(*static_cast<QHash<CXFile, int> *>(counts))[file];
    };
    clang_getInclusions(unit.handle(), count, &inclusions);

    QList<LineRange> lines;
    QHash<QString, int> skips;
    const auto list = own(clang_getAllSkippedRanges(unit.handle()), clang_disposeSourceRangeList);
    for (const CXSourceRange &range : std::span(list->ranges, list->count)) {
        // The directives at both ends are in force.
        const Place begin = unit.placeOf(clang_getRangeStart(range));
        const LineRange inner{begin.file, begin.line + 1, unit.placeOf(clang_getRangeEnd(range)).line - 1};
        CXFile file = nullptr;
        clang_getFileLocation(clang_getRangeStart(range), &file, nullptr, nullptr, nullptr);
        if (!inner.file.isEmpty() && inner.first <= inner.last &&
            ++skips[inner.file + ':' + QString::number(inner.first)] == inclusions.value(file, 1))
            lines << inner;
    }
    return lines;
}

} // namespace

QList<Diagnostic> diagnosticsOf(const TranslationUnit &unit)
{
    QList<Diagnostic> diagnostics;
    const auto all = own(clang_getDiagnosticSetFromTU(unit.handle()), clang_disposeDiagnosticSet);
    for (unsigned index = 0; index < clang_getNumDiagnosticsInSet(all.get()); ++index) {
        const auto found = own(clang_getDiagnosticInSet(all.get(), index), clang_disposeDiagnostic);
        diagnostics << diagnosticOf(unit, found.get());
        const int line = diagnostics.last().place.line;

        CXDiagnosticSet notes = clang_getChildDiagnostics(found.get());
        for (unsigned child = 0; child < clang_getNumDiagnosticsInSet(notes); ++child) {
            const Diagnostic note = diagnosticOf(unit, clang_getDiagnosticInSet(notes, child));
            // A built-in function has dozens of overloads, all declared at the call.
            const bool isBuiltIn = note.message.startsWith("candidate function") && note.place.line <= line;
            if (!note.place.file.isEmpty() && !isBuiltIn && !note.message.startsWith("in file included from"))
                diagnostics << note;
        }
    }
    return diagnostics;
}

Analysis analyse(const TranslationUnit &unit)
{
    return {diagnosticsOf(unit), inactiveLines(unit), fileScopeSymbols(unit)};
}

} // namespace kiln::language
