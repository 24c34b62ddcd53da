#include "ui/editor/occurrences.h"

#include "core/assist/typing_context.h"
#include "ui/editor/code_editor.h"
#include "ui/look/theme.h"

#include <QScrollBar>
#include <QTimer>

namespace kiln::ui {
namespace {

QList<QTextEdit::ExtraSelection> occurrencesInView(const CodeEditor &editor)
{
    constexpr qsizetype mostShown = 300;
    const QTextCursor cursor = editor.textCursor();
    QTextCursor found = wordAt(cursor);
    const QString name = found.selectedText();
    if (name.isEmpty() || name[0].isDigit() || (cursor.hasSelection() && cursor.selectedText() != name))
        return {};
    QTextCharFormat format;
    format.setBackground(tinted(editor.palette().accent().color(), 0.16F));
    QList<QTextEdit::ExtraSelection> all;
    for (const CodeEditor::VisibleLine &line : editor.visibleLines()) {
        const QString text = line.block.text();
        for (int at = findOccurrence(text, name, 0, true); at >= 0 && all.size() < mostShown;
             at = findOccurrence(text, name, at + 1, true)) {
            selectRange(found, line.block.position() + at, line.block.position() + at + int(name.size()));
            all << QTextEdit::ExtraSelection{found, format};
        }
    }
    return all.size() > 1 ? all : QList<QTextEdit::ExtraSelection>();
}

} // namespace

QTextCursor wordAt(QTextCursor cursor)
{
    int start = cursor.position();
    int end = start;
    while (isNameCharacter(cursor.document()->characterAt(start - 1)))
        --start;
    while (isNameCharacter(cursor.document()->characterAt(end)))
        ++end;
    selectRange(cursor, start, end);
    return cursor;
}

int findOccurrence(QStringView text, QStringView wanted, int from, bool asWord)
{
    const auto isName = [text](qsizetype at) { return at >= 0 && at < text.size() && isNameCharacter(text[at]); };
    qsizetype at = text.indexOf(wanted, from);
    while (asWord && at >= 0 && (isName(at - 1) || isName(at + wanted.size())))
        at = text.indexOf(wanted, at + 1);
    return int(at);
}

void highlightOccurrences(CodeEditor &editor)
{
    auto *pause = new QTimer(&editor); // so that typing pays nothing
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(120));
    pause->callOnTimeout(&editor, [&editor] { editor.setLayer("cursor word", occurrencesInView(editor)); });
    const auto restart = [pause] { pause->start(); };
    QObject::connect(&editor, &CodeEditor::cursorPositionChanged, pause, restart);
    QObject::connect(&editor, &CodeEditor::selectionChanged, pause, restart);
    QObject::connect(&editor, &CodeEditor::textChanged, pause, restart); // also with new colours
    QObject::connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, pause, restart);
    QObject::connect(editor.verticalScrollBar(), &QScrollBar::rangeChanged, pause, restart);
}

} // namespace kiln::ui
