#pragma once

#include "core/language/edited_unit.h"
#include "core/worker/service.h"

#include <list>

namespace kiln::language {

/// Answers the questions of core/assist/question.h. It keeps the last few units, so that hovering over a text that
/// has been checked parses nothing.
class LanguageService : public Service {
public:
    QFuture<Packet> handle(Job job) override;

private:
    // The most recently used first
    std::list<EditedUnit> m_editedUnits;
    std::list<TranslationUnit> m_wholeUnits; ///< For the questions that walk through the headers too.
};

} // namespace kiln::language
