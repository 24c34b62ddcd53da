#include "core/codebase/rename.h"

#include "core/assist/built_ins.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/codebase/search.h"
#include "core/codebase/set_up_renaming.h"
#include "core/codebase/structure.h"
#include "core/project/project_file.h"
#include "core/sources/source_text.h"

namespace kiln {
namespace {

using Certainty = UseSearch::Certainty;

QString shortTextOf(const Place &place)
{
    return subst("%1:%2", fileNameOf(place.file), place.line);
}

QList<FileMatches> matchesOf(QList<UseSearch::Use> uses, const Codebase &codebase)
{
    const auto order = [](const UseSearch::Use &use) {
        return std::tie(use.occurrence.place.file, use.occurrence.place.line, use.occurrence.place.column);
    };
    std::ranges::sort(uses, {}, order);
    QList<FileMatches> files;
    for (auto use = uses.cbegin(); use != uses.cend();) {
        const QString path = use->occurrence.place.file;
        FileLines file(path, codebase);
        const QStringList lines = file.lines();
        QList<Match> matches;
        for (; use != uses.cend() && use->occurrence.place.file == path; ++use) {
            const Place &place = use->occurrence.place;
            if (!matches.isEmpty() && matches.last().place == place)
                continue;
            Match &match = matches.emplace_back(file.nameAt(place, lines.value(place.line - 1)));
            match.isChosen = use->certainty != Certainty::Unlikely;
            if (use->certainty != Certainty::Sure)
                match.doubt = match.isChosen ? Tr::tr("not compiled") : Tr::tr("not compiled; may be a namesake");
        }
        files << file.withMatches(matches);
    }
    return files;
}

std::optional<FileMatches> matchInSetUp(const Project &project, const Renaming &renaming)
{
    const Project renamed = withRenaming(project, renaming);
    QStringList parts;
    for (qsizetype index = 0; index < project.launches.size(); ++index) {
        if (project.launches[index] != renamed.launches[index])
            parts << subst(Tr::tr("launch %1"), project.launches[index].name);
    }
    for (qsizetype index = 0; index < project.optionSets.size(); ++index) {
        if (project.optionSets[index] != renamed.optionSets[index])
            parts << subst(Tr::tr("option set %1"), project.optionSets[index].name);
    }
    if (parts.isEmpty())
        return std::nullopt;
    const QString key = keyOf(project);
    return FileMatches{.path = key,
                       .matches = {{.place = {key}, .before = parts.join(", ") + ": ", .text = renaming.from}},
                       .isSetUp = true};
}

/// In the files of options that are no program's own.
QList<FileMatches> matchesInSharedOptions(const UseSearch &search)
{
    Codebase shared = search.codebase();
    shared.files.removeIf([](const QString &file) { return fileNameOf(file) != folderFileName; });
    const SearchQuery query{
        .text = optionPatternOf(search.name()).pattern(), .matchesCase = true, .isRegularExpression = true};
    return searchFiles(shared, query).value_or(QList<FileMatches>());
}

std::optional<Refusal> obstacleInMacros(const UseSearch &search)
{
    const QString name = search.name();
    const bool isMacro = search.symbol()->kind == Symbol::Kind::Macro;
    const QSet<QString> related = search.relatedFiles();
    MacroTable macros;
    for (const IndexEntry &file : search.index().files) {
        if (related.contains(file->path))
            macros.add(*file);
    }
    for (const auto &[occurrence, certainty] : search.uses()) {
        const std::optional<MacroTable::Hazard> hazard = macros.hazardOf(occurrence, isMacro);
        if (!hazard || certainty == Certainty::Unlikely)
            continue;
        const QString reason =
            hazard->kind == MacroTable::Hazard::Kind::Quoting
                ? Tr::tr("At %1, the macro %2 makes a string of %3 with #, and that text would change.")
                : Tr::tr("At %1, the macro %2 pastes %3 into another name with ##, which would change.");
        return Refusal{subst(reason, shortTextOf(occurrence.place), hazard->macro, name), occurrence.place};
    }
    for (const MacroTable::Assembly &assembly : search.assemblies()) {
        // Clang has told of the others, unless they make a macro or are in inactive code.
        if (!search.symbol()->isLocal && (isMacro || assembly.isComplete))
            return Refusal{
                subst(Tr::tr("At %1, the macro %2 may put the name %3 together with ##, and would go on doing so."),
                      shortTextOf(assembly.place), assembly.macro, name),
                assembly.place};
    }
    return std::nullopt;
}

/// The functions and other statements at file scope that have one of the places, of those in one file.
QSet<int> blocksAt(const QList<Place> &places, const CodeTokens &tokens)
{
    QSet<int> blocks;
    for (const Place &place : places) {
        const auto token =
            std::ranges::lower_bound(tokens, std::pair(place.line, place.column), {},
                                     [](const CodeToken &each) { return std::pair(each.line, each.column); });
        if (token != tokens.end() && token->block > 0)
            blocks << token->block;
    }
    return blocks;
}

/// Where the new name stands in one file, so that it and the symbol would get in each other's way.
std::optional<Place> clashIn(const QString &file, const UseSearch &search, const QString &name,
                             const QList<Place> &ours, const QList<NameUse> &known)
{
    const NameUse &symbol = *search.symbol();
    const SourceText text = readSource(file, search.codebase().texts).value_or(SourceText());
    const CodeTokens tokens = structureOf(text.bytes);
    const QSet<int> blocks = blocksAt(ours, tokens);
    const bool isField = symbol.kind == Symbol::Kind::Field;
    for (const Occurrence &other : occurrencesOf(name.toStdString(), tokens, file)) {
        const bool isOtherField = other.isMember || (other.isInRecord && other.mayDeclare);
        const bool isNear = isField ? other.isInRecord && other.mayDeclare : !isOtherField && !other.isParameter;
        if (other.defines == Symbol::Kind::Macro || (symbol.kind == Symbol::Kind::Macro && !other.isParameter) ||
            (other.defines && !symbol.isLocal && !isField) || (isNear && blocks.contains(other.block)))
            return other.place;
        // The body of a macro is near all that is on its lines.
        if (other.isInDirective && !isField && std::ranges::count(ours, other.place.line, &Place::line) > 0)
            return other.place;
    }
    for (const NameUse &other : known) {
        const bool isAtFileScope = other.isDeclaration && !other.isLocal && !symbol.isLocal;
        if (other.expanded.file == file && !isField && other.kind != Symbol::Kind::Field &&
            (isAtFileScope || blocksAt({other.expanded}, tokens).intersects(blocks)))
            return other.expanded;
    }
    return std::nullopt;
}

/// Of what needs no look at the code. Empty if there is nothing against it.
QString whyNoIdentifier(const QString &name)
{
    static const QRegularExpression identifier(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    if (!name.contains(identifier))
        return subst(Tr::tr("'%1' is not a name. Use letters, digits and _, and no digit first."), name);
    static const QStringList rare{"auto",   "register", "defined", "generic",  "asm",
                                  "typeof", "uniform",  "complex", "imaginary"};
    if (std::ranges::count(keywords(), name, &Symbol::name) > 0 || rare.contains(name))
        return subst(Tr::tr("%1 is a keyword of OpenCL C."), name);
    return {};
}

} // namespace

QList<FileMatches> referencesOf(const UseSearch &search)
{
    QList<UseSearch::Use> uses = search.uses();
    for (const NameUse &use : search.confirmed()) {
        if (use.expanded != use.written && !use.expanded.file.isEmpty())
            uses << UseSearch::Use{{.place = use.expanded}};
    }
    return matchesOf(uses, search.codebase());
}

QList<FileMatches> previewOfRenaming(const UseSearch &search)
{
    QList<FileMatches> files = matchesOf(search.uses(), search.codebase());
    const Renaming renaming{*search.symbol(), search.name(), search.name() + '_'};
    for (const qsizetype index : search.programsWithSymbol()) {
        const CodeProgram &program = search.codebase().programs[index];
        if (const auto match = program.hasOwnSetUp ? matchInSetUp(program.request.project, renaming) : std::nullopt)
            files << *match;
    }
    if (search.isSharedOptionOf(search.codebase().programs[0]))
        files << matchesInSharedOptions(search);
    return files;
}

std::optional<Refusal> obstacleToRenaming(const UseSearch &search)
{
    if (!search.symbol())
        return Refusal{Tr::tr("There is no symbol at the cursor.")};
    const QString name = search.name();
    const auto isOption = [&](const CodeProgram &program) {
        return program.request.options.options.contains(optionPatternOf(name));
    };
    if (search.symbol()->symbol.file.isEmpty() && !isOption(search.codebase().programs[0]))
        return Refusal{subst(Tr::tr("%1 is built in, or is not declared in this program."), name)};

    for (const NameUse &use : search.confirmed()) {
        if (use.written.file.isEmpty() && !use.expanded.file.isEmpty())
            return Refusal{
                subst(
                    Tr::tr("At %1, a macro makes the name %2, with ## or from a -D option, and would go on doing so."),
                    shortTextOf(use.expanded), name),
                use.expanded};
    }
    if (const QList<NameUse> ambiguous = search.ambiguous(); !ambiguous.isEmpty()) {
        const NameUse &other = ambiguous[0];
        const QString reason =
            other.written == other.expanded
                ? Tr::tr("The %2 at %1 also stands for what is declared at %3, through a macro or in another program.")
                : Tr::tr(
                      "The %2 in the macro at %1 also stands for what is declared at %3, at another use of the macro.");
        return Refusal{subst(reason, shortTextOf(other.written), name, shortTextOf(other.symbol)), other.written};
    }
    return obstacleInMacros(search);
}

std::optional<Refusal> clashOf(const UseSearch &search, const QString &name, const QList<NameUse> &known)
{
    if (const QString reason = whyNoIdentifier(name); !reason.isEmpty())
        return Refusal{reason};
    const NameUse &symbol = *search.symbol();
    const bool isField = symbol.kind == Symbol::Kind::Field;
    const auto isPredefined = [&](const NameUse &use) {
        return use.isDeclaration && use.expanded.file.isEmpty() && !use.isLocal && use.kind != Symbol::Kind::Field &&
               (!isField || use.kind == Symbol::Kind::Macro);
    };
    if (std::ranges::any_of(known, isPredefined) || (findBuiltIn(name) && !symbol.isLocal && !isField))
        return Refusal{subst(Tr::tr("%1 is built in, or is set by the options."), name)};

    QHash<QString, QList<Place>> ours;
    for (const UseSearch::Use &use : search.uses())
        ours[use.occurrence.place.file] << use.occurrence.place;
    for (const NameUse &use : search.confirmed())
        ours[use.expanded.file] << use.expanded;
    QSet<QString> reached;
    for (const qsizetype program : search.programsWithSymbol()) {
        for (const QString &file : search.codebase().programs[program].files)
            reached << file;
    }
    QStringList files = search.index().filesWith(name.toUtf8());
    for (const NameUse &use : known)
        files << use.expanded.file;
    files.removeDuplicates();
    for (const QString &file : std::as_const(files)) {
        if (const auto place =
                reached.contains(file) ? clashIn(file, search, name, ours.value(file), known) : std::nullopt)
            return Refusal{subst(Tr::tr("%1 is taken, at %2. Choose another name."), name, shortTextOf(*place)),
                           *place};
    }
    return std::nullopt;
}

} // namespace kiln
