#include "tests/ui/editor/editor_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QRandomGenerator>
#include <QToolTip>

namespace kiln::test {
namespace {

class SeveralCursors : public EditorFixture {
public:
    struct Case {
        QString before;
        QString keys;
        QString after;
    };

    void SetUp() override { startWith(""); }

    void expectAll(const QList<Case> &cases) const
    {
        for (const auto &[before, keys, after] : cases) {
            show(before);
            pressAll(keys);
            EXPECT_EQ(shown(), after) << qPrintable(keys);
        }
    }
};

TEST_F(SeveralCursors, AreAddedMovedAndDropped)
{
    expectAll({{"ab|c\n\nabc", "Ctrl+Alt+Down Ctrl+Alt+Down Ctrl+Alt+Down", "ab|c\n|\nab|c"},
               {"abc\nab|c", "Ctrl+Alt+Up Escape", "ab|c\nabc"},
               {"a|b\nc|d", "Shift+Right", "a^b|\nc^d|"},
               {"a^b|\nc^d|", "Left", "a|b\nc|d"},
               {"  a|b\n c|d", "Home", "  |ab\n |cd"},
               {"  a|b", "Home Home", "|  ab"},
               {"|ab cd\n|e f", "Ctrl+Right Shift+End", "ab ^cd|\ne ^f|"},
               {"a|b|c", "End", "abc|"},
               {"a|b\nc|d\nef", "Down", "ab\nc|d\ne|f"},
               {"a|b\nc|d", "Ctrl+Home", "|ab\ncd"},
               {"a|b\nc|d", "Ctrl+A", "^ab\ncd|"}});
}

TEST_F(SeveralCursors, EditTogether)
{
    expectAll({{"a|b\nc|d", "1 2", "a12|b\nc12|d"},
               {"a|b\nc|d", "1 2 Ctrl+Z", "a|b\nc|d"},
               {"a|b\nc|d", "1 Ctrl+Z Ctrl+Shift+Z", "a1|b\nc1|d"},
               {"^ab|^ab|", "1", "1|1|"},
               {"a|b|😀|c", "Backspace", "|c"},
               {"|ab\n|cd", "Delete", "|b\n|d"},
               {"x ab|cd|\ny z|", "Ctrl+Backspace", "x |\ny |"},
               {"  a;|\nb;|", "Return", "  a;\n  |\nb;\n|"},
               {"a|\nabc|", "Tab", "a   |\nabc |"},
               {"^a| ^b|\nc", "Tab", "    ^a| ^b|\nc"},
               {"a| b|\nc\n  d|", "Ctrl+/", "// a| b|\nc\n  // d|"},
               {"a|b c", "Ctrl+U", "a|b c"}});
    show("a|b c");
    QKeyEvent key(QEvent::KeyPress, Qt::Key_K, Qt::ControlModifier); // as if no command had these keys
    static_cast<QObject &>(editor()).event(&key);
    EXPECT_EQ(shown(), "a|b c");
}

TEST_F(SeveralCursors, SelectOccurrences)
{
    expectAll({{"n in n|, N n", "Ctrl+D", "n in ^n|, N n"},
               {"n in n|, N n", "Ctrl+D Ctrl+D", "n in ^n|, N ^n|"},
               {"n in n|, N n", "Ctrl+D Ctrl+D Ctrl+D Ctrl+D 1", "1| in 1|, N 1|"},
               {"^a|b cab", "Ctrl+D", "^a|b c^a|b"},
               {"^aa|aaa", "Ctrl+Shift+L", "^aa|^aa|a"},
               {"a_b| a a_b", "Ctrl+Shift+L", "^a_b| a ^a_b|"},
               {"a + | b", "Ctrl+D Ctrl+Shift+L", "a + | b"}});
    show("|" + QString("x\n").repeated(ui::Cursors::most + 1));
    press({"Ctrl+Shift+L"});
    EXPECT_FALSE(editor().cursors().areSeveral());
    EXPECT_THAT(QToolTip::text(), Has("at most 2000 cursors"));
}

TEST_F(SeveralCursors, SelectAColumn)
{
    const QString twiceDown = "Alt+Shift+Down Alt+Shift+Down ";
    expectAll({{"ab|cd\nx\nabcd", twiceDown + "Alt+Shift+Right", "ab^c|d\nx\nab^c|d"},
               {"ab|cd\nabcd\nabcd", twiceDown + "Alt+Shift+Up Alt+Shift+Left", "a|b^cd\na|b^cd\nabcd"},
               {"\t|a\n12345", "Alt+Shift+Down 0", "\t0|a\n12340|5"}});

    show("|abcd\nabcd\nabcd");
    QWidget *viewport = editor().viewport();
    const Qt::KeyboardModifiers held = Qt::AltModifier | Qt::ShiftModifier;
    QTest::mousePress(viewport, Qt::LeftButton, held, pointAt(3, 2));
    QTest::mouseMove(viewport, pointAt(2, 4));
    QTest::mouseRelease(viewport, Qt::LeftButton, held, pointAt(2, 4));
    EXPECT_EQ(shown(), "abcd\na^bc|d\na^bc|d");

    QTest::mouseClick(viewport, Qt::LeftButton, Qt::AltModifier, pointAt(1, 5));
    QTest::mouseClick(viewport, Qt::LeftButton, Qt::AltModifier, pointAt(3, 3));
    EXPECT_EQ(shown(), "abcd|\na^bc|d\nabcd");
    QTest::mouseClick(viewport, Qt::LeftButton, {}, pointAt(3, 1));
    EXPECT_EQ(shown(), "abcd\nabcd\n|abcd");
}

TEST_F(SeveralCursors, CopyAndPasteAPartEach)
{
    expectAll({{"^a| 1\n^b| 2", "Ctrl+X End Ctrl+V", " 1a|\n 2b|"},
               {"^a\nb| ^c|", "Ctrl+C Right Ctrl+V", "a\nba\nb| cc|"},
               {"^a| ^b|", "Ctrl+C Escape Ctrl+V", "a a\nb|"},
               {"a|b\ncd", "Ctrl+C Down Ctrl+V", "ab\nab\nc|d"},
               {"a|b\ncd", "Ctrl+X", "|cd"}});
    QApplication::clipboard()->setText("1\r\n2\r\n");
    expectAll({{"a|\nb|", "Ctrl+V", "a1|\nb2|"}, {"a|", "Ctrl+V", "a1\n2\n|"}});
    show("^a|\n^b|");
    trigger("edit.cut");
    trigger("edit.undo");
    EXPECT_EQ(shown(), "a|\nb|");
    EXPECT_EQ(QApplication::clipboard()->text(), "a\nb");
}

TEST_F(SeveralCursors, TakeWhatAnInputMethodCommits)
{
    show("^a|;\n^b|;");
    QInputMethodEvent composing("zhong", {});
    QApplication::sendEvent(&editor(), &composing);
    QInputMethodEvent commit;
    commit.setCommitString("中");
    QApplication::sendEvent(&editor(), &commit);
    EXPECT_EQ(shown(), "中|;\n中|;");
    EXPECT_EQ(line(2).layout()->preeditAreaText(), "");
    press({"Ctrl+Z"});
    EXPECT_EQ(shown(), "|;\n|;");
}

TEST_F(SeveralCursors, MoveDuplicateAndDeleteLines)
{
    expectAll({{"a\nb|", "Alt+Up Alt+Up", "b|\na"},
               {"|a\nb", "Alt+Down Alt+Down", "b\n|a"},
               {"^a\nb\n|c\nd", "Alt+Down", "c\n^a\nb\n|d"},
               {"a\n|\nc|\nd", "Alt+Up", "|\nc|\na\nd"},
               {"a\n|\nc|\nd", "Alt+Down", "a\nd\n|\nc|"},
               {"a|b\nc", "Ctrl+Alt+Shift+Down", "ab\na|b\nc"},
               {"|\nc|", "Ctrl+Alt+Shift+Down", "\n|\nc\nc|"},
               {"a|\nb\nc|\nd|", "Ctrl+Shift+K", "|b|"},
               {"a|", "Ctrl+Shift+K Ctrl+Shift+K", "|"}});
    show("a|\nb");
    press({"Ctrl+F"});
    press({"Alt+Down"});
    EXPECT_EQ(shown(), "a|\nb") << "the keys count only in the editor";
}

TEST_F(SeveralCursors, AnyKeyAtAnyCursorsIsUndoneInOneStep)
{
    const QStringList keys = QString("1 ( { } \" Return Tab Backtab Backspace Delete Ctrl+Backspace Ctrl+Delete Ctrl+/ "
                                     "Ctrl+X Ctrl+V Alt+Up Alt+Down Ctrl+Shift+K Ctrl+Alt+Shift+Down")
                                 .split(' ');
    const QStringList pieces{"if (a)", "{", "}", "b;", " ", "\t", "\n", QString(25, '\n'), "// ", "|", "|", "^"};
    QRandomGenerator random(14);
    for (int round = 0; round < 300; ++round) {
        QString marked;
        for (int count = random.bounded(16); count > 0; --count)
            marked += pieces[random.bounded(pieces.size())];
        show(marked + '|');
        const QString before = editor().toPlainText();
        const QString &key = keys[round % keys.size()];
        press(key);
        editor().undo();
        ASSERT_EQ(editor().toPlainText(), before) << qPrintable(key + " in " + marked);
    }
}

} // namespace
} // namespace kiln::test
