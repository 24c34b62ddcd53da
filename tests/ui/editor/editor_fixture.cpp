#include "tests/ui/editor/editor_fixture.h"

#include <QRegularExpression>

namespace kiln::test {

void EditorFixture::startWith(const QByteArray &text)
{
    sandbox.write("k.cl", text);
    start({"k.cl"});
}

void EditorFixture::show(QString marked) const
{
    static const QRegularExpression sign("[|^]");
    QList<std::pair<int, int>> ends;
    int anchor = -1;
    for (qsizetype at = marked.indexOf(sign); at >= 0; at = marked.indexOf(sign)) {
        if (marked[at] == '|')
            ends << std::pair(anchor < 0 ? int(at) : anchor, int(at));
        anchor = marked[at] == '^' ? int(at) : -1;
        marked.remove(at, 1);
    }
    editor().goTo(0);
    editor().file().replaceText(marked);
    editor().document()->clearUndoRedoStacks();
    QList<QTextCursor> cursors;
    for (const auto &[from, to] : std::as_const(ends))
        ui::selectRange(cursors.emplace_back(editor().document()), from, to);
    editor().cursors().set(cursors);
}

QString EditorFixture::shown() const
{
    QString text = editor().file().plainText();
    QList<QTextCursor> cursors = editor().cursors().all();
    std::ranges::reverse(cursors);
    for (const QTextCursor &cursor : std::as_const(cursors)) {
        text.insert(cursor.position(), '|');
        if (cursor.hasSelection())
            text.insert(cursor.anchor() + int(cursor.anchor() > cursor.position()), '^');
    }
    return text;
}

void EditorFixture::pressAll(const QString &keys)
{
    for (const QString &each : keys.split(' ', Qt::SkipEmptyParts))
        press(each);
}

QPoint EditorFixture::pointAt(int number, int column) const
{
    QTextCursor cursor(line(number));
    cursor.setPosition(cursor.position() + column - 1);
    return editor().cursorRect(cursor).center() + QPoint(1, 0);
}

} // namespace kiln::test
