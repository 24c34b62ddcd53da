#include "core/language/language_service.h"

#include "core/language/macro_values.h"
#include "core/language/name_uses.h"
#include "core/language/preprocessor.h"
#include "core/language/source_interface.h"

namespace kiln::language {
namespace {

/// libclang survives its own crashes, but with its memory in any state. The parent reports this and starts afresh.
void exitUnless(bool isParsed)
{
    if (!isParsed)
        std::_Exit(1);
}

Packet answerTo(const Question &question, EditedUnit &unit)
{
    if (question.kind == Question::Kind::Complete) {
        exitUnless(unit.prepareToComplete(question));
        return pack(unit.complete(question));
    }
    exitUnless(unit.follow(question.unit.source.text));
    return question.kind == Question::Kind::Check ? pack(unit.check(question)) : pack(unit.describe(question.place));
}

Packet answerTo(const Question &question, TranslationUnit &unit)
{
    exitUnless(unit.parse(question.unit.source.text));
    if (question.kind == Question::Kind::Uses)
        return pack(usesOf(unit, question.identity));
    return question.kind == Question::Kind::Macros ? pack(macroValuesOf(unit, question)) : pack(interfaceOf(unit));
}

template <typename Parsed>
Packet answerFrom(std::list<Parsed> &units, Question question)
{
    constexpr size_t mostUnits = 3;
    if (question.surroundings.isEmpty())
        question.surroundings = surroundingsOf(question.unit);
    const auto kept = std::ranges::find_if(units, [&](const Parsed &unit) { return unit.files().serves(question); });
    if (kept != units.end())
        units.splice(units.begin(), units, kept);
    else if (question.isAbridged)
        return unknownSurroundings();
    else
        units.emplace_front(question);
    if (units.size() > mostUnits)
        units.pop_back();

    const SourceFile source = question.unit.source;
    question.unit = units.front().files().question().unit;
    question.unit.source = source;
    return answerTo(question, units.front());
}

} // namespace

QFuture<Packet> LanguageService::handle(Job job)
{
    const std::optional<Question> question = unpack<Question>(job.payload);
    if (!question)
        return ready(Packet());
    switch (question->kind) {
    case Question::Kind::Preprocess:
        return ready(question->isAbridged ? unknownSurroundings() : pack(preprocess(*question)));
    case Question::Kind::Check:
    case Question::Kind::Complete:
    case Question::Kind::Describe:
        return ready(answerFrom(m_editedUnits, *question));
    default:
        return ready(answerFrom(m_wholeUnits, *question));
    }
}

} // namespace kiln::language
