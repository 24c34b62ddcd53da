#include "core/codebase/symbol_index.h"

#include "core/codebase/structure.h"
#include "core/sources/source_text.h"

#include <span>
#include <unordered_set>

namespace kiln {
namespace {

size_t hashOfName(std::string_view name)
{
    return std::hash<std::string_view>()(name);
}

/// `rest` starts at the macro's name.
void addMacro(IndexedFile &file, std::span<const CodeToken> rest)
{
    const auto end = std::ranges::find_if(
        rest, [](const CodeToken &token) { return !token.isInDirective || token.kind == CodeToken::Kind::Directive; });
    const std::span<const CodeToken> tokens(rest.begin(), end);
    const auto has = [&](std::string_view text) { return std::ranges::count(tokens, text, &CodeToken::text) > 0; };
    const std::string_view name = tokens[0].text;
    if (has("kernel") || has("__kernel"))
        file.kernelMacros << hashOfName(name);
    const QByteArrayView text = std::string_view(name.begin(), tokens.back().text.end());
    if (text.sliced(qsizetype(name.size())).startsWith('(') || has("##"))
        file.macros << MacroText{QByteArrayView(name).toByteArray(), "#define " + text.toByteArray()};
}

void addTokens(IndexedFile &file, const CodeTokens &tokens)
{
    std::unordered_set<size_t> names;
    int block = 0;
    size_t firstWord = 0;
    for (const CodeToken &token : tokens) {
        if (token.kind != CodeToken::Kind::Name)
            continue;
        const size_t hash = hashOfName(token.text);
        names.insert(hash);
        if (!token.isInDirective && std::exchange(block, token.block) != token.block)
            firstWord = hash;
        if (!token.defines)
            continue;
        file.definitions << IndexedFile::Definition{QByteArrayView(token.text).toByteArray(),
                                                    *token.defines,
                                                    token.line,
                                                    token.column,
                                                    token.isStatic,
                                                    firstWord};
        if (token.defines == Symbol::Kind::Macro)
            addMacro(file, {&token, tokens.data() + tokens.size()});
    }
    file.names.assign(names.begin(), names.end());
    std::ranges::sort(file.names);
    file.definitions.squeeze();
}

Symbol symbolOf(const IndexedFile::Definition &definition, const QString &file)
{
    return {.kind = definition.kind,
            .name = QString::fromUtf8(definition.name),
            .place = {file, definition.line, definition.column},
            .isDefinition = true};
}

} // namespace

IndexEntry indexFile(const QString &path, const UnsavedFiles &unsaved, const IndexEntry &former)
{
    const std::optional<QByteArray> edited = unsaved.contains(path) ? std::optional(unsaved[path]) : std::nullopt;
    if (former && former->unsaved == edited && (edited || former->stamp.matches(path)))
        return former;
    IndexedFile file{.path = path, .stamp = FileStamp(path), .unsaved = edited};
    const SourceText text = readSource(path, unsaved).value_or(SourceText());
    addTokens(file, structureOf(text.bytes));
    return std::make_shared<const IndexedFile>(std::move(file));
}

QStringList SymbolIndex::filesWith(const QByteArray &name) const
{
    const size_t hash = hashOfName(name.toStdString());
    QStringList paths;
    for (const IndexEntry &file : files) {
        if (std::ranges::binary_search(file->names, hash))
            paths << file->path;
    }
    return paths;
}

QList<Symbol> SymbolIndex::definitions(const QByteArray &name) const
{
    QSet<size_t> kernelMacros;
    for (const IndexEntry &file : files)
        kernelMacros += QSet<size_t>(file->kernelMacros.begin(), file->kernelMacros.end());
    QList<Symbol> symbols;
    for (const IndexEntry &file : files) {
        for (const IndexedFile::Definition &found : file->definitions) {
            if (!name.isEmpty() && found.name != name)
                continue;
            const bool isKernel = found.kind == Symbol::Kind::Function && kernelMacros.contains(found.firstWord);
            symbols << symbolOf(found, file->path);
            if (isKernel)
                symbols.last().kind = Symbol::Kind::Kernel;
        }
    }
    return symbols;
}

QList<Symbol> SymbolIndex::linkableBodies(const QByteArray &name) const
{
    QList<Symbol> bodies;
    for (const IndexEntry &file : files) {
        for (const IndexedFile::Definition &found : file->definitions) {
            if (found.name == name && !found.isStatic &&
                (found.kind == Symbol::Kind::Function || found.kind == Symbol::Kind::Kernel))
                bodies << symbolOf(found, file->path);
        }
    }
    return bodies;
}

QList<Symbol> symbolsToPick(const SymbolIndex &index, const Analysis &analysis)
{
    QList<Symbol> symbols = index.definitions();
    QSet<std::pair<QString, QString>> known;
    for (const Symbol &symbol : std::as_const(symbols))
        known.insert({symbol.place.file, symbol.name});
    for (const Symbol &symbol : analysis.symbols()) {
        if (symbol.isDefinition && !known.contains({symbol.place.file, symbol.name}))
            symbols << symbol;
    }
    std::ranges::stable_sort(symbols, {}, [](const Symbol &symbol) { return std::tie(symbol.kind, symbol.name); });
    return symbols;
}

} // namespace kiln
