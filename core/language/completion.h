#pragma once

#include "core/language/translation_unit.h"

namespace kiln::language {

/// What Clang knows at the question's place, unfiltered. The unit may have parsed an earlier text of the source.
/// `listed`, unless it is empty, has the names that the preamble declares, which are then left out.
QList<Symbol> completionsAt(const TranslationUnit &unit, const Question &question, const QSet<QString> &listed);

/// Clang completes no swizzles and drops the unfinished expression, but its complaint about an impossible swizzle
/// tells the vector's width. This puts one at the question's place, if a member belongs there.
std::optional<Question> swizzleProbe(Question question);
/// From a unit that has parsed the probe. None if what is before the dot is no vector.
QList<Symbol> swizzlesAt(const TranslationUnit &unit, const Place &place);

} // namespace kiln::language
