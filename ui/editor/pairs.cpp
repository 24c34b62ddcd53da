#include "ui/editor/pairs.h"

#include "core/assist/typing_context.h"
#include "ui/editor/editing.h"

#include <QTextBlock>

namespace kiln::ui {
namespace {

constexpr QStringView pairOpeners = u"([{\"'";
constexpr QStringView pairClosers = u")]}\"'";

bool endsInCode(const QString &text)
{
    return wordBefore(text + ' ').kind != TypedWord::Kind::None;
}

} // namespace

bool Pairs::concerns(const QString &typed)
{
    return typed.size() == 1 && (pairOpeners.contains(typed[0]) || pairClosers.contains(typed[0]));
}

bool Pairs::type(QTextCursor &cursor, QChar typed)
{
    const qsizetype kind = pairOpeners.indexOf(typed);
    return (pairClosers.contains(typed) && stepOver(cursor, typed)) ||
           (kind >= 0 && open(cursor, typed, pairClosers[kind]));
}

bool Pairs::open(QTextCursor &cursor, QChar opener, QChar closer)
{
    QTextCursor start = cursor;
    start.setPosition(cursor.selectionStart());
    const QString before = textBefore(start);
    // Completion closes the name of a header.
    if (!endsInCode(before) || wordBefore(before + opener).kind == TypedWord::Kind::Header)
        return false;
    const QTextDocument &text = *cursor.document();
    const QChar next = text.characterAt(cursor.position());
    const bool hasRoom = next.isSpace() || QStringView(u";,)]}").contains(next);
    const bool endsWord = opener == closer && isNameCharacter(text.characterAt(cursor.position() - 1));
    if (!cursor.hasSelection() && (!hasRoom || endsWord))
        return false;

    const int anchor = cursor.anchor();
    const int position = cursor.position();
    QTextCursor end = cursor;
    end.setPosition(cursor.selectionEnd());
    end.insertText(closer);
    end.setPosition(end.position() - 1);
    start.setPosition(qMin(anchor, position));
    start.insertText(opener);
    selectRange(cursor, anchor + 1, position + 1);
    m_closers << end;
    return true;
}

bool Pairs::stepOver(QTextCursor &cursor, QChar closer)
{
    // Enter has taken a brace to a line of its own, and the user comes to it on an empty line above.
    const QTextDocument &text = *cursor.document();
    const bool isOnEmptyLine = closer == '}' && cursor.block().text().trimmed().isEmpty();
    const QTextBlock below = cursor.block().next();
    const int at = isOnEmptyLine && below.isValid() ? below.position() + int(indentationOf(below.text()).size())
                                                    : cursor.position();
    int backslashes = 0;
    while (text.characterAt(at - 1 - backslashes) == '\\')
        ++backslashes;
    const qsizetype index = closerAt(at);
    if (index < 0 || cursor.hasSelection() || text.characterAt(at) != closer || backslashes % 2 == 1)
        return false;
    // A bracket in a string is not the one that is due.
    if (!pairOpeners.contains(closer) && !endsInCode(textBefore(cursor)))
        return false;

    if (at != cursor.position()) {
        selectRange(cursor, cursor.block().position(), below.position());
        cursor.removeSelectedText();
    }
    cursor.setPosition(m_closers.takeAt(index).position() + 1);
    return true;
}

bool Pairs::isBetweenPair(const QTextCursor &cursor) const
{
    const qsizetype kind = pairOpeners.indexOf(cursor.document()->characterAt(cursor.position() - 1));
    return kind >= 0 && !cursor.hasSelection() && closerAt(cursor.position()) >= 0 &&
           cursor.document()->characterAt(cursor.position()) == pairClosers[kind] &&
           cursor.document()->characterAt(cursor.position() - 2) != '\\';
}

void Pairs::removePair(QTextCursor &cursor)
{
    m_closers.removeAt(closerAt(cursor.position()));
    selectRange(cursor, cursor.position() - 1, cursor.position() + 1);
    cursor.removeSelectedText();
}

void Pairs::forgetBefore(int position)
{
    m_closers.removeIf([position](const QTextCursor &closer) { return closer.position() < position; });
}

qsizetype Pairs::closerAt(int position) const
{
    const auto found = std::ranges::find(m_closers, position, &QTextCursor::position);
    return found == m_closers.end() ? -1 : found - m_closers.begin();
}

} // namespace kiln::ui
