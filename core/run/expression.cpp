#include "core/run/expression.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace kiln {
namespace {

constexpr qsizetype mostExpressionTokens = 1000; // also bounds the depth of the recursion

class Evaluation {
public:
    Evaluation(const QString &text, const QList<Macro> &macros) : m_text(text), m_macros(macros) {}

    Expected<qint64> result()
    {
        KILN_CHECK(expand(m_text, {}));
        KILN_TRY(const qint64 value, binary(0));
        if (!m_tokens.isEmpty())
            return malformed();
        return value;
    }

private:
    Expected<> expand(const QString &text, const QStringList &expanding)
    {
        static const QRegularExpression token(R"(\w+|<<|>>|\S)");
        for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
            if (++m_seen > mostExpressionTokens)
                return failure(subst(Tr::tr("An expression may have up to %1 parts."), mostExpressionTokens));
            const QString word = match.captured();
            if (!word[0].isLetter() && word[0] != '_') {
                m_tokens << word;
                continue;
            }
            const auto macro = std::ranges::find(m_macros, word, &Macro::name);
            if (macro == m_macros.end())
                return failure(subst(Tr::tr("'%1' is not a macro of the build options. Add -D%1=… to them."), word));
            if (expanding.contains(word))
                return failure(subst(Tr::tr("The macro %1 is defined by itself."), word));
            KILN_CHECK(expand(macro->value.isNull() ? "1" : macro->value, expanding + QStringList{word}));
        }
        return {};
    }

    Expected<qint64> binary(qsizetype level)
    {
        static const QList<QStringList> levels{{"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}};
        if (level == levels.size())
            return operand();
        KILN_TRY(qint64 left, binary(level + 1));
        while (levels[level].contains(m_tokens.value(0))) {
            const QString sign = m_tokens.takeFirst();
            KILN_TRY(const qint64 right, binary(level + 1));
            KILN_TRY(left, apply(sign[0].toLatin1(), left, right));
        }
        return left;
    }

    Expected<qint64> operand()
    {
        if (m_tokens.isEmpty())
            return malformed();
        QString word = m_tokens.takeFirst();
        if (word == "-" || word == "+") {
            KILN_TRY(const qint64 value, operand());
            return apply(word[0].toLatin1(), 0, value);
        }
        if (word == "(") {
            KILN_TRY(const qint64 value, binary(0));
            if (m_tokens.isEmpty() || m_tokens.takeFirst() != ")")
                return malformed();
            return value;
        }
        static const QRegularExpression suffix("[uUlL]{1,3}$");
        bool valid = false;
        const qint64 value = word.remove(suffix).toLongLong(&valid, 0);
        if (!valid)
            return malformed();
        return value;
    }

    Expected<qint64> apply(char sign, qint64 left, qint64 right) const
    {
        qint64 value = 0;
        bool overflows = false;
        if (sign == '+') {
            overflows = qAddOverflow(left, right, &value);
        } else if (sign == '-') {
            overflows = qSubOverflow(left, right, &value);
        } else if (sign == '*') {
            overflows = qMulOverflow(left, right, &value);
        } else if (sign == '<' || sign == '>') {
            overflows = right < 0 || right > 62 || (sign == '<' && qMulOverflow(left, qint64(1) << right, &value));
            if (!overflows && sign == '>')
                value = left >> right;
        } else if (right == 0) {
            return failure(subst(Tr::tr("'%1' divides by zero."), m_text));
        } else {
            overflows = right == -1 && left == std::numeric_limits<qint64>::min();
            if (!overflows)
                value = sign == '/' ? left / right : left % right;
        }
        if (overflows)
            return failure(subst(Tr::tr("'%1' does not fit into 64 bits."), m_text));
        return value;
    }

    tl::unexpected<QString> malformed() const
    {
        return failure(subst(Tr::tr("'%1' is neither a number nor integer arithmetic such as 1024 / TILE."), m_text));
    }

    const QString &m_text;
    const QList<Macro> &m_macros;
    QStringList m_tokens;
    qsizetype m_seen = 0;
};

} // namespace

Expected<qint64> evaluate(const QString &expression, const QList<Macro> &macros)
{
    return Evaluation(expression, macros).result();
}

QList<Macro> macrosOf(const QString &options)
{
    QList<Macro> defined;
    for (const Macro &macro : OptionLine(options).macros()) {
        defined.removeIf([&](const Macro &earlier) { return earlier.name == macro.name; });
        defined << macro;
    }
    return defined;
}

} // namespace kiln
