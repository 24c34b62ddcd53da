#include "core/language/analysis.h"

#include <ranges>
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
        // Clang reports nothing after this, unless it was in a precompiled preamble.
        if (clang_getDiagnosticSeverity(found.get()) == CXDiagnostic_Fatal)
            break;
    }
    return diagnostics;
}

QList<Inclusion> inclusionsOf(const TranslationUnit &unit)
{
    using Visit = std::function<void(CXFile, std::span<CXSourceLocation>)>;
    QList<Inclusion> inclusions;
    Visit visit = [&](CXFile file, std::span<CXSourceLocation> stack) {
        const QString path = unit.files().userPath(take(clang_getFileName(file)));
        if (!path.isEmpty() && !stack.empty())
            inclusions << Inclusion{path, unit.placeOf(stack.back()).line};
    };
    const auto step = [](CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
        (*static_cast<Visit *>(data))(file, {stack, depth});
    };
    clang_getInclusions(unit.handle(), step, &visit);
    return inclusions;
}

QList<LineRange> inactiveLines(const TranslationUnit &unit, const PlaceTest &isListed)
{
    QList<LineRange> skipped;
    const auto list = own(clang_getAllSkippedRanges(unit.handle()), clang_disposeSourceRangeList);
    for (const CXSourceRange &range : std::views::reverse(std::span(list->ranges, list->count))) {
        const Place end = unit.placeOf(clang_getRangeEnd(range));
        if (!end.file.isEmpty() && isListed && isListed(end))
            break;
        // The directives at both ends are in force.
        const LineRange inner{end.file, unit.placeOf(clang_getRangeStart(range)).line + 1, end.line - 1};
        if (!inner.file.isEmpty() && inner.first <= inner.last)
            skipped.prepend(inner);
    }

    // A header that is read twice skips itself the second time, and its text is in force all the same.
    QHash<QString, int> readings{{unit.files().question().unit.source.path, 1}};
    if (std::ranges::any_of(skipped, [&](const LineRange &range) { return !readings.contains(range.file); })) {
        for (const Inclusion &inclusion : inclusionsOf(unit))
            ++readings[inclusion.file];
    }
    QHash<QString, int> skips;
    skipped.removeIf([&](const LineRange &range) {
        return ++skips[range.file + ':' + QString::number(range.first)] != readings.value(range.file, 1);
    });
    return skipped;
}

} // namespace kiln::language
