#pragma once

#include "core/language/translation_unit.h"

namespace kiln::language {

/// What Clang knows at the question's place, unfiltered. The unit may have parsed an earlier text of the source.
QList<Symbol> completionsAt(const TranslationUnit &unit, const Question &question);

} // namespace kiln::language
