#pragma once

#include "core/assist/question.h"

namespace kiln::language {

/// Runs the clang program, since libclang cannot print its preprocessor's output. Only the user's files are kept.
Preprocessed preprocess(const Question &question);

} // namespace kiln::language
