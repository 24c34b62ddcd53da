#include "ui/assist/completer.h"

#include "core/assist/candidates.h"
#include "ui/assist/cursor_text.h"

#include <QKeyEvent>
#include <QTextBlock>

namespace kiln::ui {

Completer::Completer(CodeEditor &editor, LiveCheck &check)
    : QObject(&editor), m_editor(editor), m_check(check), m_popup(new CompletionPopup(editor))
{
    // Both wait, so that the typed letter is painted first.
    m_openSoon.setSingleShot(true);
    m_openSoon.setInterval(80);
    m_openSoon.callOnTimeout(this, &Completer::openIfInvited);
    m_narrowSoon.setSingleShot(true);
    m_narrowSoon.setInterval(15);
    m_narrowSoon.callOnTimeout(this, &Completer::narrow);

    editor.installEventFilter(this);
    connect(&editor, &CodeEditor::cursorPositionChanged, this, [this] {
        if (m_start >= 0)
            m_narrowSoon.start();
    });
    connect(&editor, &CodeEditor::updateRequest, this, [this](const QRect &, int scrolled) {
        if (scrolled != 0 && m_popup->isVisible())
            close();
    });
    // Only an undo makes a redo possible.
    connect(editor.document(), &QTextDocument::contentsChanged, this, [this] {
        if (m_editor.document()->isRedoAvailable()) {
            m_openSoon.stop();
            close();
        }
    });
    connect(m_popup, &CompletionPopup::chosen, this, &Completer::accept);
}

QFuture<void> Completer::open()
{
    close();
    const TypedWord word = wordBefore(textBeforeCursor(m_editor));
    if (word.kind == TypedWord::Kind::None || m_editor.isReadOnly() || m_editor.cursors().areSeveral() ||
        m_check.viewedFile() != m_editor.file().path())
        co_return;
    m_start = m_editor.textCursor().position() - int(word.prefix.size());
    m_asked = word.prefix;
    const Latest::Turn turn = m_latest.current();
    const QList<Symbol> candidates =
        co_await m_check.assistant().complete(m_check.request(), m_editor.file().placeOf(m_start), word);
    if (turn.isLatest()) {
        m_candidates = candidates;
        narrow();
    }
}

void Completer::openIfInvited()
{
    constexpr qsizetype fewestLetters = 3;
    const TypedWord word = wordBefore(textBeforeCursor(m_editor));
    const bool isNewWord =
        m_start != m_editor.textCursor().position() - word.prefix.size() || word.prefix.endsWith('/');
    if (isNewWord && (word.kind != TypedWord::Kind::Name || word.prefix.size() >= fewestLetters))
        open();
}

void Completer::narrow()
{
    m_narrowSoon.stop();
    const TypedWord word = wordBefore(textBeforeCursor(m_editor));
    if (word.kind == TypedWord::Kind::None || m_start != m_editor.textCursor().position() - word.prefix.size())
        close();
    else if (!word.prefix.startsWith(m_asked))
        open();
    else
        m_popup->offer(matching(m_candidates, word.prefix), m_start);
}

void Completer::close()
{
    m_latest.supersede();
    m_start = -1;
    m_candidates.clear();
    m_narrowSoon.stop();
    m_popup->hide();
}

/// False if there was nothing to insert.
bool Completer::accept()
{
    const Symbol symbol = m_popup->current();
    QTextCursor cursor = m_editor.textCursor();
    while (isNameCharacter(m_editor.document()->characterAt(cursor.position())))
        cursor.movePosition(QTextCursor::NextCharacter);
    cursor.setPosition(m_start, QTextCursor::KeepAnchor);
    close();
    if (symbol.kind == Symbol::Kind::Snippet) {
        const QList<Snippet> all = snippets();
        insertSnippet(m_editor, cursor, *std::ranges::find(all, symbol.name, &Snippet::name));
        return true;
    }
    if (cursor.selectedText() == symbol.name && cursor.selectionEnd() == m_editor.textCursor().position())
        return false;

    QString text = symbol.name;
    if (symbol.kind == Symbol::Kind::Header && !text.endsWith('/')) {
        const QChar closing = m_editor.document()->characterAt(cursor.selectionStart() - 1) == '<' ? '>' : '"';
        if (m_editor.document()->characterAt(cursor.selectionEnd()) != closing)
            text += closing;
    }
    cursor.insertText(text);
    m_editor.setTextCursor(cursor);
    if (text.endsWith('/'))
        open();
    return true;
}

bool Completer::handleKey(const QKeyEvent &key)
{
    static const QHash<int, int> steps{
        {Qt::Key_Down, 1}, {Qt::Key_Up, -1}, {Qt::Key_PageDown, 8}, {Qt::Key_PageUp, -8}};
    const bool accepts = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Tab;
    if ((accepts || steps.contains(key.key())) && m_narrowSoon.isActive())
        narrow();

    // Ctrl with a letter has that letter as its text on some platforms. Ctrl with Alt is AltGr.
    const bool isCommand = key.modifiers().testFlag(Qt::ControlModifier) && !key.modifiers().testFlag(Qt::AltModifier);
    if (!isCommand && !key.text().isEmpty() && key.text()[0].isPrint())
        m_openSoon.start();
    else if (key.key() != Qt::Key_Shift)
        m_openSoon.stop();

    const bool isOpen = m_popup->isVisible();
    if (key.key() == Qt::Key_Escape) {
        close();
        return isOpen;
    }
    if (isOpen && steps.contains(key.key())) {
        m_popup->step(steps[key.key()]);
        return true;
    }
    return isOpen && accepts && accept();
}

bool Completer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Resize) {
        m_openSoon.stop();
        close();
    }
    return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent *>(event));
}

void insertSnippet(CodeEditor &editor, QTextCursor cursor, const Snippet &snippet)
{
    const QString line = cursor.block().text();
    const auto margin = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
    const ExpandedSnippet expanded = expand(snippet, line.left(margin), editor.indent().unit());
    const int start = cursor.selectionStart();
    cursor.insertText(expanded.text);
    cursor.setPosition(start + int(expanded.selectionStart));
    cursor.setPosition(start + int(expanded.selectionEnd), QTextCursor::KeepAnchor);
    editor.setTextCursor(cursor);
}

} // namespace kiln::ui
