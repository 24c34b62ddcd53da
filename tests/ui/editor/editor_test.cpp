#include "tests/ui/window_fixture.h"

#include <QTextBlock>

namespace kiln::test {
namespace {

class Editor : public WindowFixture {
public:
    void startWith(const QByteArray &text)
    {
        sandbox.write("k.cl", text);
        start({"k.cl"});
    }
    QTextBlock line(int number) const { return editor().document()->findBlockByNumber(number - 1); }
};

TEST_F(Editor, IndentsAndCommentsAsCodeIsTyped)
{
    startWith("");
    type("void f() {\nif (1) {\nx;\n}\n}");
    const QString typed = "void f() {\n    if (1) {\n        x;\n    }\n}";
    EXPECT_EQ(editor().toPlainText(), typed);

    press({"Ctrl+A"});
    press({"Tab"});
    press({"Ctrl+/"});
    EXPECT_EQ(line(3).text(), "    //         x;");
    press({"Ctrl+/"});
    QTest::keyClick(&editor(), Qt::Key_Backtab);
    EXPECT_EQ(editor().toPlainText(), typed);
}

TEST_F(Editor, BracketsPairOutsideCommentsAndStrings)
{
    startWith("f(\")\", // )\n g(1))");
    EXPECT_EQ(ui::partnerBracket(*editor().document(), 1), 17);
    EXPECT_EQ(ui::partnerBracket(*editor().document(), 17), 1);
    EXPECT_EQ(ui::partnerBracket(*editor().document(), 3), -1);
}

TEST_F(Editor, HighlightsOpenClAndFoldsUntilTheCursorGoesInside)
{
    startWith("kernel void k(global atomic_int *p) {\n  *p;\n}\n");
    ASSERT_TRUE(eventually([&] { return editor().isFoldable(line(1)); }));
    const auto colourAt = [&](int column) {
        for (const QTextLayout::FormatRange &range : line(1).layout()->formats()) {
            if (column >= range.start && column < range.start + range.length)
                return range.format.foreground().color();
        }
        return QColor();
    };
    EXPECT_EQ(colourAt(21), colourAt(7)) << "atomic_int is a type, as void is";
    EXPECT_NE(colourAt(21), colourAt(12));

    press({"Ctrl+["});
    EXPECT_FALSE(line(2).isVisible());
    waitFor(shell().editors.goTo({sandbox.path("k.cl"), 2, 3}));
    EXPECT_TRUE(line(2).isVisible());
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Editor, FindsAndReplacesPlainText)
{
    startWith("a.b A.B axb\n");
    press({"Ctrl+H"});
    type("a.b");
    press({"Return"});
    EXPECT_EQ(editor().textCursor().selectedText(), "A.B");
    press({"Tab"});
    type("\\1");
    click(find<QWidget>("Replace All"));
    EXPECT_EQ(editor().toPlainText(), "\\1 \\1 axb\n");
}

TEST_F(Editor, ColumnsCountBytes)
{
    startWith("\t中😀x\n");
    EXPECT_EQ(editor().file().positionOf(1, 9), 4);
    EXPECT_EQ(editor().file().placeOf(4).column, 9);
    EXPECT_EQ(editor().file().positionOf(1, 999), 5);
}

} // namespace
} // namespace kiln::test
