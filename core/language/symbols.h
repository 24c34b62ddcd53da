#pragma once

#include "core/language/translation_unit.h"

namespace kiln::language {

Symbol::Kind kindOf(CXCursorKind kind);

/// A type or a declaration of Clang's, as users write it: "global float *" and never "__private".
QString readable(QString spelling);

/// The functions, types, constants and macros at file scope of the user's files.
QList<Symbol> fileScopeSymbols(const TranslationUnit &unit, const PlaceTest &isListed = {});
/// The same of Clang's own header and of the options, with no more than their names.
QList<Symbol> predefinedSymbols(const TranslationUnit &unit);

/// What the name at this place refers to, or the header that its line includes. It has the name alone if the tree
/// does not say.
Symbol symbolAt(const TranslationUnit &unit, const Place &place);

} // namespace kiln::language
