#include "ui/assist/cursor_text.h"

#include "core/assist/typing_context.h"

#include <QTextBlock>

namespace kiln::ui {

Place placeOfName(const CodeEditor &editor, int position)
{
    while (isNameCharacter(editor.document()->characterAt(position - 1)))
        --position;
    return editor.file().placeOf(position);
}

QString textBeforeCursor(const CodeEditor &editor)
{
    constexpr int reach = 8000;
    QTextCursor cursor = editor.textCursor();
    cursor.clearSelection();
    const int earliest = qMax(0, cursor.position() - reach);
    cursor.setPosition(qMax(earliest - reach, editor.document()->findBlock(earliest).position()),
                       QTextCursor::KeepAnchor);
    return cursor.selectedText().replace(QChar::ParagraphSeparator, '\n');
}

} // namespace kiln::ui
