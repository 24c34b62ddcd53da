#include "ui/assist/cursor_text.h"

#include "core/assist/typing_context.h"

namespace kiln::ui {

Place placeOfName(const CodeEditor &editor, int position)
{
    while (isNameCharacter(editor.document()->characterAt(position - 1)))
        --position;
    return editor.file().placeOf(position);
}

QString textBeforeCursor(const CodeEditor &editor)
{
    return textBefore(editor.textCursor());
}

} // namespace kiln::ui
