// The edits that a code editor makes beyond typing. Each is one step for undo.
#pragma once

#include <QTextCursor>

namespace kiln::ui {

struct Indent {
    int width = 4;
    bool withTabs = false;
    int tabWidth = 4;

    QString unit() const { return withTabs ? QString('\t') : QString(width, ' '); }
};

/// Keeps the line's indentation, and adds a level after an opening brace.
void insertNewline(QTextCursor &cursor, const Indent &indent);
/// A brace that begins its line goes under the line of its partner.
void insertClosingBrace(QTextCursor &cursor);
/// To the next tab stop or, with a selection, one level for each of its lines.
void insertIndent(QTextCursor &cursor, const Indent &indent);
void removeIndent(const QTextCursor &cursor, const Indent &indent);
void toggleComment(const QTextCursor &cursor);

/// The position of the bracket that pairs with the one at `position`, outside comments and strings; else -1.
int partnerBracket(const QTextDocument &text, int position);

} // namespace kiln::ui
