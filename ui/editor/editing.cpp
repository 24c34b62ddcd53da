#include "ui/editor/editing.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace kiln::ui {
namespace {

/// The line with its comments and literals blanked.
QString codeOfLine(QString line)
{
    static const QRegularExpression notCode(R"(//.*|/\*.*?(\*/|$)|"(\\.|[^"\\])*+"|'(\\.|[^'\\])'|^\s*\*\s.*)");
    for (const QRegularExpressionMatch &match : notCode.globalMatch(QString(line)))
        line.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
    return line;
}

/// Up to its last token.
QString codeBefore(const QTextBlock &line, int length)
{
    const QString code = codeOfLine(line.text().left(length));
    return code.left(std::find_if(code.rbegin(), code.rend(), [](QChar c) { return !c.isSpace(); }).base() -
                     code.begin());
}

/// The nearest line above that has code and is no directive.
QTextBlock codeLineAbove(QTextBlock line)
{
    constexpr int mostLines = 20;
    for (int seen = 0; seen < mostLines && line.isValid(); ++seen) {
        line = line.previous();
        if (const QString code = codeOfLine(line.text()).trimmed(); !code.isEmpty() && !code.startsWith('#'))
            return line;
    }
    return {};
}

/// If the line's first `length` characters end with `if (…)`, `else` or the like: the line where that begins.
QTextBlock headEndingIn(const QTextBlock &line, int length)
{
    static const QRegularExpression beforeCondition(R"(^(?!\s*#).*\b(if|for|while)$)");
    static const QRegularExpression withoutCondition(R"(^(?!\s*#).*\b(else|do)$)");
    const QString code = codeBefore(line, length);
    if (!code.endsWith(')'))
        return code.contains(withoutCondition) ? line : QTextBlock();
    const int opening = partnerBracket(*line.document(), line.position() + int(code.size()) - 1);
    const QTextBlock first = line.document()->findBlock(opening);
    return codeBefore(first, opening - first.position()).contains(beforeCondition) ? first : QTextBlock();
}

/// If the line's first `length` characters end a statement: the line of the outermost braceless head that ends with it.
QTextBlock headClosedBy(QTextBlock line, int length)
{
    static const QRegularExpression lastOfStatement("[;{}:]$");
    const QString code = codeBefore(line, length);
    if (code.endsWith('}'))
        line = line.document()->findBlock(partnerBracket(*line.document(), line.position() + int(code.size()) - 1));
    else if (!code.endsWith(';') || code.count('(') > code.count(')'))
        return {};

    constexpr int mostLines = 50;
    QTextBlock outermost;
    for (int seen = 0; seen < mostLines && line.isValid(); ++seen) {
        line = codeLineAbove(line);
        if (const QTextBlock head = headEndingIn(line, line.length()); head.isValid())
            line = outermost = head;
        else if (codeBefore(line, line.length()).contains(lastOfStatement))
            break;
    }
    return outermost;
}

} // namespace

void selectRange(QTextCursor &cursor, int anchor, int position)
{
    cursor.setPosition(anchor);
    cursor.setPosition(position, QTextCursor::KeepAnchor);
}

void replaceInLine(const QTextBlock &line, qsizetype from, qsizetype length, const QString &text)
{
    QTextCursor cursor(line);
    selectRange(cursor, line.position() + int(from), line.position() + int(from + length));
    cursor.insertText(text);
}

QString indentationOf(const QString &line)
{
    return line.left(std::ranges::find_if(line, [](QChar c) { return c != ' ' && c != '\t'; }) - line.begin());
}

QString textBefore(QTextCursor cursor)
{
    constexpr int reach = 8000;
    const int earliest = qMax(0, cursor.position() - reach);
    selectRange(cursor, cursor.position(), qMax(earliest - reach, cursor.document()->findBlock(earliest).position()));
    return cursor.selectedText().replace(QChar::ParagraphSeparator, '\n');
}

void insertNewline(QTextCursor &cursor, const Indent &indent)
{
    cursor.removeSelectedText();
    const QTextBlock line = cursor.block();
    const int length = cursor.positionInBlock();
    const QString code = codeBefore(line, length);
    const bool opensBlock = code.endsWith('{');
    const QTextBlock opened = headEndingIn(line, opensBlock ? int(code.size()) - 1 : length);
    const QTextBlock head = opened.isValid() ? opened : headClosedBy(line, length);
    const QString outer = indentationOf(head.isValid() ? head.text() : line.text().left(length));
    const QString after = line.text().mid(length).trimmed();
    const bool goesDeeper = opensBlock || (opened.isValid() && !after.startsWith('{'));
    replaceInLine(line, length, code.isEmpty() ? 0 : indentationOf(line.text().mid(length)).size(), {});
    cursor.insertText('\n' + outer + (goesDeeper ? indent.unit() : QString()));
    if (opensBlock && after.startsWith('}')) {
        const int inside = cursor.position();
        cursor.insertText('\n' + outer);
        cursor.setPosition(inside);
    }
}

void alignOpeningBrace(const QTextCursor &cursor)
{
    if (indentationOf(cursor.block().text()).size() != cursor.positionInBlock())
        return;
    const QTextBlock above = codeLineAbove(cursor.block());
    if (const QTextBlock head = headEndingIn(above, above.length()); head.isValid())
        replaceInLine(cursor.block(), 0, cursor.positionInBlock(), indentationOf(head.text()));
}

void alignClosingBrace(const QTextCursor &cursor)
{
    const QTextDocument &text = *cursor.document();
    const qsizetype leading = indentationOf(cursor.block().text()).size();
    const int partner = leading == cursor.positionInBlock() - 1 ? partnerBracket(text, cursor.position() - 1) : -1;
    if (partner < 0)
        return;
    const QTextBlock line = text.findBlock(partner);
    const QTextBlock head = headEndingIn(line, partner - line.position());
    replaceInLine(cursor.block(), 0, leading, indentationOf((head.isValid() ? head : line).text()));
}

void insertIndent(QTextCursor &cursor, const Indent &indent)
{
    cursor.insertText(indent.unit().left(indent.width - cursor.positionInBlock() % indent.width));
}

int partnerBracket(const QTextDocument &text, int position)
{
    constexpr QStringView brackets = u"([{}])";
    constexpr int mostLines = 1000; // this runs at every move of the cursor
    const qsizetype kind = brackets.indexOf(text.characterAt(position));
    if (kind < 0)
        return -1;
    const int step = kind < 3 ? 1 : -1;
    QTextBlock line = text.findBlock(position);
    qsizetype at = position - line.position();
    int depth = 0;
    for (int seen = 0; line.isValid() && seen < mostLines; ++seen, line = step > 0 ? line.next() : line.previous()) {
        const QString code = codeOfLine(line.text());
        if (seen > 0)
            at = step > 0 ? 0 : code.size() - 1;
        else if (code[at] != brackets[kind])
            return -1;
        for (; at >= 0 && at < code.size(); at += step) {
            depth += code[at] == brackets[kind] ? 1 : 0;
            if (code[at] == brackets[5 - kind] && --depth == 0)
                return line.position() + int(at);
        }
    }
    return -1;
}

} // namespace kiln::ui
