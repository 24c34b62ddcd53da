#include "core/assist/typing_context.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// Where the comment or literal that starts here ends: `start` if none does, and -1 if the text ends inside it.
qsizetype endOfNonCode(const QString &text, qsizetype start)
{
    const QStringView rest = QStringView(text).sliced(start);
    if (rest.startsWith(u"//"))
        return text.indexOf('\n', start);
    if (rest.startsWith(u"/*")) {
        const qsizetype end = text.indexOf("*/", start + 2);
        return end < 0 ? end : end + 2;
    }
    if (rest[0] != '"' && rest[0] != '\'')
        return start;
    for (qsizetype index = 1; index < rest.size(); index += rest[index] == '\\' ? 2 : 1) {
        if (rest[index] == rest[0] || rest[index] == '\n')
            return start + index + 1;
    }
    return -1;
}

struct BareCode {
    QString text; ///< With spaces for comments and literals.
    bool endsInCode = true;
};

BareCode bareCode(const QString &text)
{
    BareCode code{text};
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index] != '/' && text[index] != '"' && text[index] != '\'')
            continue;
        const qsizetype end = endOfNonCode(text, index);
        code.endsInCode = end >= 0;
        const qsizetype stop = end < 0 ? text.size() : end;
        std::fill(code.text.begin() + index, code.text.begin() + stop, QChar(' '));
        index = qMax(index, stop - 1);
    }
    return code;
}

qsizetype startOfName(const QString &text, qsizetype end)
{
    while (end > 0 && isNameCharacter(text[end - 1]))
        --end;
    return end;
}

qsizetype startOfSpace(const QString &text, qsizetype end)
{
    while (end > 0 && text[end - 1].isSpace())
        --end;
    return end;
}

} // namespace

TypedWord wordBefore(const QString &text)
{
    static const QRegularExpression include(R"(^\s*#\s*include\s*["<]([^">]*)$)");
    static const QRegularExpression directive(R"(^\s*#\s*(\w*)$)");
    const QString line = text.mid(text.lastIndexOf('\n') + 1);
    if (const QRegularExpressionMatch match = include.match(line); match.hasMatch())
        return {TypedWord::Kind::Header, match.captured(1)};
    if (!bareCode(text).endsInCode)
        return {};
    if (const QRegularExpressionMatch match = directive.match(line); match.hasMatch())
        return {TypedWord::Kind::Directive, match.captured(1)};

    const qsizetype start = startOfName(line, line.size());
    const QString prefix = line.mid(start);
    const QString before = line.left(start);
    const bool followsNumber = before.endsWith('.') && before[startOfName(before, start - 1)].isDigit();
    if (followsNumber || (!prefix.isEmpty() && prefix[0].isDigit()))
        return {};
    if (before.endsWith('.') || before.endsWith("->"))
        return {TypedWord::Kind::Member, prefix};
    return {TypedWord::Kind::Name, prefix, callBefore(text)};
}

std::optional<OpenCall> callBefore(const QString &text)
{
    static const QStringList notCalls{"if", "for", "while", "switch", "return", "sizeof"};
    const QString code = bareCode(text).text;
    int depth = 0;
    int commas = 0;
    for (qsizetype index = code.size() - 1; index >= 0 && !QStringView(u";{}").contains(code[index]); --index) {
        const QChar c = code[index];
        if (c == ')' || c == ']') {
            ++depth;
        } else if (c == ',' && depth == 0) {
            ++commas;
        } else if ((c == '(' || c == '[') && depth-- == 0) {
            const qsizetype end = startOfSpace(code, index);
            const qsizetype start = startOfName(code, end);
            const QString name = code.mid(start, end - start);
            if (c == '(' && !name.isEmpty() && !notCalls.contains(name))
                return OpenCall{name, commas, start};
            depth = commas = 0;
        }
    }
    return std::nullopt;
}

std::pair<qsizetype, qsizetype> parameterSpan(const QString &declaration, int index)
{
    qsizetype start = declaration.indexOf('(') + 1;
    int depth = 0;
    for (qsizetype end = start; start > 0 && end < declaration.size() && depth >= 0; ++end) {
        depth += int(declaration[end] == '(') - int(declaration[end] == ')');
        if (depth < 0 || (depth == 0 && declaration[end] == ',')) {
            start += declaration[start] == ' ';
            if (index-- == 0 || declaration.mid(start, end - start) == "...")
                return {start, end - start};
            start = end + 1;
        }
    }
    return {0, 0};
}

} // namespace kiln
