#include "tests/ui/debug/debug_fixture.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

#include <random>

namespace kiln::test {
namespace {

using testing::ElementsAre;

class BreakpointsInWindow : public DebugFixture {
public:
    /// The text of each line that has one.
    QStringList markedLines() const
    {
        QStringList lines;
        for (QTextBlock block = editor().document()->begin(); block.isValid(); block = block.next()) {
            if (editor().lineState(block.blockNumber() + 1).toolTip.startsWith("Breakpoint"))
                lines << block.text();
        }
        return lines;
    }
};

TEST_F(BreakpointsInWindow, FollowEditsAndOutlastTheWindowAndOutsideChanges)
{
    sandbox.write("k.cl", "one\ntwo\nthree\nfour\n");
    start({"k.cl"});
    const int y = editor().visibleLines()[1].rect.center().y();
    QTest::mouseClick(editor().childAt(5, y), Qt::LeftButton, {}, {5, y});
    putCursor(4);
    onDialog([](QDialog &dialog) {
        const QPushButton *ok = dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
        auto *condition = dialog.findChild<QLineEdit *>();
        QTest::keyClicks(condition, "i == ");
        EXPECT_FALSE(ok->isEnabled());
        QTest::keyClicks(condition, "7");
        QTest::keyClick(condition, Qt::Key_Return);
    });
    press({"Shift+F9"});
    window->activateWindow();
    ASSERT_TRUE(eventually([&] { return editor().hasFocus(); }));
    EXPECT_THAT(markedLines(), ElementsAre("two", "four"));

    putCursor(2);
    type("new\nx");
    EXPECT_THAT(markedLines(), ElementsAre("xtwo", "four"));
    press({"Alt+Down"});
    EXPECT_THAT(markedLines(), ElementsAre("xtwo", "four"));
    editor().file().replaceText("top\n  one\n  three\n  xtwo\n  four\nend\n");
    EXPECT_THAT(markedLines(), ElementsAre("  xtwo", "  four"));
    press({"Ctrl+S"});
    ASSERT_TRUE(eventually([&] { return !editor().file().isModified(); }));

    window->close();
    window.reset();
    sandbox.write("k.cl", "xtwo\nfive\nfour\n");
    start({"k.cl"});
    EXPECT_THAT(markedLines(), ElementsAre("xtwo", "four"));
    EXPECT_EQ(editor().lineState(3).toolTip, "Breakpoint if i == 7");
    putCursor(1);
    press({"F9"});
    EXPECT_THAT(markedLines(), ElementsAre("four"));
    trigger("debug.removeBreakpoints");
    EXPECT_THAT(markedLines(), ElementsAre());
}

TEST(MovedLines, FindEveryLineThatRandomEditsHaveKept)
{
    std::mt19937 random(16);
    for (int round = 0; round < 300; ++round) {
        QStringList before;
        for (size_t count = 1 + random() % 20; count > 0; --count)
            before << QString::number(before.size());
        QStringList after = before;
        for (size_t edits = random() % 5; edits > 0; --edits) {
            const auto at = qsizetype(random() % size_t(after.size()));
            if (const size_t kind = random() % 3; kind == 0)
                after.insert(at, "new");
            else if (kind == 1 && after.size() > 1)
                after.removeAt(at);
            else
                after.move(at, qsizetype(random() % size_t(after.size())));
        }
        const ui::MovedLines moves(before, after);
        for (int line = 1; line <= before.size(); ++line) {
            const int moved = moves.lineAfter(line);
            ASSERT_TRUE(moved >= 1 && moved <= after.size());
            EXPECT_EQ(moves.isKept(line), after.contains(before[line - 1]));
            EXPECT_EQ(moves.isKept(line), after[moved - 1] == before[line - 1]);
        }
    }
}

} // namespace
} // namespace kiln::test
