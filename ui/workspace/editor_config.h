// What the .editorconfig files at and above a file's folder say about it (docs/editing.md).
#pragma once

#include "core/base/text_file.h"

#include <optional>

class QTextDocument;

namespace kiln::ui {

struct EditorConfig {
    std::optional<bool> indentWithTabs;
    std::optional<int> indentWidth;
    std::optional<int> tabWidth;
    TextFormat newFormat; ///< For a file that was never saved.
    bool trimsLines = false;
    bool endsWithNewline = false;
    QString trouble; ///< Why none of them counts.
};

/// Reads files: call it off the UI thread.
EditorConfig readEditorConfig(const QString &path);

/// Makes the changes that are due before a save, as one step for undo.
void tidy(QTextDocument &text, const EditorConfig &config);

} // namespace kiln::ui
