#include "core/language/completion.h"

#include "core/assist/built_ins.h"
#include "core/language/analysis.h"
#include "core/language/symbols.h"
#include "core/sources/logical_lines.h"

#include <QRegularExpression>

#include <span>

namespace kiln::language {
namespace {

QString declarationOf(CXCompletionString string)
{
    QString declaration;
    for (unsigned chunk = 0; chunk < clang_getNumCompletionChunks(string); ++chunk) {
        declaration += take(clang_getCompletionChunkText(string, chunk));
        if (clang_getCompletionChunkKind(string, chunk) == CXCompletionChunk_ResultType)
            declaration += ' ';
    }
    return readable(declaration);
}

QString typedTextOf(CXCompletionString string)
{
    for (unsigned chunk = 0; chunk < clang_getNumCompletionChunks(string); ++chunk) {
        if (clang_getCompletionChunkKind(string, chunk) == CXCompletionChunk_TypedText)
            return take(clang_getCompletionChunkText(string, chunk));
    }
    return {};
}

} // namespace

QList<Symbol> completionsAt(const TranslationUnit &unit, const Question &question, const QSet<QString> &listed)
{
    const QByteArray source = unit.files().source().toUtf8();
    const QByteArray &text = question.unit.source.text;
    CXUnsavedFile unsaved{source.constData(), text.constData(), size_t(text.size())};
    const bool hasOtherMacros = listed.isEmpty() || text.indexOf('#', endOfLeadingDirectives(text)) >= 0;
    const unsigned options =
        (hasOtherMacros ? CXCodeComplete_IncludeMacros : 0) | (listed.isEmpty() ? 0 : CXCodeComplete_SkipPreamble);
    const auto results =
        own(clang_codeCompleteAt(unit.handle(), unit.files().stagedPath(question.place.file).toUtf8().constData(),
                                 question.place.line, question.place.column, &unsaved, 1, options),
            clang_disposeCodeCompleteResults);
    if (!results)
        return {};

    QList<Symbol> symbols;
    for (const CXCompletionResult &result : std::span(results->Results, results->NumResults)) {
        const Symbol::Kind kind = kindOf(result.CursorKind);
        if (result.CursorKind == CXCursor_OverloadCandidate || kind == Symbol::Kind::Keyword)
            continue;
        const QString name = typedTextOf(result.CompletionString);
        if (kind == Symbol::Kind::Field || kind == Symbol::Kind::Variable || !listed.contains(name))
            symbols << Symbol{.kind = kind, .name = name, .declaration = declarationOf(result.CompletionString)};
    }
    return symbols;
}

std::optional<Question> swizzleProbe(Question question)
{
    const Place &place = question.place;
    Unit &unit = question.unit;
    const auto header = std::ranges::find(unit.headers, place.file, &SourceFile::path);
    QByteArray &text = header == unit.headers.end() || place.file == unit.source.path ? unit.source.text : header->text;
    qsizetype offset = 0;
    for (int line = 1; line < place.line; ++line)
        offset = text.indexOf('\n', offset) + 1;
    offset += place.column - 1;
    if (offset < 1 || offset > text.size() || !QByteArrayView(".>").contains(text[offset - 1]))
        return std::nullopt;
    text.insert(offset, "sfffff ");
    return question;
}

QList<Symbol> swizzlesAt(const TranslationUnit &unit, const Place &place)
{
    static const QRegularExpression complaint(
        R"(^vector component access (?:has invalid length|exceeds type.*(?:vector of |[a-z])(\d+)(?: '|')))");
    for (const Diagnostic &diagnostic : diagnosticsOf(unit)) {
        const QRegularExpressionMatch match = complaint.match(diagnostic.message);
        if (match.hasMatch() && diagnostic.place.file == place.file && diagnostic.place.line == place.line)
            return swizzlesOf(match.hasCaptured(1) ? match.captured(1).toInt() : 16);
    }
    return {};
}

} // namespace kiln::language
