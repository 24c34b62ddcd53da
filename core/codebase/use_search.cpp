#include "core/codebase/use_search.h"

#include "core/assist/built_ins.h"
#include "core/codebase/structure.h"
#include "core/sources/source_text.h"

namespace kiln {

UseSearch::UseSearch(Codebase codebase, SymbolIndex index, Place origin, const QString &name)
    : m_codebase(std::move(codebase)), m_index(std::move(index)), m_origin(std::move(origin)), m_name(name.toUtf8()),
      m_optionPattern(optionPatternOf(name)), m_toAsk{{0, m_origin.file}}, m_related{0}
{
    for (qsizetype program = 0; program < m_codebase.programs.size(); ++program) {
        for (const QString &file : std::as_const(m_codebase.programs[program].files))
            m_programsOfFile[file] << program;
    }
    readOccurrences();
}

void UseSearch::readOccurrences()
{
    for (const IndexEntry &file : std::as_const(m_index.files))
        m_macros.add(*file);
    QMap<QString, QByteArrayList> wanted;
    for (const QByteArray &word : m_macros.pastingMacros() + QByteArrayList{m_name}) {
        for (const QString &file : m_index.filesWith(word))
            wanted[file] << word;
    }
    for (const auto &[file, words] : wanted.asKeyValueRange()) {
        const SourceText text = readSource(file, m_codebase.texts).value_or(SourceText());
        const CodeTokens tokens = structureOf(text.bytes);
        for (const QByteArray &word : std::as_const(words)) {
            if (word == m_name) {
                m_occurrences[file] = occurrencesOf(m_name.toStdString(), tokens, file);
                m_occurrences[file].removeIf([](const Occurrence &occurrence) { return occurrence.isParameter; });
            } else if (const auto found = m_macros.assembliesOf(m_name, word, tokens, file); !found.isEmpty()) {
                m_assemblies[file] << found;
            }
        }
    }
}

const Occurrence *UseSearch::occurrenceAt(const Place &place) const
{
    const auto file = m_occurrences.find(place.file);
    if (file == m_occurrences.end())
        return nullptr;
    const auto found =
        std::ranges::lower_bound(*file, std::pair(place.line, place.column), {},
                                 [](const Occurrence &each) { return std::pair(each.place.line, each.place.column); });
    return found != file->end() && found->place == place ? &*found : nullptr;
}

std::optional<UseSearch::Source> UseSearch::nextSource()
{
    while (m_toAsk.isEmpty() && m_symbol && m_nextRelated < m_related.size()) {
        const qsizetype next = m_related[m_nextRelated++];
        const CodeProgram &program = m_codebase.programs.at(next);
        const QStringList &sources = program.request.project.sources;
        if (m_symbol->isLocal)
            continue;
        // The first source of the first program has been asked about.
        if (next == 0 ? sources.size() > 1 && !isMacro() : needsClang(next)) {
            for (const QString &source : sources) {
                if (!isBinaryFile(source) && (next != 0 || source != m_origin.file))
                    m_toAsk.emplace_back(next, source);
            }
            continue;
        }
        for (const QString &file : program.files) {
            const QList<Occurrence> found = m_occurrences.value(file);
            if ((isMacro() || !m_parsedFiles.contains(file)) &&
                std::ranges::any_of(found, [this](const Occurrence &each) { return fits(each); }))
                relate(file);
        }
    }
    if (m_toAsk.isEmpty())
        return std::nullopt;
    return Source{m_codebase.programs[m_toAsk[0].first].request, m_toAsk[0].second};
}

void UseSearch::take(const QList<NameUse> &uses)
{
    Answer &answer = m_answers.emplace_back(Answer{m_toAsk.takeFirst().first, uses});
    const QStringList &files = m_codebase.programs.at(answer.program).files;
    m_parsedFiles += QSet<QString>(files.begin(), files.end());
    if (m_answers.size() == 1)
        chooseSymbol(answer);
    if (!m_symbol)
        return;
    bool isNews = recognize(answer) || m_codebase.programs.at(answer.program).request.project.sources.size() > 1;
    sortUses(answer);
    while (std::exchange(isNews, false)) {
        m_others.clear();
        for (Answer &earlier : m_answers) {
            isNews |= recognize(earlier);
            sortUses(earlier);
        }
    }
}

void UseSearch::chooseSymbol(Answer &answer)
{
    const Occurrence *origin = occurrenceAt(m_origin);
    if (!origin)
        return;
    // Where Clang has not looked, it means what is declared nearest.
    const auto remoteness = [&](const NameUse &use) {
        if (use.written == m_origin)
            return 0;
        const Occurrence *declared = use.isDeclaration ? occurrenceAt(use.written) : nullptr;
        if (!use.isDeclaration || (use.kind == Symbol::Kind::Field) != origin->isMember)
            return 3;
        if (!use.isLocal)
            return 2;
        return declared && declared->place.file == m_origin.file && declared->block == origin->block ? 1 : 3;
    };
    const auto nearest = std::ranges::min_element(answer.uses, {}, remoteness);
    if (nearest != answer.uses.end() && remoteness(*nearest) < 3) {
        m_symbol = *nearest;
        answer.ours << keyOf(m_symbol->symbol);
    } else if (const QList<Symbol> defined = m_index.definitions(m_name); !defined.isEmpty() && !origin->isMember) {
        // It is in inactive code, or in a header that these options leave out.
        const QStringList &files = m_codebase.programs.at(0).files;
        const auto reached =
            std::ranges::find_if(defined, [&](const Symbol &each) { return files.contains(each.place.file); });
        if (reached == defined.end())
            return;
        m_symbol = NameUse{.symbol = reached->place, .kind = reached->kind};
        if (reached->kind == Symbol::Kind::Kernel)
            m_symbol->kernel = name();
        m_ourDeclarations << keyOf(reached->place);
        m_declaringFiles << reached->place.file;
        relate(reached->place.file);
    }
    if (!m_symbol)
        return;

    const bool isFunction = m_symbol->kind == Symbol::Kind::Function || m_symbol->kind == Symbol::Kind::Kernel;
    m_hasOneBody = isFunction && !m_symbol->linkName.isEmpty() && m_index.linkableBodies(m_name).size() == 1;
    const bool isBuiltIn = m_symbol->symbol.file.isEmpty() && !isMacro();
    for (const QString &file : m_hasOneBody || isBuiltIn ? m_occurrences.keys() : QStringList(m_origin.file))
        relate(file);
    for (const CodeProgram &program : std::as_const(m_codebase.programs)) {
        if (isSharedOptionOf(m_codebase.programs.at(0)) && isSharedOptionOf(program))
            relate(program.request.project.sources.value(0));
    }
}

bool UseSearch::isSharedOptionOf(const CodeProgram &program) const
{
    const QString &options = program.request.options.options;
    return isMacro() && program.request.project.path.isEmpty() && options.contains(m_optionPattern);
}

bool UseSearch::isOurs(const Answer &answer, const NameUse &use) const
{
    return isMacro() ? use.kind == Symbol::Kind::Macro : answer.ours.contains(keyOf(use.symbol));
}

/// Two sources mean the same symbol if they share a declaration of it, or if a linker would join them. Returns whether
/// that tells something of the other answers.
bool UseSearch::recognize(Answer &answer)
{
    const qsizetype known = m_ourDeclarations.size();
    for (qsizetype symbols = -1; std::exchange(symbols, answer.ours.size()) != answer.ours.size();) {
        for (const NameUse &use : std::as_const(answer.uses)) {
            const bool isLinked = !use.linkName.isEmpty() && use.linkName == m_symbol->linkName &&
                                  (m_hasOneBody || m_linking.contains(answer.program));
            const bool isShared = use.isDeclaration && m_ourDeclarations.contains(keyOf(use.written));
            const bool isBuiltIn = use.symbol.file.isEmpty() && m_symbol->symbol.file.isEmpty();
            if (!isLinked && !isShared && !isBuiltIn && !isOurs(answer, use))
                continue;
            answer.ours << keyOf(use.symbol);
            m_linking << answer.program;
            if (use.isDeclaration && !use.written.file.isEmpty()) {
                m_ourDeclarations << keyOf(use.written);
                m_declaringFiles << use.written.file;
            }
        }
    }
    return m_ourDeclarations.size() > known;
}

void UseSearch::sortUses(const Answer &answer)
{
    for (const NameUse &use : answer.uses) {
        if (use.written.file.isEmpty())
            continue;
        if (isOurs(answer, use)) {
            m_ourPlaces << keyOf(use.written);
            relate(use.written.file);
        } else if (!use.symbol.file.isEmpty()) { // else a call with no declaration, or of a built-in
            m_others[use.written.file].insert(keyOf(use.written), use);
        }
    }
}

void UseSearch::relate(const QString &file)
{
    if (m_usingFiles.contains(file))
        return;
    m_usingFiles << file;
    const QSet<qsizetype> known(m_related.begin(), m_related.end());
    for (const qsizetype program : m_programsOfFile.value(file)) {
        if (!known.contains(program))
            m_related << program;
    }
}

bool UseSearch::fits(const Occurrence &occurrence) const
{
    if (occurrence.isPastedBefore || occurrence.isPastedAfter)
        return false;
    if (isMacro())
        return true;
    return (m_symbol->kind == Symbol::Kind::Field) ==
           (occurrence.isMember || (occurrence.isInRecord && occurrence.mayDeclare));
}

/// Which may put it after a dot, or into a declaration.
bool UseSearch::isArgumentOfMacro(const Occurrence &occurrence) const
{
    const Passing passing = occurrence.passings.value(occurrence.passings.size() - 1);
    return passing.isFirst && passing.isLast && (m_macros.contains(passing.callee) || passing.callee == "offsetof");
}

bool UseSearch::mayMeanOther(const Occurrence &occurrence) const
{
    return isArgumentOfMacro(occurrence) ||
           (fits(occurrence) && (occurrence.mayDeclare || (occurrence.isMember && isSwizzle(name()))));
}

bool UseSearch::needsClang(qsizetype program) const
{
    if (isMacro())
        return false;
    bool isDeclared = m_symbol->symbol.file.isEmpty();
    bool hasRival = false;
    bool hasNewUse = false;
    for (const QString &file : m_codebase.programs[program].files) {
        isDeclared |= m_declaringFiles.contains(file);
        for (const NameUse &other : m_others.value(file))
            hasRival |= other.isDeclaration && !other.isLocal &&
                        (other.kind == Symbol::Kind::Field) == (m_symbol->kind == Symbol::Kind::Field);
        if (m_parsedFiles.contains(file))
            continue;
        if (m_assemblies.contains(file))
            return true;
        for (const Occurrence &occurrence : m_occurrences.value(file)) {
            if (mayMeanOther(occurrence))
                return true;
            hasNewUse |= fits(occurrence);
        }
    }
    return hasNewUse && (hasRival || !isDeclared);
}

std::optional<UseSearch::Certainty> UseSearch::certaintyOf(const Occurrence &occurrence,
                                                           const QSet<QString> &related) const
{
    const QString &file = occurrence.place.file;
    if (m_ourPlaces.contains(keyOf(occurrence.place)))
        return Certainty::Sure;
    if (m_others.value(file).contains(keyOf(occurrence.place)))
        return std::nullopt;
    if (!fits(occurrence))
        return related.contains(file) && isArgumentOfMacro(occurrence) ? std::optional(Certainty::Unlikely)
                                                                       : std::nullopt;
    const auto isInBlockOf = [&](const Place &declaration) {
        const Occurrence *declared = occurrenceAt(declaration);
        return declared && declaration.file == file && declared->block == occurrence.block && occurrence.block > 0;
    };
    if (m_symbol->isLocal && !isInBlockOf(m_symbol->symbol)) // only a macro can carry it into its function
        return occurrence.isInDirective && file == m_symbol->symbol.file ? std::optional(Certainty::Unlikely)
                                                                         : std::nullopt;
    const QList<qsizetype> programs = m_programsOfFile.value(file);
    if (!related.contains(file)) {
        const auto isOpenEnded = [this](qsizetype program) { return m_codebase.programs[program].mayReachMore; };
        return programs.isEmpty() || std::ranges::any_of(programs, isOpenEnded) ? std::optional(Certainty::Unlikely)
                                                                                : std::nullopt;
    }
    if (isMacro() || !m_parsedFiles.contains(file))
        return Certainty::Sure;

    const auto isRival = [&](const NameUse &other) {
        if (m_symbol->kind == Symbol::Kind::Field || other.kind == Symbol::Kind::Field)
            return other.kind == m_symbol->kind;
        return other.isLocal ? isInBlockOf(other.symbol) : !m_symbol->isLocal;
    };
    for (const Answer &answer : m_answers) {
        const auto declaresRival = [&](const NameUse &use) {
            return use.isDeclaration && !isOurs(answer, use) && isRival(use);
        };
        if (programs.contains(answer.program) && std::ranges::any_of(answer.uses, declaresRival))
            return Certainty::Unlikely;
    }
    return m_symbol->isSampler ? Certainty::Sure : Certainty::Likely;
}

QList<UseSearch::Use> UseSearch::uses() const
{
    const QSet<QString> related = relatedFiles();
    QList<Use> found;
    for (const QList<Occurrence> &occurrences : m_occurrences) {
        for (const Occurrence &occurrence : occurrences) {
            if (const std::optional<Certainty> certainty = certaintyOf(occurrence, related))
                found << Use{occurrence, *certainty};
        }
    }
    return found;
}

QList<NameUse> UseSearch::confirmed() const
{
    QList<NameUse> found;
    for (const Answer &answer : m_answers)
        std::ranges::copy_if(answer.uses, std::back_inserter(found),
                             [&](const NameUse &use) { return isOurs(answer, use); });
    return found;
}

QList<NameUse> UseSearch::ambiguous() const
{
    QList<NameUse> found;
    for (const QHash<QString, NameUse> &others : m_others)
        std::ranges::copy_if(others, std::back_inserter(found),
                             [this](const NameUse &use) { return m_ourPlaces.contains(keyOf(use.written)); });
    return found;
}

QList<MacroTable::Assembly> UseSearch::assemblies() const
{
    const QSet<QString> related = relatedFiles();
    QList<MacroTable::Assembly> found;
    for (const auto &[file, assemblies] : m_assemblies.asKeyValueRange()) {
        if (related.contains(file))
            found << assemblies;
    }
    return found;
}

QList<qsizetype> UseSearch::programsWithSymbol() const
{
    QHash<qsizetype, bool> hasIt;
    for (const Answer &answer : m_answers)
        hasIt[answer.program] |= !answer.ours.isEmpty() || answer.uses.isEmpty() || answer.program == 0;
    QList<qsizetype> programs = m_related;
    programs.removeIf([&](qsizetype program) { return !hasIt.value(program, true); });
    return programs;
}

QSet<QString> UseSearch::relatedFiles() const
{
    QSet<QString> files{m_origin.file};
    for (const qsizetype program : m_related) {
        for (const QString &file : m_codebase.programs[program].files)
            files << file;
    }
    return files;
}

} // namespace kiln
