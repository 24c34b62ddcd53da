#include "ui/editor/line_edits.h"

#include <QTextBlock>

namespace kiln::ui {
namespace {

int endOfLine(const QTextBlock &line)
{
    return line.position() + line.length() - 1;
}

QList<QTextBlock> linesOfRun(const QTextCursor &run)
{
    QList<QTextBlock> lines{run.document()->findBlock(run.anchor())};
    while (lines.last() != run.block())
        lines << lines.last().next();
    return lines;
}

void editRuns(const QList<QTextCursor> &runs, const std::function<void(QTextCursor)> &edit)
{
    QTextCursor step = runs.first();
    step.beginEditBlock();
    for (const QTextCursor &run : runs)
        edit(run);
    step.endEditBlock();
}

} // namespace

QList<QTextCursor> wholeLinesOf(const QList<QTextCursor> &cursors)
{
    QList<QTextCursor> runs;
    for (QTextCursor run : cursors) {
        const QTextDocument &text = *run.document();
        int start = text.findBlock(run.selectionStart()).position();
        if (!runs.isEmpty() && start <= runs.last().position())
            start = runs.takeLast().anchor();
        selectRange(run, start, endOfLine(text.findBlock(run.selectionEnd() - int(run.hasSelection()))));
        runs << run;
    }
    return runs;
}

void indentLines(const QList<QTextCursor> &cursors, const Indent &indent)
{
    editRuns(wholeLinesOf(cursors), [&](const QTextCursor &run) {
        for (const QTextBlock &line : linesOfRun(run))
            replaceInLine(line, 0, 0, line.text().isEmpty() ? QString() : indent.unit());
    });
}

void unindentLines(const QList<QTextCursor> &cursors, const Indent &indent)
{
    editRuns(wholeLinesOf(cursors), [&](const QTextCursor &run) {
        for (const QTextBlock &line : linesOfRun(run)) {
            const QString level = indentationOf(line.text()).left(indent.width);
            replaceInLine(line, 0, level.contains('\t') ? level.indexOf('\t') + 1 : level.size(), {});
        }
    });
}

void toggleComment(const QList<QTextCursor> &cursors)
{
    const auto filledLinesOf = [](const QTextCursor &run) {
        QList<QTextBlock> lines = linesOfRun(run);
        lines.removeIf([](const QTextBlock &line) { return line.text().trimmed().isEmpty(); });
        return lines;
    };
    const QList<QTextCursor> runs = wholeLinesOf(cursors);
    const bool areCommented = std::ranges::all_of(runs, [&](const QTextCursor &run) {
        return std::ranges::all_of(filledLinesOf(run),
                                   [](const QTextBlock &line) { return line.text().trimmed().startsWith("//"); });
    });
    editRuns(runs, [&](const QTextCursor &run) {
        const QList<QTextBlock> lines = filledLinesOf(run);
        qsizetype margin = std::numeric_limits<qsizetype>::max();
        for (const QTextBlock &line : lines)
            margin = qMin(margin, indentationOf(line.text()).size());
        for (const QTextBlock &line : lines) {
            if (const qsizetype at = line.text().indexOf("//"); areCommented)
                replaceInLine(line, at, line.text().mid(at + 2).startsWith(' ') ? 3 : 2, {});
            else
                replaceInLine(line, margin, 0, "// ");
        }
    });
}

void deleteLines(const QList<QTextCursor> &cursors)
{
    editRuns(wholeLinesOf(cursors), [](QTextCursor run) {
        // With its line end or, as the last line has none, with the one before.
        if (run.atEnd())
            selectRange(run, qMax(0, run.anchor() - 1), run.position());
        else
            run.setPosition(run.position() + 1, QTextCursor::KeepAnchor);
        run.removeSelectedText();
    });
}

void duplicateLines(const QList<QTextCursor> &cursors)
{
    editRuns(wholeLinesOf(cursors), [](const QTextCursor &run) {
        replaceInLine(run.document()->findBlock(run.anchor()), 0, 0, run.selectedText() + '\n');
    });
}

void moveLines(Cursors &cursors, bool up)
{
    QList<QTextCursor> runs = wholeLinesOf(cursors.all());
    if (up ? runs.first().anchor() == 0 : runs.last().atEnd())
        return;
    const QTextDocument &text = *runs.first().document();
    QList<QTextCursor> moved = cursors.mainLast();
    QList<QPoint> ends; // as column and line afterwards
    for (const QTextCursor &cursor : std::as_const(moved)) {
        for (const int end : {cursor.anchor(), cursor.position()})
            ends << QPoint(end - text.findBlock(end).position(), text.findBlock(end).blockNumber() + (up ? -1 : 1));
    }

    // It is the neighbour that moves, so that the marks on the lines stay.
    if (!up)
        std::ranges::reverse(runs);
    editRuns(runs, [&](const QTextCursor &run) {
        const QTextBlock neighbour = up ? text.findBlock(run.anchor()).previous() : run.block().next();
        const QString passed = neighbour.text();
        QTextCursor cursor = run;
        selectRange(cursor, up ? neighbour.position() : endOfLine(neighbour), up ? run.anchor() : run.position());
        cursor.removeSelectedText();
        cursor.setPosition(up ? run.position() : run.anchor());
        cursor.insertText(up ? '\n' + passed : passed + '\n');
    });

    const auto positionOf = [&](QPoint end) {
        const QTextBlock line = text.findBlockByNumber(end.y());
        return line.isValid() ? line.position() + end.x() : text.characterCount() - 1;
    };
    for (qsizetype index = 0; index < moved.size(); ++index)
        selectRange(moved[index], positionOf(ends[2 * index]), positionOf(ends[2 * index + 1]));
    cursors.set(moved);
}

} // namespace kiln::ui
