#pragma once

#include "core/codebase/code_tokens.h"

namespace kiln {

/// That a token is part of an argument of a function or a macro.
struct Passing {
    QByteArray callee;
    int argument = 0;
    bool isFirst = false; ///< Of the tokens of the argument.
    bool isLast = false;
};

/// A name, and what the tokens around it say.
struct Occurrence {
    Place place;
    int block = 0;
    std::optional<Symbol::Kind> defines;
    bool isInDirective = false;
    bool isInRecord = false;
    bool isMember = false;
    bool isCall = false;
    bool mayDeclare = false;  ///< Where it is false, it does not.
    bool isParameter = false; ///< Of the macro whose definition it is in.
    bool isQuoted = false;    ///< With #.
    bool isPastedBefore = false;
    bool isPastedAfter = false;
    QList<Passing> passings; ///< The innermost last.
};

QList<Occurrence> occurrencesOf(std::string_view name, const CodeTokens &tokens, const QString &file = {});

} // namespace kiln
