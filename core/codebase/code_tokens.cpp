#include "core/codebase/code_tokens.h"

namespace kiln {
namespace {

bool isDigitByte(char c)
{
    return c >= '0' && c <= '9';
}

bool isNameByte(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '$' ||
           uchar(c) >= 0x80;
}

class CodeLexer {
public:
    explicit CodeLexer(QByteArrayView text) : m_at(text.data()), m_end(m_at + text.size()), m_lineStart(m_at) {}

    CodeTokens read()
    {
        while (m_at < m_end) {
            const char c = *m_at;
            if (c == ' ' || c == '\t' || c == '\f' || c == '\v') {
                ++m_at;
            } else if (c == '\n' || c == '\r') {
                step();
                m_zone = Zone::LineStart;
            } else if (c == '/' && next() == '/') {
                skipUntil('\n');
            } else if (c == '/' && next() == '*') {
                skipBlockComment();
            } else if (c == '#' && m_zone == Zone::LineStart) {
                ++m_at;
                m_zone = Zone::AfterHash;
            } else if (c != '\\' || !skipContinuation()) {
                readToken();
            }
        }
        return std::move(m_tokens);
    }

private:
    enum class Zone { LineStart, Code, AfterHash, Directive };

    char next() const { return m_at + 1 < m_end ? m_at[1] : '\0'; }

    void step()
    {
        const bool endsLine = *m_at == '\n' || *m_at == '\r';
        m_at += *m_at == '\r' && next() == '\n' ? 2 : 1;
        if (endsLine) {
            ++m_line;
            m_lineStart = m_at;
        }
    }

    /// At a backslash.
    bool skipContinuation()
    {
        const char *end = std::find_if(m_at + 1, m_end, [](char c) { return c != ' ' && c != '\t'; });
        if (end == m_end || (*end != '\n' && *end != '\r'))
            return false;
        m_at = end;
        step();
        return true;
    }

    /// Past `last`, or up to the end of the logical line.
    void skipUntil(char last)
    {
        for (++m_at; m_at < m_end && *m_at != '\n' && *m_at != '\r';) {
            if (*m_at == '\\' && skipContinuation())
                continue;
            const char c = *m_at++;
            if (c == last)
                return;
            if (c == '\\' && last != '\n' && m_at < m_end)
                ++m_at;
        }
    }

    void skipBlockComment()
    {
        for (m_at += 2; m_at < m_end && (*m_at != '*' || next() != '/');)
            step();
        m_at += m_at < m_end ? 2 : 0;
    }

    CodeToken::Kind skipToken()
    {
        const char c = *m_at;
        if (isNameByte(c) || (c == '.' && isDigitByte(next()))) {
            const bool isNumber = c == '.' || isDigitByte(c);
            while (m_at < m_end && (isNameByte(*m_at) || (isNumber && *m_at == '.')))
                ++m_at;
            return isNumber ? CodeToken::Kind::Literal : CodeToken::Kind::Name;
        }
        const bool opensHeader = c == '<' && m_zone == Zone::Directive && m_tokens.back().text.starts_with("include");
        if (c == '"' || c == '\'' || opensHeader) {
            skipUntil(opensHeader ? '>' : c);
            return CodeToken::Kind::Literal;
        }
        m_at += (c == '-' && next() == '>') || ((c == '#' || c == '=') && next() == c) ? 2 : 1;
        return CodeToken::Kind::Mark;
    }

    void readToken()
    {
        const char *start = m_at;
        CodeToken token{.line = m_line, .column = int(m_at - m_lineStart) + 1};
        token.kind = skipToken();
        token.text = {start, size_t(m_at - start)};
        token.isInDirective = m_zone == Zone::AfterHash || m_zone == Zone::Directive;
        if (m_zone == Zone::AfterHash) {
            token.kind = CodeToken::Kind::Directive;
            if (token.text == "error" || token.text == "warning") {
                --m_at;
                skipUntil('\n');
            }
        }
        m_zone = token.isInDirective ? Zone::Directive : Zone::Code;
        m_tokens.push_back(token);
    }

    const char *m_at;
    const char *m_end;
    const char *m_lineStart;
    int m_line = 1;
    Zone m_zone = Zone::LineStart;
    CodeTokens m_tokens;
};

} // namespace

CodeTokens tokensOf(QByteArrayView text)
{
    return CodeLexer(text).read();
}

} // namespace kiln
