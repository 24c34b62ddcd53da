#include "core/language/language_service.h"

#include "core/language/source_interface.h"

namespace kiln::language {
namespace {

Packet answerTo(const Question &question, TranslationUnit &unit)
{
    // libclang survives its own crashes, but with its memory in any state. The parent reports this and starts afresh.
    if (!unit.parse(question.unit.source.text))
        std::_Exit(1);
    return pack(interfaceOf(unit));
}

} // namespace

QFuture<Packet> LanguageService::handle(Job job)
{
    const std::optional<Question> question = unpack<Question>(job.payload);
    return ready(question ? answerTo(*question, unitFor(*question)) : Packet());
}

TranslationUnit &LanguageService::unitFor(const Question &question)
{
    constexpr size_t mostUnits = 4;
    const auto kept =
        std::ranges::find_if(m_units, [&](const TranslationUnit &unit) { return unit.files().serves(question); });
    if (kept == m_units.end())
        m_units.emplace_front(question);
    else
        m_units.splice(m_units.begin(), m_units, kept);
    if (m_units.size() > mostUnits)
        m_units.pop_back();
    return m_units.front();
}

} // namespace kiln::language
