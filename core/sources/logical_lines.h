#pragma once

#include <QList>
#include <QRegularExpression>

namespace kiln {

inline bool mayBeDirective(QByteArrayView line)
{
    line = line.trimmed();
    return line.startsWith('#') || line.startsWith('%') || line.startsWith('?');
}

/// Its word, its operand, and the name that the operand starts with. Latin-1 keeps the places of the bytes.
inline QRegularExpressionMatch matchDirective(const QByteArray &line)
{
    static const QRegularExpression directive(R"(^\s*(?:#|%:|\?\?=)\s*(\w+)\s*(([\w$]*).*))");
    return directive.match(QString::fromLatin1(line));
}

/// Yields logical lines: continued lines are joined and each comment becomes a space.
class LogicalLines {
public:
    explicit LogicalLines(QByteArrayView text, qsizetype start = 0) : m_text(text), m_at(start) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    int nextLineNumber() const { return m_line; }
    qsizetype nextLineStart() const { return m_at; }

    /// Passes over the lines that can neither be a directive nor reach into the next line, which most cannot.
    void skipPlainLines()
    {
        for (qsizetype at = m_at; at < m_text.size(); ++at) {
            const char c = m_text[at];
            if (c == '\n') {
                m_at = at + 1;
                ++m_line;
            } else if (c == '#' || c == '%' || c == '?' || c == '\\' || (c == '\r' && lineEndAt(at) == 1) ||
                       (c == '*' && at > 0 && m_text[at - 1] == '/')) {
                return;
            }
        }
    }

    /// `offsets` gets the place in the text of each of the line's bytes.
    QByteArray next(QList<qsizetype> *offsets = nullptr)
    {
        QByteArray line;
        const auto append = [&](char c) {
            line += c;
            if (offsets)
                *offsets << m_at - 1;
        };
        char quote = 0;
        for (char c = take(); c != '\n'; c = take()) {
            if (!quote && c == '/' && peek() == '/') {
                while (peek() != '\n')
                    take();
            } else if (!quote && c == '/' && peek() == '*' && !isMessage(line)) {
                skipBlockComment();
                append(' ');
            } else {
                const bool opensName = !quote && c == '<' && awaitsName(line);
                append(c);
                if (opensName)
                    quote = '>';
                else if (quote && c == '\\' && peek() != '\n')
                    append(take());
                else if (c == quote || (!quote && (c == '"' || c == '\'')))
                    quote = quote ? '\0' : c;
            }
        }
        return line;
    }

private:
    /// The text of these is taken as it stands, so "inc/*.h" opens no comment.
    static bool isMessage(const QByteArray &line)
    {
        constexpr qsizetype longestStart = 200;
        const QString word = mayBeDirective(line) ? matchDirective(line.left(longestStart)).captured(1) : QString();
        return word == "warning" || word == "error";
    }

    static bool awaitsName(QByteArrayView line)
    {
        line = line.trimmed();
        return line.endsWith("include") || line.endsWith("include_next") || line.endsWith("__has_include(");
    }

    /// The length of the line end at `at`, or 0.
    qsizetype lineEndAt(qsizetype at) const
    {
        const QByteArrayView rest = m_text.mid(at);
        return rest.startsWith("\r\n") ? 2 : qsizetype(rest.startsWith('\n') || rest.startsWith('\r'));
    }

    char peek()
    {
        while (!atEnd() && m_text[m_at] == '\\') {
            qsizetype end = m_at + 1;
            while (end < m_text.size() && (m_text[end] == ' ' || m_text[end] == '\t'))
                ++end;
            if (lineEndAt(end) == 0)
                break;
            m_at = end + lineEndAt(end);
            ++m_line;
        }
        return atEnd() || m_text[m_at] == '\r' ? '\n' : m_text[m_at];
    }

    char take()
    {
        const char c = peek();
        m_at += c == '\n' ? lineEndAt(m_at) : 1;
        m_line += c == '\n' ? 1 : 0;
        return c;
    }

    void skipBlockComment()
    {
        take();
        while (!atEnd() && (take() != '*' || peek() != '/')) {
        }
        if (!atEnd())
            take();
    }

    QByteArrayView m_text;
    qsizetype m_at = 0;
    int m_line = 1;
};

/// The lines of all directives, without their comments. Texts that agree in these include the same files.
QByteArray directivesOf(QByteArrayView text);

/// Where the directives end that no code precedes.
qsizetype endOfLeadingDirectives(QByteArrayView text);

} // namespace kiln
