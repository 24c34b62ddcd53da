#pragma once

#include "core/codebase/code_tokens.h"

namespace kiln {

/// The tokens, with the blocks and the definitions marked. These are found by their shape, so the code need not
/// compile.
CodeTokens structureOf(QByteArrayView text);

} // namespace kiln
