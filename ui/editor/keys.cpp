#include "ui/editor/keys.h"

#include "ui/editor/code_editor.h"
#include "ui/editor/line_edits.h"

#include <QKeyEvent>

#include <array>

namespace kiln::ui {
namespace {

struct Motion {
    QKeySequence::StandardKey moves;
    QKeySequence::StandardKey selects;
    QTextCursor::MoveOperation operation;
};

constexpr auto motions = std::to_array<Motion>({
    {QKeySequence::MoveToPreviousChar, QKeySequence::SelectPreviousChar, QTextCursor::Left},
    {QKeySequence::MoveToNextChar, QKeySequence::SelectNextChar, QTextCursor::Right},
    {QKeySequence::MoveToPreviousWord, QKeySequence::SelectPreviousWord, QTextCursor::WordLeft},
    {QKeySequence::MoveToNextWord, QKeySequence::SelectNextWord, QTextCursor::WordRight},
    {QKeySequence::MoveToPreviousLine, QKeySequence::SelectPreviousLine, QTextCursor::Up},
    {QKeySequence::MoveToNextLine, QKeySequence::SelectNextLine, QTextCursor::Down},
    {QKeySequence::MoveToStartOfLine, QKeySequence::SelectStartOfLine, QTextCursor::StartOfLine},
    {QKeySequence::MoveToEndOfLine, QKeySequence::SelectEndOfLine, QTextCursor::EndOfLine},
});

void moveCursor(QTextCursor &cursor, QTextCursor::MoveOperation operation, QTextCursor::MoveMode mode)
{
    const int from = cursor.position();
    cursor.movePosition(operation, mode);
    // Home goes to the line's first word, and from there to its very start.
    if (operation == QTextCursor::StartOfLine && (cursor.atBlockStart() || cursor.position() == from)) {
        const int start = cursor.block().position();
        const int firstWord = start + int(indentationOf(cursor.block().text()).size());
        cursor.setPosition(from == firstWord ? start : firstWord, mode);
    }
}

} // namespace

bool Keys::press(const QKeyEvent &key)
{
    // X11's keys from Emacs and the shell, which delete text where today's editors do something harmless.
    if (key.modifiers() == Qt::ControlModifier && QList<int>{Qt::Key_D, Qt::Key_K, Qt::Key_U}.contains(key.key()))
        return true;
    for (const auto &[keys, command] : {std::pair(QKeySequence::Undo, &CodeEditor::undo),
                                        {QKeySequence::Redo, &CodeEditor::redo},
                                        {QKeySequence::Cut, &CodeEditor::cut},
                                        {QKeySequence::Copy, &CodeEditor::copy}}) {
        if (key.matches(keys)) {
            (m_editor.*command)();
            return true;
        }
    }
    if (key.matches(QKeySequence::Cancel) && m_editor.cursors().areSeveral()) {
        m_editor.setTextCursor(m_editor.textCursor());
        return true;
    }
    m_pairs.forgetBefore(m_editor.cursors().all().first().position());
    return move(key) || (!m_editor.isReadOnly() && (erase(key) || indent(key) || type(key)));
}

bool Keys::move(const QKeyEvent &key)
{
    const auto *motion = std::ranges::find_if(
        motions, [&](const Motion &each) { return key.matches(each.moves) || key.matches(each.selects); });
    if (motion == motions.end() || (!m_editor.cursors().areSeveral() && motion->operation != QTextCursor::StartOfLine))
        return false;
    const QTextCursor::MoveMode mode = key.matches(motion->selects) ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor;
    m_editor.cursors().move([&](QTextCursor &cursor) { moveCursor(cursor, motion->operation, mode); });
    return true;
}

bool Keys::erase(const QKeyEvent &key)
{
    const bool isBackspace = key.key() == Qt::Key_Backspace && !(key.modifiers() & ~Qt::ShiftModifier);
    const QTextCursor::MoveOperation reach = key.matches(QKeySequence::DeleteStartOfWord) ? QTextCursor::PreviousWord
                                             : key.matches(QKeySequence::DeleteEndOfWord) ? QTextCursor::NextWord
                                                                                          : QTextCursor::NoMove;
    if (!isBackspace && reach == QTextCursor::NoMove && !key.matches(QKeySequence::Delete))
        return false;
    if (!m_editor.cursors().areSeveral() && !(isBackspace && m_pairs.isBetweenPair(m_editor.textCursor())))
        return false;
    if (reach != QTextCursor::NoMove) {
        // First all of them, so that two in one word delete it once.
        m_editor.cursors().move([reach](QTextCursor &cursor) {
            if (!cursor.hasSelection())
                cursor.movePosition(reach, QTextCursor::KeepAnchor);
        });
    }
    m_editor.cursors().edit([&](QTextCursor &cursor) {
        if (reach != QTextCursor::NoMove)
            cursor.removeSelectedText();
        else if (!isBackspace)
            cursor.deleteChar();
        else if (m_pairs.isBetweenPair(cursor))
            m_pairs.removePair(cursor);
        else
            cursor.deletePreviousChar();
    });
    return true;
}

bool Keys::indent(const QKeyEvent &key)
{
    const int pressed = key.modifiers() & Qt::ControlModifier ? 0 : key.key();
    Cursors &cursors = m_editor.cursors();
    if (pressed == Qt::Key_Return || pressed == Qt::Key_Enter)
        cursors.edit([indent = m_editor.indent()](QTextCursor &cursor) { insertNewline(cursor, indent); });
    else if (pressed == Qt::Key_Backtab)
        unindentLines(cursors.all(), m_editor.indent());
    else if (pressed == Qt::Key_Tab && std::ranges::any_of(cursors.all(), &QTextCursor::hasSelection))
        indentLines(cursors.all(), m_editor.indent());
    else if (pressed == Qt::Key_Tab)
        cursors.edit([indent = m_editor.indent()](QTextCursor &cursor) { insertIndent(cursor, indent); });
    else
        return false;
    return true;
}

bool Keys::type(const QKeyEvent &key)
{
    const QString typed = key.text();
    // AltGr may come as Ctrl+Alt.
    const bool isCommand = (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == Qt::ControlModifier;
    if (typed.isEmpty() || typed[0].category() == QChar::Other_Control || isCommand ||
        (!m_editor.cursors().areSeveral() && !Pairs::concerns(typed)))
        return false;
    const bool mayPair = Pairs::concerns(typed) && m_preferences.get(preference::closeBrackets);
    const auto typeAt = [&](QTextCursor &cursor) {
        if (!cursor.hasSelection() && typed == "{")
            alignOpeningBrace(cursor);
        if (mayPair && m_pairs.type(cursor, typed[0]))
            return;
        cursor.insertText(typed);
        if (typed == "}")
            alignClosingBrace(cursor);
    };
    m_editor.cursors().edit(typeAt, m_editor.cursors().areSeveral());
    return true;
}

void Keys::commit(const QInputMethodEvent &input)
{
    const auto commitAt = [&](QTextCursor &cursor) {
        cursor.removeSelectedText();
        if (input.replacementLength() > 0) {
            const int start = cursor.position() + input.replacementStart();
            selectRange(cursor, start, start + input.replacementLength());
        }
        cursor.insertText(input.commitString());
    };
    m_editor.cursors().edit(commitAt, true);
}

} // namespace kiln::ui
