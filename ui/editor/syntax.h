#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>

namespace kiln::ui {

KSyntaxHighlighting::Repository &syntaxRepository();

/// Kiln's own: the library's stops near OpenCL 1.1, and *.cl also means Common Lisp.
KSyntaxHighlighting::Definition openClSyntax();

/// The colours for the application's current theme.
KSyntaxHighlighting::Theme syntaxTheme();

} // namespace kiln::ui
