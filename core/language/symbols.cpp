#include "core/language/symbols.h"

#include "core/assist/built_ins.h"
#include "core/codebase/code_tokens.h"
#include "core/language/type_layout.h"

#include <QRegularExpression>

#include <span>

namespace kiln::language {
namespace {

unsigned offsetOf(CXSourceLocation location)
{
    unsigned offset = 0;
    clang_getFileLocation(location, nullptr, nullptr, nullptr, &offset);
    return offset;
}

/// The tokens of a range, with one space wherever the source has any.
QString textOf(CXTranslationUnit unit, CXSourceRange range)
{
    CXToken *tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit, range, &tokens, &count);
    QString text;
    unsigned end = 0;
    for (const CXToken &token : std::span(tokens, count)) {
        const CXSourceRange extent = clang_getTokenExtent(unit, token);
        if (clang_getTokenKind(token) == CXToken_Comment)
            continue;
        if (!text.isEmpty() && offsetOf(clang_getRangeStart(extent)) > end)
            text += ' ';
        text += take(clang_getTokenSpelling(unit, token)).remove("\\\n");
        end = offsetOf(clang_getRangeEnd(extent));
    }
    clang_disposeTokens(unit, tokens, count);
    return text;
}

QString typedName(CXType type, const QString &name)
{
    const QString spelling = readable(take(clang_getTypeSpelling(type)));
    const qsizetype bracket = spelling.indexOf('[');
    const QString base = spelling.left(bracket).trimmed();
    return (base + (base.endsWith('*') ? "" : " ") + name + (bracket < 0 ? "" : spelling.mid(bracket))).trimmed();
}

QString signatureOf(CXCursor function)
{
    QStringList parameters;
    for (int index = 0; index < clang_Cursor_getNumArguments(function); ++index) {
        const CXCursor parameter = clang_Cursor_getArgument(function, index);
        parameters << typedName(clang_getCursorType(parameter), nameOf(parameter));
    }
    return typedName(clang_getCursorResultType(function), nameOf(function)) + '(' + parameters.join(", ") + ')';
}

QString declarationText(CXCursor cursor)
{
    constexpr qsizetype longest = 600;
    switch (cursor.kind) {
    case CXCursor_FunctionDecl:
        return signatureOf(cursor);
    case CXCursor_MacroDefinition:
        return "#define " +
               textOf(clang_Cursor_getTranslationUnit(cursor), clang_getCursorExtent(cursor)).left(longest);
    case CXCursor_TypedefDecl:
        return "typedef " + typedName(clang_getTypedefDeclUnderlyingType(cursor), nameOf(cursor));
    case CXCursor_EnumConstantDecl:
        return nameOf(cursor) + " = " + QString::number(clang_getEnumConstantDeclValue(cursor));
    case CXCursor_VarDecl:
    case CXCursor_ParmDecl:
    case CXCursor_FieldDecl:
        return typedName(clang_getCursorType(cursor), nameOf(cursor));
    default:
        return plainSpelling(clang_getCursorType(cursor));
    }
}

Symbol symbolOf(const TranslationUnit &unit, CXCursor cursor)
{
    Symbol symbol{.kind = kindOf(cursor.kind),
                  .name = nameOf(cursor),
                  .declaration = declarationText(cursor),
                  .place = unit.placeOf(cursor),
                  .isDefinition = cursor.kind == CXCursor_MacroDefinition || clang_isCursorDefinition(cursor)};
    if (isKernel(cursor)) {
        symbol.kind = Symbol::Kind::Kernel;
        symbol.declaration.prepend("kernel ");
    }
    return symbol;
}

/// And is in no comment.
bool startsName(const TranslationUnit &unit, const Place &place)
{
    size_t size = 0;
    const CXFile file = unit.fileOf(place.file);
    const char *text = file ? clang_getFileContents(unit.handle(), file, &size) : nullptr;
    return std::ranges::any_of(tokensOf({text, qsizetype(size)}), [&](const CodeToken &token) {
        return token.kind == CodeToken::Kind::Name && token.line == place.line && token.column == place.column;
    });
}

/// A variable of the function that the cursor is in.
CXCursor localVariable(CXCursor within, const QString &name)
{
    CXCursor found = clang_getNullCursor();
    if (const CXCursor function = clang_getCursorSemanticParent(within); function.kind == CXCursor_FunctionDecl) {
        visitChildren(function, [&](CXCursor cursor) {
            if (cursor.kind == CXCursor_VarDecl && nameOf(cursor) == name)
                found = cursor;
            return true;
        });
    }
    return found;
}

} // namespace

Symbol::Kind kindOf(CXCursorKind kind)
{
    switch (kind) {
    case CXCursor_FunctionDecl:
        return Symbol::Kind::Function;
    case CXCursor_FieldDecl:
        return Symbol::Kind::Field;
    case CXCursor_TypedefDecl:
    case CXCursor_StructDecl:
    case CXCursor_UnionDecl:
    case CXCursor_EnumDecl:
        return Symbol::Kind::Type;
    case CXCursor_EnumConstantDecl:
        return Symbol::Kind::Constant;
    case CXCursor_MacroDefinition:
        return Symbol::Kind::Macro;
    case CXCursor_VarDecl:
    case CXCursor_ParmDecl:
        return Symbol::Kind::Variable;
    default:
        return Symbol::Kind::Keyword;
    }
}

QString readable(QString spelling)
{
    static const QRegularExpression noise(
        R"(\b__(private|generic)\b|\b__(?=(global|local|constant|read_only|write_only|read_write)\b)|)"
        R"((\w+::)*\((unnamed|anonymous) .*:\d+:\d+\))");
    static const QRegularExpression vector(R"((\w+) __attribute__\(\(ext_vector_type\((\d+)\)\)\))");
    return spelling.remove(noise).replace(vector, "\\1\\2").simplified();
}

QList<Symbol> fileScopeSymbols(const TranslationUnit &unit, const PlaceTest &isListed)
{
    QList<Symbol> symbols;
    visitChildren(unit.root(), [&](CXCursor cursor) {
        const Place place = kindOf(cursor.kind) == Symbol::Kind::Keyword ? Place() : unit.placeOf(cursor);
        if (place.file.isEmpty() || (isListed && isListed(place)))
            return false;
        const Symbol symbol = symbolOf(unit, cursor);
        // An unnamed struct is listed by its typedef.
        if (!symbol.name.isEmpty() && !symbol.name.contains('(') && symbol.declaration != symbol.name)
            symbols << symbol;
        return cursor.kind == CXCursor_EnumDecl;
    });
    return symbols;
}

QList<Symbol> predefinedSymbols(const TranslationUnit &unit)
{
    QList<Symbol> symbols;
    visitChildren(unit.root(), [&](CXCursor cursor) {
        if (kindOf(cursor.kind) == Symbol::Kind::Keyword || !unit.placeOf(cursor).file.isEmpty())
            return false;
        if (const QString name = nameOf(cursor); !name.isEmpty() && !name.contains('('))
            symbols << Symbol{.kind = kindOf(cursor.kind), .name = name, .declaration = name};
        return cursor.kind == CXCursor_EnumDecl;
    });
    return symbols;
}

Symbol symbolAt(const TranslationUnit &unit, const Place &place)
{
    const CXSourceLocation location =
        clang_getLocation(unit.handle(), unit.fileOf(place.file), place.line, place.column);
    const CXCursor cursor = clang_getCursor(unit.handle(), location);
    if (cursor.kind == CXCursor_InclusionDirective) {
        const QString path = unit.files().userPath(take(clang_getFileName(clang_getIncludedFile(cursor))));
        return {.kind = Symbol::Kind::Header, .name = nameOf(cursor), .declaration = path, .place = {path, 1, 1}};
    }

    const QString word = textOf(unit.handle(), clang_getRange(location, location));
    CXCursor target = clang_getCursorReferenced(cursor);
    if (nameOf(target) != word || kindOf(target.kind) == Symbol::Kind::Keyword) {
        if (!startsName(unit, place))
            return {};
        const CXType type = clang_getCursorType(cursor);
        if (cursor.kind == CXCursor_UnexposedExpr && isSwizzle(word) && !isSampler(type))
            return {.kind = Symbol::Kind::Field, .name = word, .declaration = typedName(type, word)};
        target = localVariable(cursor, word);
        if (clang_Cursor_isNull(target))
            return {.name = word};
    }

    if (const CXCursor definition = clang_getCursorDefinition(target); !clang_Cursor_isNull(definition))
        target = definition;
    Symbol symbol = symbolOf(unit, target);
    if (isDeclaredOnDemand(target))
        symbol.place = {};
    if (!symbol.place.file.isEmpty())
        symbol.description = take(clang_Cursor_getBriefCommentText(target));
    if (symbol.kind == Symbol::Kind::Type || symbol.kind == Symbol::Kind::Field)
        symbol.size = qMax(0LL, clang_Type_getSizeOf(clang_getCursorType(target)));
    return symbol;
}

} // namespace kiln::language
