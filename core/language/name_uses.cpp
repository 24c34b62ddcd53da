#include "core/language/name_uses.h"

#include "core/language/symbols.h"

namespace kiln::language {
namespace {

bool hasName(CXCursor cursor, const QByteArray &name)
{
    const CXString spelling = clang_getCursorSpelling(cursor);
    const bool isSame = name == clang_getCString(spelling);
    clang_disposeString(spelling);
    return isSame;
}

/// Where the cursor's name is spelled; nothing if it has a name that is spelled nowhere, as an unnamed struct may.
/// Before Clang 19, only a token knows its way into the body of a macro.
std::optional<Place> writtenPlaceOf(const TranslationUnit &unit, CXCursor cursor, const QString &name)
{
    const CXSourceLocation location = clang_getCursorLocation(cursor);
    CXToken *tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit.handle(), clang_getRange(location, location), &tokens, &count);
    std::optional<Place> place = Place();
    if (count > 0 && take(clang_getTokenSpelling(unit.handle(), tokens[0])) == name)
        place = unit.placeOf(clang_getTokenLocation(unit.handle(), tokens[0]));
    else if (count > 0)
        place.reset();
    clang_disposeTokens(unit.handle(), tokens, count);
    return place;
}

NameUse meaningOf(const TranslationUnit &unit, CXCursor target)
{
    const CXCursor first = clang_getCanonicalCursor(target);
    const CXCursor parent = clang_getCursorSemanticParent(first);
    NameUse use{.kind = kindOf(first.kind),
                .isLocal = parent.kind == CXCursor_FunctionDecl && first.kind != CXCursor_FunctionDecl,
                .isSampler = isSampler(clang_getCursorType(first))};
    if (!isDeclaredOnDemand(first)) {
        const Place written = writtenPlaceOf(unit, first, nameOf(first)).value_or(Place());
        use.symbol = written.file.isEmpty() ? unit.placeOf(first) : written;
    }
    if (isKernel(first)) {
        use.kind = Symbol::Kind::Kernel;
        use.kernel = nameOf(first);
    } else if (first.kind == CXCursor_ParmDecl && isKernel(parent)) {
        use.kernel = nameOf(parent);
    }
    if ((first.kind == CXCursor_FunctionDecl || first.kind == CXCursor_VarDecl) &&
        clang_getCursorLinkage(first) == CXLinkage_External)
        use.linkName = take(clang_getCursorUSR(first));
    return use;
}

} // namespace

QList<NameUse> usesOf(const TranslationUnit &unit, const QString &name)
{
    const QByteArray bytes = name.toUtf8();
    QList<NameUse> uses;
    visitChildren(unit.root(), [&](CXCursor cursor) {
        const bool declares = clang_isDeclaration(cursor.kind) || cursor.kind == CXCursor_MacroDefinition;
        const bool refers = clang_isReference(cursor.kind) || cursor.kind == CXCursor_MacroExpansion ||
                            cursor.kind == CXCursor_DeclRefExpr || cursor.kind == CXCursor_MemberRefExpr;
        if (!declares && !refers)
            return true;
        const CXCursor target = declares ? cursor : clang_getCursorReferenced(cursor);
        if (kindOf(target.kind) == Symbol::Kind::Keyword || !hasName(target, bytes))
            return true;
        if (const std::optional<Place> written = writtenPlaceOf(unit, cursor, name)) {
            NameUse &use = uses.emplace_back(meaningOf(unit, target));
            use.written = *written;
            use.expanded = unit.placeOf(cursor);
            use.isDeclaration = declares;
        }
        return true;
    });
    return uses;
}

} // namespace kiln::language
