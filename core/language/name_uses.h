#pragma once

#include "core/language/translation_unit.h"

namespace kiln::language {

/// The declarations of all that has this name, and what refers to them. The unit is not reparsed.
QList<NameUse> usesOf(const TranslationUnit &unit, const QString &name);

} // namespace kiln::language
