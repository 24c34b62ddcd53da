#include "ui/editor/editing.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace kiln::ui {
namespace {

QString indentationOf(const QString &line)
{
    return line.left(std::ranges::find_if(line, [](QChar c) { return c != ' ' && c != '\t'; }) - line.begin());
}

QList<QTextBlock> selectedLines(const QTextCursor &cursor)
{
    QList<QTextBlock> lines{cursor.document()->findBlock(cursor.selectionStart())};
    while (lines.last().next().isValid() && lines.last().next().position() < cursor.selectionEnd())
        lines << lines.last().next();
    return lines;
}

void replaceInLine(const QTextBlock &line, qsizetype from, qsizetype length, const QString &text)
{
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + int(from));
    cursor.setPosition(line.position() + int(from + length), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

void editLines(QTextCursor cursor, const std::function<void(const QTextBlock &)> &edit)
{
    cursor.beginEditBlock();
    for (const QTextBlock &line : selectedLines(cursor))
        edit(line);
    cursor.endEditBlock();
}

/// The line with its comments and literals blanked.
QString codeOfLine(QString line)
{
    static const QRegularExpression notCode(R"(//.*|/\*.*?(\*/|$)|"(\\.|[^"\\])*+"|'(\\.|[^'\\])'|^\s*\*\s.*)");
    for (const QRegularExpressionMatch &match : notCode.globalMatch(QString(line)))
        line.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
    return line;
}

} // namespace

void insertNewline(QTextCursor &cursor, const Indent &indent)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString outer = indentationOf(before);
    const bool opens = codeOfLine(before).trimmed().endsWith('{');
    cursor.insertText('\n' + outer + (opens ? indent.unit() : QString()));
    if (opens && cursor.document()->characterAt(cursor.position()) == '}') {
        const int inside = cursor.position();
        cursor.insertText('\n' + outer);
        cursor.setPosition(inside);
    }
    cursor.endEditBlock();
}

void insertClosingBrace(QTextCursor &cursor)
{
    cursor.beginEditBlock();
    cursor.insertText("}");
    const QTextDocument &text = *cursor.document();
    const qsizetype leading = indentationOf(cursor.block().text()).size();
    if (const int partner = partnerBracket(text, cursor.position() - 1);
        partner >= 0 && leading == cursor.positionInBlock() - 1)
        replaceInLine(cursor.block(), 0, leading, indentationOf(text.findBlock(partner).text()));
    cursor.endEditBlock();
}

void insertIndent(QTextCursor &cursor, const Indent &indent)
{
    if (!cursor.hasSelection()) {
        cursor.insertText(indent.unit().left(indent.width - cursor.positionInBlock() % indent.width));
        return;
    }
    editLines(cursor, [&](const QTextBlock &line) {
        replaceInLine(line, 0, 0, line.text().isEmpty() ? QString() : indent.unit());
    });
}

void removeIndent(const QTextCursor &cursor, const Indent &indent)
{
    editLines(cursor, [&](const QTextBlock &line) {
        const QString level = indentationOf(line.text()).left(indent.width);
        replaceInLine(line, 0, level.contains('\t') ? level.indexOf('\t') + 1 : level.size(), {});
    });
}

void toggleComment(const QTextCursor &cursor)
{
    bool allCommented = true;
    qsizetype margin = std::numeric_limits<qsizetype>::max();
    for (const QTextBlock &line : selectedLines(cursor)) {
        if (const QString text = line.text().trimmed(); !text.isEmpty()) {
            allCommented &= text.startsWith("//");
            margin = qMin(margin, indentationOf(line.text()).size());
        }
    }
    editLines(cursor, [&](const QTextBlock &line) {
        const QString text = line.text();
        if (text.trimmed().isEmpty())
            return;
        if (const qsizetype at = text.indexOf("//"); allCommented)
            replaceInLine(line, at, text.mid(at + 2).startsWith(' ') ? 3 : 2, {});
        else
            replaceInLine(line, margin, 0, "// ");
    });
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
