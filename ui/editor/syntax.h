#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>

namespace kiln::ui {

KSyntaxHighlighting::Repository &syntaxRepository();

/// Kiln's own: the library's stops near OpenCL 1.1, and *.cl also means Common Lisp.
KSyntaxHighlighting::Definition openClSyntax();

/// The colours for the application's current theme. Each has a contrast of 4.5:1 or more, which the library's own lack.
KSyntaxHighlighting::Theme syntaxTheme();

} // namespace kiln::ui
