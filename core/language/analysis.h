#pragma once

#include "core/language/translation_unit.h"

namespace kiln::language {

QList<Diagnostic> diagnosticsOf(const TranslationUnit &unit);

/// A header that the preprocessor has entered.
struct Inclusion {
    QString file;
    int line = 0; ///< Of the source, that has led to it; 0 for the options.
};

QList<Inclusion> inclusionsOf(const TranslationUnit &unit);

/// `isListed` holds for the ends of the first so many, which are then left out without a look.
QList<LineRange> inactiveLines(const TranslationUnit &unit, const PlaceTest &isListed = {});

} // namespace kiln::language
