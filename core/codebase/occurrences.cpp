#include "core/codebase/occurrences.h"

namespace kiln {
namespace {

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices)
{
    return std::ranges::find(choices, text) != choices.end();
}

class OccurrenceReader {
public:
    OccurrenceReader(std::string_view name, const CodeTokens &tokens) : m_name(name), m_tokens(tokens) {}

    QList<Occurrence> read(const QString &file)
    {
        QList<Occurrence> found;
        for (m_index = 0; m_index < qsizetype(m_tokens.size()); ++m_index) {
            const CodeToken &token = m_tokens[m_index];
            if (token.kind == CodeToken::Kind::Directive) {
                m_directiveCalls.clear();
                m_isParameter = false;
            } else if (token.kind == CodeToken::Kind::Mark) {
                followCalls(token);
            } else if (token.kind == CodeToken::Kind::Name && token.text == m_name) {
                found << describe(token, file);
            }
        }
        return found;
    }

private:
    struct OpenParenthesis {
        const CodeToken *callee = nullptr;
        int argument = 0;
        bool listsParameters = false; ///< Of a macro.
    };

    /// The token so far from the present one, unless a directive begins or ends between them.
    const CodeToken &beside(qsizetype distance) const
    {
        static const CodeToken none;
        const qsizetype index = m_index + distance;
        if (index < 0 || index >= qsizetype(m_tokens.size()))
            return none;
        const CodeToken &token = m_tokens[index];
        return token.isInDirective == m_tokens[m_index].isInDirective && token.kind != CodeToken::Kind::Directive
                   ? token
                   : none;
    }

    QList<OpenParenthesis> &callsAround(const CodeToken &token)
    {
        return token.isInDirective ? m_directiveCalls : m_codeCalls;
    }

    void followCalls(const CodeToken &mark)
    {
        QList<OpenParenthesis> &calls = callsAround(mark);
        // The branches of an #if may leave parentheses open.
        if (!mark.isInDirective && std::exchange(m_block, mark.block) != mark.block)
            calls.clear();
        if (mark.text == "(") {
            const CodeToken &before = beside(-1);
            const bool isDefined = before.defines == Symbol::Kind::Macro;
            const bool isCall = before.kind == CodeToken::Kind::Name && !isDefined;
            calls << OpenParenthesis{isCall ? &before : nullptr, 0,
                                     isDefined && before.text.data() + before.text.size() == mark.text.data()};
        } else if (mark.text == ")" && !calls.isEmpty()) {
            calls.removeLast();
        } else if (mark.text == "," && !calls.isEmpty()) {
            ++calls.last().argument;
        }
    }

    bool mayDeclare(bool isInParentheses) const
    {
        const CodeToken &before = beside(-1);
        const CodeToken &after = beside(1);
        const bool followsWord =
            before.kind == CodeToken::Kind::Name && !isOneOf(before.text, {"return", "else", "do", "case", "sizeof"});
        if (after.text == "(")
            return followsWord;
        const bool followsType =
            followsWord || isOneOf(before.text, {"*", "}"}) || (!isInParentheses && isOneOf(before.text, {",", ")"}));
        return followsType && (after.text == "__attribute__" || isOneOf(after.text, {"=", ";", ",", ")", "[", ":"}));
    }

    Occurrence describe(const CodeToken &token, const QString &file)
    {
        const QList<OpenParenthesis> &calls = callsAround(token);
        const std::string_view before = beside(-1).text;
        const std::string_view after = beside(1).text;
        m_isParameter |= !calls.isEmpty() && calls.last().listsParameters;
        Occurrence occurrence{.place = {file, token.line, token.column},
                              .block = token.block,
                              .defines = token.defines,
                              .isInDirective = token.isInDirective,
                              .isInRecord = token.isInRecord,
                              .isMember = before == "." || before == "->",
                              .isCall = after == "(",
                              .mayDeclare = token.defines || mayDeclare(!calls.isEmpty()),
                              .isParameter = token.isInDirective && m_isParameter,
                              .isQuoted = before == "#",
                              // After a comma, ## only drops that comma where there are no arguments.
                              .isPastedBefore = before == "##" && beside(-2).text != ",",
                              .isPastedAfter = after == "##"};
        for (const OpenParenthesis &call : calls) {
            if (!call.callee)
                continue;
            const bool isInnermost = &call == &calls.last();
            occurrence.passings << Passing{QByteArrayView(call.callee->text).toByteArray(), call.argument,
                                           isInnermost && isOneOf(before, {"(", ","}),
                                           isInnermost && isOneOf(after, {")", ","})};
        }
        return occurrence;
    }

    std::string_view m_name;
    const CodeTokens &m_tokens;
    qsizetype m_index = 0;
    int m_block = 0;
    QList<OpenParenthesis> m_codeCalls;
    QList<OpenParenthesis> m_directiveCalls;
    bool m_isParameter = false;
};

} // namespace

QList<Occurrence> occurrencesOf(std::string_view name, const CodeTokens &tokens, const QString &file)
{
    return OccurrenceReader(name, tokens).read(file);
}

} // namespace kiln
