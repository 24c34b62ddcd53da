#include "ui/assist/cursor_text.h"

#include "core/assist/typing_context.h"

namespace kiln::ui {
namespace {

int startOfNameAt(const CodeEditor &editor, int position)
{
    while (isNameCharacter(editor.document()->characterAt(position - 1)))
        --position;
    return position;
}

} // namespace

Place placeOfName(const CodeEditor &editor, int position)
{
    return editor.file().placeOf(startOfNameAt(editor, position));
}

QString nameAt(const CodeEditor &editor, int position)
{
    QString name;
    for (int at = startOfNameAt(editor, position); isNameCharacter(editor.document()->characterAt(at)); ++at)
        name += editor.document()->characterAt(at);
    return name;
}

QString textBeforeCursor(const CodeEditor &editor)
{
    return textBefore(editor.textCursor());
}

} // namespace kiln::ui
