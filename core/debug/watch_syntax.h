// The expressions of watches and conditions.
#pragma once

#include "core/data/number.h"

#include <vector>

namespace kiln::debug {

constexpr int mostWatchTokens = 200;

struct Term {
    enum class Kind {
        Literal,
        Name,
        Member, ///< `text` is the field or the swizzle. `a->b` is read as `(*a).b`.
        Index,
        Call,
        Cast, ///< To `scalar`.
        Size, ///< `sizeof`. A type is an operand that is a Name, of one word or several.
        Unary,
        Binary,
        Choice,
    };

    Kind kind = Kind::Literal;
    QString text; ///< A name or an operator.
    std::vector<Term> operands;
    Scalar scalar = Scalar::Int;
    Number number = 0;
};

Expected<Term> parseWatch(const QString &expression);

/// Such as "uint" or "size_t".
std::optional<Scalar> scalarNamed(const QString &name);

} // namespace kiln::debug
