#include "ui/editor/syntax.h"

#include "ui/look/theme.h"

namespace kiln::ui {

KSyntaxHighlighting::Repository &syntaxRepository()
{
    static KSyntaxHighlighting::Repository repository;
    return repository;
}

KSyntaxHighlighting::Definition openClSyntax()
{
    return syntaxRepository().definitionForName("OpenCL C 3.0");
}

KSyntaxHighlighting::Theme syntaxTheme()
{
    return syntaxRepository().theme(isDarkTheme() ? "Breeze Dark" : "Breeze Light");
}

} // namespace kiln::ui
