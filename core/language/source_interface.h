#pragma once

#include "core/language/translation_unit.h"

namespace kiln::language {

SourceInterface interfaceOf(const TranslationUnit &unit);

} // namespace kiln::language
