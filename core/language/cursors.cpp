#include "core/language/cursors.h"

#include <QRegularExpression>

namespace kiln::language {

QString printed(CXCursor declaration)
{
    const auto policy = own(clang_getCursorPrintingPolicy(declaration), clang_PrintingPolicy_dispose);
    clang_PrintingPolicy_setProperty(policy.get(), CXPrintingPolicy_TerseOutput, 1);
    return take(clang_getCursorPrettyPrinted(declaration, policy.get()));
}

bool isKernel(CXCursor function)
{
    // libclang does not expose this attribute, and the source may hide it in a macro.
    static const QRegularExpression keyword(R"((^| )(__)?kernel( |$))");
    return function.kind == CXCursor_FunctionDecl && clang_Cursor_hasAttrs(function) &&
           printed(function).contains(keyword);
}

bool isDeclaredOnDemand(CXCursor function)
{
    const CXSourceLocation start = clang_getRangeStart(clang_getCursorExtent(function));
    return function.kind == CXCursor_FunctionDecl && !clang_isCursorDefinition(function) &&
           clang_equalLocations(start, clang_getCursorLocation(function));
}

} // namespace kiln::language
