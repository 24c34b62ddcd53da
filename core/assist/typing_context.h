// What the text just before the cursor tells, with no parse. These run at a key press, so give them only the last
// few hundred lines.
#pragma once

#include <QStringList>

#include <optional>

namespace kiln {

struct OpenCall {
    QString function;
    int argument = 0;
    qsizetype start = 0; ///< Of the function's name.
};

struct TypedWord {
    enum class Kind {
        None, ///< In a comment, a string or a number.
        Name,
        Member,
        Directive,
        Header,
    };

    Kind kind = Kind::None;
    QString prefix;               ///< What there is of it. Of a header, all since the quote or the angle bracket.
    std::optional<OpenCall> call; ///< That it is an argument of.
};

TypedWord wordBefore(const QString &text);

/// The innermost call whose parenthesis is still open at the end of the text.
std::optional<OpenCall> callBefore(const QString &text);

/// Where a parameter lies in a declaration, as start and length. The length is 0 if there is no such parameter.
std::pair<qsizetype, qsizetype> parameterSpan(const QString &declaration, int index);

inline bool isNameCharacter(QChar c)
{
    return c.isLetterOrNumber() || c == '_';
}

} // namespace kiln
