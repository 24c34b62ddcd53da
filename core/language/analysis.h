#pragma once

#include "core/language/translation_unit.h"

namespace kiln::language {

QList<Diagnostic> diagnosticsOf(const TranslationUnit &unit);

Analysis analyse(const TranslationUnit &unit);

} // namespace kiln::language
