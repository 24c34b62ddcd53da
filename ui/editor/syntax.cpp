#include "ui/editor/syntax.h"

#include "core/assist/built_ins.h"
#include "ui/look/theme.h"

namespace kiln::ui {

KSyntaxHighlighting::Repository &syntaxRepository()
{
    static KSyntaxHighlighting::Repository repository;
    return repository;
}

KSyntaxHighlighting::Definition openClSyntax()
{
    static const KSyntaxHighlighting::Definition definition = [] {
        QStringList names;
        for (const BuiltIn &function : builtInFunctions())
            names << function.name;
        KSyntaxHighlighting::Definition loaded = syntaxRepository().definitionForName("OpenCL C 3.0");
        loaded.setKeywordList("builtins", names);
        return loaded;
    }();
    return definition;
}

KSyntaxHighlighting::Theme syntaxTheme()
{
    return syntaxRepository().theme(isDarkTheme() ? "Kiln Dark" : "Kiln Light");
}

} // namespace kiln::ui
