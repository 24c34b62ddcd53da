#include "core/debug/watch_syntax.h"

#include "core/base/tr.h"
#include "core/debug/values.h"

#include <QRegularExpression>

namespace kiln::debug {
namespace {

bool isNameCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == '_';
}

bool isName(const QString &token)
{
    return !token.isEmpty() && isNameCharacter(token.front()) && !token.front().isDigit();
}

Expected<QStringList> watchTokensOf(const QString &expression)
{
    static const QRegularExpression token(
        R"(\.?[0-9](?:[eEpP][-+]|[\w.])*|[\pL\pN_]+|->|<<|>>|[<>=!]=|&&|\|\||\+\+|--|\S)");
    QStringList tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(expression)) {
        tokens << match.captured();
        if (tokens.size() > mostWatchTokens)
            return failure(
                subst(Tr::tr("An expression may have at most %1 names, numbers and signs."), mostWatchTokens));
    }
    return tokens;
}

/// With the type that OpenCL C gives it.
std::optional<Term> literalOf(const QString &token)
{
    static const QRegularExpression integer("^(0x[0-9a-f]+|[0-9]+)(u?l{0,2}|l{1,2}u)$");
    const QString word = token.toLower();
    bool isValid = false;
    if (const QRegularExpressionMatch match = integer.match(word); match.hasMatch()) {
        const Number number = match.captured(1).toULongLong(&isValid, 0);
        const bool isUnsigned = match.captured(2).contains('u');
        for (const Scalar scalar : {Scalar::Int, Scalar::UInt, Scalar::Long, Scalar::ULong}) {
            const bool isSigned = lowestOf(scalar) < 0;
            const bool mayBe = isSigned ? !isUnsigned : isUnsigned || word.startsWith('0') || scalar == Scalar::ULong;
            if (isValid && mayBe && number <= highestOf(scalar) && (sizeOf(scalar) == 8 || !word.contains('l')))
                return Term{.scalar = scalar, .number = number};
        }
        return std::nullopt;
    }
    const bool isFloat = word.endsWith('f') || word.endsWith('h');
    const Number number = isFloat ? Number(word.chopped(1).toFloat(&isValid)) : Number(word.toDouble(&isValid));
    return isValid ? std::optional(Term{.scalar = isFloat ? Scalar::Float : Scalar::Double, .number = number})
                   : std::nullopt;
}

/// Higher binds more tightly; 0 for what is no binary operator.
int precedenceOf(const QString &token)
{
    static const QList<QStringList> levels{
        {"||"},       {"&&"},     {"|"},          {"^"}, {"&"}, {"==", "!="}, {"<", ">", "<=", ">="},
        {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}};
    const auto level = std::ranges::find_if(levels, [&](const QStringList &each) { return each.contains(token); });
    return level == levels.end() ? 0 : int(level - levels.begin()) + 1;
}

template <typename... Operands>
Term termOf(Term::Kind kind, const QString &text, Operands &&...operands)
{
    Term term{kind, text};
    (term.operands.push_back(std::forward<Operands>(operands)), ...);
    return term;
}

class WatchParser {
public:
    explicit WatchParser(QStringList tokens) : m_tokens(std::move(tokens)) {}

    Expected<Term> parse()
    {
        KILN_TRY(Term term, choice());
        return m_next < m_tokens.size() ? Expected<Term>(unexpected()) : std::move(term);
    }

private:
    QString peek(qsizetype ahead = 0) const { return m_tokens.value(m_next + ahead); }

    bool take(const QString &token)
    {
        const bool isNext = peek() == token;
        m_next += isNext ? 1 : 0;
        return isNext;
    }

    tl::unexpected<QString> unexpected() const
    {
        if (m_next >= m_tokens.size())
            return failure(Tr::tr("The expression ends too early."));
        if (peek() == "=" || peek() == "++" || peek() == "--")
            return failure(subst(Tr::tr("'%1' would change a value, and a record cannot be changed."), peek()));
        return failure(subst(Tr::tr("'%1' is out of place in this expression."), peek()));
    }

    Expected<Term> enclosedUpTo(const QString &closer)
    {
        KILN_TRY(Term term, choice());
        return take(closer) ? std::move(term) : Expected<Term>(unexpected());
    }

    Expected<Term> choice()
    {
        KILN_TRY(Term condition, binary(1));
        if (!take("?"))
            return condition;
        KILN_TRY(Term first, enclosedUpTo(":"));
        KILN_TRY(Term second, choice());
        return termOf(Term::Kind::Choice, {}, std::move(condition), std::move(first), std::move(second));
    }

    Expected<Term> binary(int lowest)
    {
        KILN_TRY(Term left, unary());
        while (precedenceOf(peek()) >= lowest) {
            const QString sign = m_tokens[m_next++];
            KILN_TRY(Term right, binary(precedenceOf(sign) + 1));
            left = termOf(Term::Kind::Binary, sign, std::move(left), std::move(right));
        }
        return left;
    }

    Expected<Term> unary()
    {
        if (const QString sign = peek(); sign.size() == 1 && QStringView(u"+-!~*&").contains(sign) && take(sign)) {
            KILN_TRY(Term operand, unary());
            return termOf(Term::Kind::Unary, sign, std::move(operand));
        }
        if (take("sizeof")) {
            const QString type = takeTypeName();
            KILN_TRY(Term operand, type.isEmpty() ? unary() : termOf(Term::Kind::Name, type));
            return termOf(Term::Kind::Size, {}, std::move(operand));
        }
        if (peek() == "(" && peek(1) == "bool" && peek(2) == ")") {
            m_next += 3;
            KILN_TRY(Term operand, unary());
            return termOf(Term::Kind::Unary, "!", termOf(Term::Kind::Unary, "!", std::move(operand)));
        }
        for (const int words : {1, 2}) {
            const std::optional<Scalar> scalar = peek() == "(" && peek(words + 1) == ")"
                                                     ? scalarNamed(m_tokens.mid(m_next + 1, words).join(' '))
                                                     : std::nullopt;
            if (!scalar)
                continue;
            m_next += words + 2;
            KILN_TRY(Term operand, unary());
            Term cast = termOf(Term::Kind::Cast, {}, std::move(operand));
            cast.scalar = *scalar;
            return cast;
        }
        return postfix();
    }

    /// What can only be a type, such as `(struct Body)` or `(global int *)`. Empty, with nothing taken, for all else.
    QString takeTypeName()
    {
        qsizetype end = 1;
        while (isName(peek(end)) && peek(end) != "sizeof")
            ++end;
        while (end > 1 && peek(end) == "*")
            ++end;
        if (peek() != "(" || peek(end) != ")" || end < 3)
            return {};
        return m_tokens.mid(std::exchange(m_next, m_next + end + 1) + 1, end - 1).join(' ');
    }

    Expected<Term> postfix()
    {
        KILN_TRY(Term term, primary());
        while (true) {
            if (take("[")) {
                KILN_TRY(Term index, enclosedUpTo("]"));
                term = termOf(Term::Kind::Index, {}, std::move(term), std::move(index));
                continue;
            }
            if (take("->"))
                term = termOf(Term::Kind::Unary, "*", std::move(term));
            else if (!take("."))
                return term;
            if (!isName(peek()))
                return unexpected();
            term = termOf(Term::Kind::Member, m_tokens[m_next++], std::move(term));
        }
    }

    Expected<Term> primary()
    {
        if (take("("))
            return enclosedUpTo(")");
        const QString token = peek();
        if (isName(token)) {
            ++m_next;
            return take("(") ? call(token) : termOf(Term::Kind::Name, token);
        }
        if (token.isEmpty() || token == "." || (!token.front().isDigit() && token.front() != '.'))
            return unexpected();
        ++m_next;
        const std::optional<Term> literal = literalOf(token);
        return literal ? Expected<Term>(*literal) : failure(subst(Tr::tr("'%1' is not a number."), token));
    }

    Expected<Term> call(const QString &name)
    {
        Term term = termOf(Term::Kind::Call, name);
        while (!take(")")) {
            if (!term.operands.empty() && !take(","))
                return unexpected();
            KILN_TRY(term.operands.emplace_back(), choice());
        }
        return term;
    }

    QStringList m_tokens;
    qsizetype m_next = 0;
};

/// The position of the `[` that this `]` closes, or -1.
qsizetype openerOf(const QString &line, qsizetype closer)
{
    for (int depth = 0; closer >= 0; --closer) {
        depth += int(line[closer] == ']') - int(line[closer] == '[');
        if (depth == 0)
            break;
    }
    return closer;
}

} // namespace

std::optional<Scalar> scalarNamed(const QString &name)
{
    static const QHash<QString, Scalar> others{
        {"unsigned", Scalar::UInt}, {"size_t", Scalar::ULong}, {"ptrdiff_t", Scalar::Long}};
    if (others.contains(name))
        return others[name];
    const std::optional<DataType> type = builtInType(name);
    return type && type->kind == DataType::Kind::Scalar ? std::optional(type->scalar) : std::nullopt;
}

Expected<Term> parseWatch(const QString &expression)
{
    KILN_TRY(const QStringList tokens, watchTokensOf(expression));
    return WatchParser(tokens).parse();
}

Expected<> checkSyntax(const QString &expression)
{
    return parseWatch(expression).map([](const Term &) {});
}

QString expressionAt(const QString &line, qsizetype position)
{
    if (position < 0 || position >= line.size() || (!isNameCharacter(line[position]) && line[position] != ']'))
        return {};
    qsizetype end = position + 1;
    while (line[position] != ']' && end < line.size() && isNameCharacter(line[end]))
        ++end;

    qsizetype start = end;
    while (true) {
        while (start > 0 && line[start - 1] == ']')
            start = openerOf(line, start - 1);
        const qsizetype nameEnd = start;
        while (start > 0 && isNameCharacter(line[start - 1]))
            --start;
        if (start == nameEnd || line[start].isDigit())
            return {};
        const QStringView before = QStringView(line).first(start);
        if (!before.endsWith('.') && !before.endsWith(u"->"))
            break;
        start -= before.endsWith('.') ? 1 : 2;
    }
    const QString expression = line.sliced(start, end - start);
    return checkSyntax(expression) ? expression : QString();
}

} // namespace kiln::debug
