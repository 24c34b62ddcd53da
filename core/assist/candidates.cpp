#include "core/assist/candidates.h"

#include "core/assist/built_ins.h"
#include "core/assist/snippets.h"
#include "core/base/files.h"
#include "core/model/suffixes.h"
#include "core/options/option_line.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace kiln {
namespace {

constexpr qsizetype mostShown = 200;

/// True of every name that matches what is typed, also after further letters. It is quick, and ignores case.
bool hasInOrder(const QString &name, const QString &typed)
{
    const char16_t *next = QStringView(typed).utf16();
    const char16_t *const end = next + typed.size();
    for (const char16_t *at = QStringView(name).utf16(), *last = at + name.size(); at != last && next != end; ++at)
        next += (*at | 0x20) == (*next | 0x20);
    return next == end;
}

bool matchesWordStarts(const QString &name, const QString &typed)
{
    qsizetype next = 0;
    bool isInStep = false;
    for (qsizetype index = 0; index < name.size() && next < typed.size(); ++index) {
        const bool startsWord =
            index == 0 || !name[index - 1].isLetterOrNumber() || (name[index].isUpper() && name[index - 1].isLower());
        isInStep = (startsWord || isInStep) && name[index].toLower() == typed[next].toLower();
        next += isInStep;
    }
    return next == typed.size();
}

/// Lower is better, and -1 is no match.
int closeness(const QString &name, const QString &typed)
{
    if (name.startsWith("__") && !typed.isEmpty() && !typed.startsWith('_'))
        return -1; // the compiler's hundreds of macros
    if (name == typed)
        return 0;
    if (name.startsWith(typed))
        return name.startsWith("__") ? 2 : 1;
    if (name.startsWith(typed, Qt::CaseInsensitive))
        return 2;
    return typed.size() > 1 && matchesWordStarts(name, typed) ? 3 : -1;
}

/// Lower is likelier. Variables are nearest to hand, and most macros are the compiler's.
std::pair<qsizetype, qsizetype> remoteness(const Symbol &symbol)
{
    using enum Symbol::Kind;
    static constexpr std::array order{Variable, Field, Keyword, Type, Snippet, Function, Constant, Macro};
    return {std::ranges::find(order, symbol.kind) - order.begin(), symbol.name.size()};
}

QList<Symbol> likeliestFirst(QList<Symbol> symbols)
{
    std::ranges::stable_sort(symbols, {}, remoteness);
    QHash<QString, int> seen;
    symbols.removeIf([&](const Symbol &symbol) { return seen[symbol.name]++ > 0; });
    return symbols;
}

bool repeatsBuiltIn(const Symbol &symbol)
{
    return symbol.kind != Symbol::Kind::Variable && findBuiltIn(symbol.name);
}

/// The type that the call expects where the word is, if it is one that few names have. Else nothing.
QString specialTypeOf(const OpenCall &call, const QList<Symbol> &candidates)
{
    static const QRegularExpression special(
        R"(\b(cl_mem_fence_flags|memory_order|memory_scope|sampler_t|image\w+_t)\b)");
    const auto function = std::ranges::find(candidates, call.function, &Symbol::name);
    if (function == candidates.end())
        return {};
    const auto [start, length] = parameterSpan(function->declaration, call.argument);
    return special.match(function->declaration.mid(start, length)).captured();
}

bool hasType(const Symbol &symbol, const QString &type)
{
    if (symbol.kind == Symbol::Kind::Variable)
        return symbol.declaration.contains(type);
    // Clang's header has the flags as macros, which have no type.
    return type == "cl_mem_fence_flags" ? symbol.name.endsWith("_MEM_FENCE") : symbol.name.startsWith(type + '_');
}

} // namespace

QList<Symbol> standingCandidates(const Head &head)
{
    QList<Symbol> symbols = head.symbols + head.predefined;
    symbols.removeIf(repeatsBuiltIn);
    symbols << keywords();
    for (const Snippet &snippet : snippets())
        symbols << Symbol{.kind = Symbol::Kind::Snippet, .name = snippet.name, .declaration = snippet.title};
    for (const BuiltIn &function : builtInFunctions())
        symbols << symbolOf(function);
    return likeliestFirst(symbols);
}

QList<Symbol> candidatesFor(const TypedWord &word, QList<Symbol> parsed, const QList<Symbol> &standing)
{
    if (word.kind == TypedWord::Kind::Directive)
        return directives();
    if (word.kind != TypedWord::Kind::Name)
        return parsed;

    QString type = word.call ? specialTypeOf(*word.call, parsed) : QString();
    if (word.call && type.isEmpty())
        type = specialTypeOf(*word.call, standing);
    parsed.removeIf(
        [&](const Symbol &symbol) { return !hasInOrder(symbol.name, word.prefix) || repeatsBuiltIn(symbol); });
    parsed = likeliestFirst(parsed);
    QSet<QString> names;
    for (const Symbol &symbol : std::as_const(parsed))
        names << symbol.name;
    const auto isWanted = [&](const Symbol &symbol) {
        return hasInOrder(symbol.name, word.prefix) && !names.contains(symbol.name);
    };
    QList<Symbol> all;
    std::ranges::merge(parsed, standing | std::views::filter(isWanted), std::back_inserter(all), {}, remoteness,
                       remoteness);
    if (!type.isEmpty())
        std::ranges::stable_partition(all, [&](const Symbol &symbol) { return hasType(symbol, type); });
    return all;
}

QList<Symbol> headerCandidates(const BuildRequest &request, const QString &file, const QString &prefix)
{
    QStringList names;
    for (const EmbeddedHeader &header : request.project.headers)
        names << header.name;
    QStringList folders{folderOf(file)};
    for (const QString &folder : OptionLine(request.options.options).includeFolders())
        folders << absolutePath(folder, request.project.folder);

    const QString typedFolder = prefix.left(prefix.lastIndexOf('/') + 1);
    for (const QString &folder : std::as_const(folders)) {
        const QDir directory(absolutePath("./" + typedFolder, folder));
        for (const QFileInfo &entry :
             directory.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::DirsLast)) {
            if (entry.isDir() || (entry.filePath() != file && hasSuffixAmong(entry.fileName(), includableSuffixes)))
                names << typedFolder + entry.fileName() + (entry.isDir() ? "/" : "");
        }
    }
    names.removeDuplicates();
    QList<Symbol> symbols;
    for (const QString &name : std::as_const(names))
        symbols << Symbol{.kind = Symbol::Kind::Header, .name = name};
    return symbols;
}

QList<Symbol> matching(const QList<Symbol> &candidates, const QString &typed)
{
    std::array<QList<Symbol>, 4> ranks;
    for (const Symbol &candidate : candidates) {
        if (const int rank = closeness(candidate.name, typed); rank >= 0 && ranks.at(rank).size() < mostShown)
            ranks.at(rank) << candidate;
    }
    return (ranks[0] + ranks[1] + ranks[2] + ranks[3]).mid(0, mostShown);
}

QList<Symbol> matchingAnywhere(const QList<Symbol> &candidates, const QString &typed)
{
    QList<Symbol> found = matching(candidates, typed);
    for (const Symbol &candidate : candidates) {
        if (found.size() < mostShown && candidate.name.contains(typed, Qt::CaseInsensitive) &&
            closeness(candidate.name, typed) < 0)
            found << candidate;
    }
    return found;
}

} // namespace kiln
