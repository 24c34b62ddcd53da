#pragma once

#include "core/language/translation_unit.h"
#include "core/worker/service.h"

#include <list>

namespace kiln::language {

/// Answers the questions of core/assist/question.h. It keeps the last few units, so that hovering over a text that
/// has been checked parses nothing.
class LanguageService : public Service {
public:
    QFuture<Packet> handle(Job job) override;

private:
    TranslationUnit &unitFor(const Question &question);

    std::list<TranslationUnit> m_units; ///< The most recently used first.
};

} // namespace kiln::language
