#pragma once

#include "ui/editor/code_editor.h"

namespace kiln::ui {

/// Paints over a line of an editor: boxes round its odd characters, and after its end its values, and its problem
/// or that it is folded. `left` is where the text begins in the viewport.
void paintLineNotes(QPainter &painter, const CodeEditor::VisibleLine &line, const LineState &state, qreal left);

} // namespace kiln::ui
