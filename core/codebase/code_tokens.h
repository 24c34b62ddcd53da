// OpenCL C as it is written, with no preprocessing: every branch of an #if is read, and no macro is expanded.
#pragma once

#include "core/assist/question.h"

#include <vector>

namespace kiln {

struct CodeToken {
    enum class Kind : quint8 {
        Name,
        Literal,
        Mark,      ///< One character, or "->", "##" or "==".
        Directive, ///< The word after a #.
    };

    std::string_view text;
    int line = 0;
    int column = 0;
    Kind kind = Kind::Mark;
    bool isInDirective = false;

    // From structureOf()
    bool isInRecord = false; ///< Directly between the braces of a struct or a union.
    bool isStatic = false;   ///< With `defines`.
    int block = 0;           ///< Numbers the functions and the other statements at file scope. 0 between them.
    std::optional<Symbol::Kind> defines; ///< At file scope. A kernel that a macro marks counts as a function.
};

using CodeTokens = std::vector<CodeToken>;

/// They point into the text. Comments, header names and the messages of #error and #warning have none.
CodeTokens tokensOf(QByteArrayView text);

} // namespace kiln
