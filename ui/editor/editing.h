// The edits that a code editor makes at one cursor beyond typing, and what they need to know of the code.
#pragma once

#include <QTextCursor>

namespace kiln::ui {

struct Indent {
    int width = 4;
    bool withTabs = false;
    int tabWidth = 4;

    QString unit() const { return withTabs ? QString('\t') : QString(width, ' '); }
};

void selectRange(QTextCursor &cursor, int anchor, int position);
void replaceInLine(const QTextBlock &line, qsizetype from, qsizetype length, const QString &text);
QString indentationOf(const QString &line);
/// The last few hundred lines, which is what core/assist/typing_context.h takes.
QString textBefore(QTextCursor cursor);

/// Keeps the line's indentation. It adds a level after an opening brace, and for the one statement of an `if`, `else`,
/// `for`, `while` or `do` that has none.
void insertNewline(QTextCursor &cursor, const Indent &indent);
/// Before a brace is typed: if it will begin the line after an `if` or the like, it goes under that.
void alignOpeningBrace(const QTextCursor &cursor);
/// After a brace is typed: if it begins its line, it goes under the line of its partner.
void alignClosingBrace(const QTextCursor &cursor);
/// To the next tab stop.
void insertIndent(QTextCursor &cursor, const Indent &indent);

/// The position of the bracket that pairs with the one at `position`, outside comments and strings; else -1.
int partnerBracket(const QTextDocument &text, int position);

} // namespace kiln::ui
