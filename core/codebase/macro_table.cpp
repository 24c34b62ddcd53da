#include "core/codebase/macro_table.h"

#include "core/codebase/structure.h"

namespace kiln {
namespace {

/// Of the tokens of a #define.
std::vector<std::string_view> parametersIn(const CodeTokens &tokens)
{
    std::vector<std::string_view> parameters;
    if (tokens.size() < 3 || tokens[2].text != "(")
        return parameters;
    for (size_t index = 3; index < tokens.size() && tokens[index].text != ")"; ++index) {
        if (tokens[index].kind == CodeToken::Kind::Name)
            parameters.push_back(tokens[index].text);
        else if (tokens[index].text == "." && (tokens[index - 1].text == "," || index == 3))
            parameters.emplace_back("__VA_ARGS__");
    }
    return parameters;
}

bool isMadeOf(QByteArrayView name, const QSet<QByteArray> &pieces)
{
    QList<bool> isReached(name.size() + 1);
    isReached[0] = true;
    for (qsizetype start = 0; start < name.size(); ++start) {
        for (const QByteArray &piece : pieces) {
            if (isReached[start] && name.sliced(start).startsWith(piece))
                isReached[start + piece.size()] = true;
        }
    }
    return isReached.last();
}

/// By custom, the name of a macro has no small letter.
bool looksLikeMacro(const QByteArray &word)
{
    return word.isUpper() && !word.isLower() && !QChar::isDigit(uchar(word[0]));
}

} // namespace

void MacroTable::add(const IndexedFile &file)
{
    for (const MacroText &macro : file.macros) {
        if (!m_macros.contains(macro.name, macro.text))
            m_macros.insert(macro.name, macro.text);
    }
}

std::optional<MacroTable::Hazard> MacroTable::hazardOf(const Occurrence &occurrence, bool isMacro) const
{
    constexpr int deepest = 6;
    for (const Passing &passing : occurrence.passings) {
        if (std::optional<Hazard> hazard = hazardOf(passing, isMacro ? 0 : deepest))
            return hazard;
    }
    return std::nullopt;
}

std::optional<MacroTable::Hazard> MacroTable::hazardOf(const Passing &passing, int depth) const
{
    for (const QByteArray &text : m_macros.values(passing.callee)) {
        if (!text.sliced(1).contains('#') && depth == 0)
            continue;
        const CodeTokens tokens = structureOf(text);
        const std::vector<std::string_view> parameters = parametersIn(tokens);
        if (parameters.empty())
            continue;
        const std::string_view parameter = parameters[qMin(size_t(passing.argument), parameters.size() - 1)];
        for (const Occurrence &use : occurrencesOf(parameter, tokens)) {
            if (use.isQuoted)
                return Hazard{Hazard::Kind::Quoting, passing.callee};
            if ((use.isPastedBefore && passing.isFirst) || (use.isPastedAfter && passing.isLast))
                return Hazard{Hazard::Kind::Pasting, passing.callee};
            for (Passing onward : depth > 0 ? use.passings : QList<Passing>()) {
                onward.isFirst &= passing.isFirst;
                onward.isLast &= passing.isLast;
                if (const std::optional<Hazard> hazard = hazardOf(onward, depth - 1))
                    return Hazard{hazard->kind, passing.callee};
            }
        }
    }
    return std::nullopt;
}

QByteArrayList MacroTable::pastingMacros() const
{
    QByteArrayList pasting;
    QMultiHash<QByteArray, QByteArray> users;
    for (const auto &[name, text] : m_macros.asKeyValueRange()) {
        for (const CodeToken &token : tokensOf(text)) {
            if (token.text == "##" && !pasting.contains(name))
                pasting << name;
            else if (const QByteArray word = QByteArrayView(token.text).toByteArray(); m_macros.contains(word))
                users.insert(word, name);
        }
    }
    for (qsizetype index = 0; index < pasting.size(); ++index) {
        for (const QByteArray &user : users.values(pasting[index])) {
            if (!pasting.contains(user))
                pasting << user;
        }
    }
    return pasting;
}

QSet<QByteArray> MacroTable::wordsOf(const QByteArray &macro) const
{
    QSet<QByteArray> words;
    for (QByteArrayList open{macro}; !open.isEmpty();) {
        for (const QByteArray &text : m_macros.values(open.takeLast())) {
            const CodeTokens tokens = tokensOf(text);
            const std::vector<std::string_view> parameters = parametersIn(tokens);
            for (size_t index = 2; index < tokens.size(); ++index) {
                const QByteArray word = QByteArrayView(tokens[index].text).toByteArray();
                if (tokens[index].kind == CodeToken::Kind::Mark || words.contains(word) ||
                    std::ranges::count(parameters, tokens[index].text) > 0)
                    continue;
                words << word;
                open << word;
            }
        }
    }
    return words;
}

QList<MacroTable::Assembly> MacroTable::assembliesOf(const QByteArray &name, const QByteArray &macro,
                                                     const CodeTokens &tokens, const QString &file) const
{
    const QSet<QByteArray> ownWords = wordsOf(macro);
    QList<Assembly> assemblies;
    for (size_t index = 0; index < tokens.size(); ++index) {
        if (QByteArrayView(tokens[index].text) != macro || tokens[index].defines)
            continue;
        QSet<QByteArray> pieces = ownWords;
        int depth = 0;
        for (size_t at = index + 1; at < tokens.size() && (depth > 0 || (at == index + 1 && tokens[at].text == "("));
             ++at) {
            depth += int(tokens[at].text == "(") - int(tokens[at].text == ")");
            if (tokens[at].kind != CodeToken::Kind::Mark)
                pieces << QByteArrayView(tokens[at].text).toByteArray();
        }
        pieces.remove(name);
        const bool hasUnknownPiece = std::ranges::any_of(pieces, [&](const QByteArray &piece) {
            return looksLikeMacro(piece) && !contains(piece) && !name.contains(piece);
        });
        const bool hasAnEnd = std::ranges::any_of(pieces, [&](const QByteArray &piece) {
            return piece.size() > 1 && (name.startsWith(piece) || name.endsWith(piece));
        });
        if (const bool isComplete = isMadeOf(name, pieces); isComplete || (hasAnEnd && hasUnknownPiece))
            assemblies << Assembly{{file, tokens[index].line, tokens[index].column}, macro, isComplete};
    }
    return assemblies;
}

} // namespace kiln
