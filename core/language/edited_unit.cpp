#include "core/language/edited_unit.h"

#include "core/language/analysis.h"
#include "core/language/completion.h"
#include "core/language/symbols.h"
#include "core/sources/logical_lines.h"

namespace kiln::language {

bool EditedUnit::hasSameHead(const QByteArray &text) const
{
    return !m_head.key.isEmpty() && text.startsWith(m_headText) && endOfLeadingDirectives(text) == m_headText.size();
}

bool EditedUnit::follow(const QByteArray &text)
{
    if (m_unit.handle() && text == m_unit.text())
        return true;
    if (hasSameHead(text))
        return m_unit.reparse(text);
    if (!m_unit.parse(text))
        return false;
    readHead();
    return true;
}

bool EditedUnit::prepareToComplete(const Question &question)
{
    const QByteArray &text = question.unit.source.text;
    if (!hasSameHead(text) && !follow(text))
        return false;
    const bool needsPreamble = !m_head.key.isEmpty() && question.place.file == question.unit.source.path;
    return !needsPreamble || m_unit.isReparsed() || m_unit.reparse(text);
}

void EditedUnit::readHead()
{
    m_head = {};
    m_headText = m_unit.text().left(endOfLeadingDirectives(m_unit.text()));
    const QByteArray lines = QByteArray(m_headText).replace("\r\n", "\n").replace('\r', '\n');
    m_headLines = int(lines.count('\n')) + (lines.isEmpty() || lines.endsWith('\n') ? 0 : 1);
    m_headFiles.clear();
    m_headNames.clear();

    const Question &question = m_unit.files().question();
    QSet<QString> laterFiles{question.unit.source.path};
    for (const Inclusion &inclusion : inclusionsOf(m_unit))
        (inclusion.line <= m_headLines ? m_headFiles : laterFiles) << inclusion.file;
    // What a file declares could not be told apart by its place.
    if (m_headFiles.intersects(laterFiles))
        return;

    m_head = {
        .key = digest(pack(QByteArrayList{question.surroundings, question.arguments.join('\n').toUtf8(), m_headText})),
        .inactive = inactiveLines(m_unit),
        .symbols = fileScopeSymbols(m_unit),
        .predefined = predefinedSymbols(m_unit)};
    m_head.inactive.removeIf([this](const LineRange &range) { return !isInHead({range.file, range.last + 1}); });
    m_head.symbols.removeIf([this](const Symbol &symbol) { return !isInHead(symbol.place); });
    for (const Symbol &symbol : m_head.symbols + m_head.predefined)
        m_headNames << symbol.name;
}

bool EditedUnit::isInHead(const Place &place) const
{
    if (m_head.key.isEmpty())
        return false;
    return place.file == m_unit.files().question().unit.source.path
               ? place.line <= m_headLines
               : place.file.isEmpty() || m_headFiles.contains(place.file);
}

Head EditedUnit::headFor(const Question &question) const
{
    return question.knownHead == m_head.key ? Head{.key = m_head.key} : m_head;
}

Reading EditedUnit::check(const Question &question) const
{
    const auto isListed = [this](const Place &place) { return isInHead(place); };
    return {headFor(question), diagnosticsOf(m_unit), inactiveLines(m_unit, isListed),
            fileScopeSymbols(m_unit, isListed)};
}

Reading EditedUnit::complete(const Question &question)
{
    const bool isBelowHead =
        !m_head.key.isEmpty() && question.place.file == question.unit.source.path && !isInHead(question.place);
    Reading reading{.head = isBelowHead ? headFor(question) : Head(),
                    .symbols = completionsAt(m_unit, question, isBelowHead ? m_headNames : QSet<QString>())};
    if (const std::optional<Question> probe = reading.symbols.isEmpty() ? swizzleProbe(question) : std::nullopt) {
        if (isBelowHead) {
            if (follow(probe->unit.source.text))
                reading.symbols = swizzlesAt(m_unit, question.place);
        } else if (TranslationUnit other(*probe); other.parse(probe->unit.source.text)) {
            reading.symbols = swizzlesAt(other, question.place);
        }
    }
    return reading;
}

Symbol EditedUnit::describe(const Place &place) const
{
    const Symbol symbol = symbolAt(m_unit, place);
    if (!symbol.declaration.isEmpty() || symbol.name.isEmpty())
        return symbol;
    // The tree has no trace of inactive code, of the bodies of macros, or of the uses of a constant sampler.
    QList<Symbol> namesakes = fileScopeSymbols(m_unit) + m_head.symbols;
    namesakes.removeIf([&](const Symbol &other) { return other.name != symbol.name; });
    if (namesakes.isEmpty())
        return {};
    const Symbol described = symbolAt(m_unit, namesakes[0].place);
    return described.name == symbol.name && !described.declaration.isEmpty() ? described : namesakes[0];
}

} // namespace kiln::language
