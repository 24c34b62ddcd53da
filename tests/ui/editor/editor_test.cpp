#include "tests/ui/window_fixture.h"
#include "ui/editor/syntax.h"
#include "ui/look/theme.h"

#include <QMetaEnum>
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

TEST_F(Editor, ShowsAnInvisibleCharacterAndReplacesIt)
{
    startWith("constant int a = 1;\nconstant int\u00a0b = 1 \u2212 2;\n");
    const auto isBoxed = [&](int row) {
        const QImage picture = editor().viewport()->grab().toImage();
        const QRect rect = editor().visibleLines().value(row).rect;
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.pixelColor(x, rect.top() + 1).rgb() == ui::colourOf(Severity::Warning).rgb())
                return true;
        }
        return false;
    };
    EXPECT_FALSE(isBoxed(0));
    EXPECT_TRUE(isBoxed(1));
    EXPECT_THAT(editor().marksText(line(2).position() + 12, false), Has("U+00A0 NO-BREAK SPACE"));

    editor().goTo(line(2).position());
    trigger("edit.applyFix");
    EXPECT_TRUE(eventually([&] { return line(2).text() == "constant int b = 1 - 2;"; }));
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
    ASSERT_TRUE(eventually([&] { return editor().highlighter().startsFoldingRegion(line(1)); }));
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

TEST_F(Editor, EveryColourOfCodeHasEnoughContrast)
{
    // As WCAG 2 defines it.
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    using Style = KSyntaxHighlighting::Theme::TextStyle;
    startWith("// comment");
    for (const char *theme : {"dark", "light"}) {
        shell().preferences.set(preference::theme, theme);
        const auto isShown = [&] {
            const QColor shown = line(1).layout()->formats().value(0).format.foreground().color();
            return shown.rgba() == ui::syntaxTheme().textColor(Style::Comment);
        };
        ASSERT_TRUE(eventually(isShown));
        const QColor currentLine = editor().extraSelections().first().format.background().color();
        for (int style = 0; style < QMetaEnum::fromType<Style>().keyCount(); ++style) {
            const QRgb colour = ui::syntaxTheme().textColor(Style(style));
            for (const QColor &ground : {editor().palette().base().color(), currentLine}) {
                const double ratio = (luminance(QColor(colour)) + 0.05) / (luminance(ground) + 0.05);
                EXPECT_TRUE(colour == 0 || qMax(ratio, 1 / ratio) >= 4.5) << theme << ", style " << style;
            }
        }
    }
}

TEST_F(Editor, TwoEditorsOfADocumentShareItsColoursAndFolds)
{
    startWith("int a;\nvoid f() {\n  a;\n}\n");
    ASSERT_TRUE(eventually([&] { return editor().highlighter().startsFoldingRegion(line(2)); }));
    auto second = std::make_unique<ui::CodeEditor>(editor().file(), shell().preferences);
    second->goTo(line(3).position());
    editor().highlighter().toggleFold(line(2));
    type("const ");
    EXPECT_FALSE(line(3).isVisible());
    EXPECT_EQ(second->textCursor().block(), line(2));

    second.reset();
    EXPECT_FALSE(line(1).layout()->formats().isEmpty());
    editor().goTo(line(3).position() - 1);
    press({"Backspace"});
    EXPECT_TRUE(eventually([&] { return line(3).isVisible(); })) << "a fold opens when its brace goes";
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
