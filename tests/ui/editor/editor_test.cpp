#include "tests/ui/editor/editor_fixture.h"
#include "ui/editor/syntax.h"
#include "ui/look/theme.h"

#include <QApplication>
#include <QMenu>
#include <QMetaEnum>
#include <QScreen>
#include <QScrollBar>

#include <random>

namespace kiln::test {
namespace {

using Editor = EditorFixture;

/// Paints what is due, and lets no timer run.
void paintNow()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
}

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

TEST_F(Editor, CodeThatIsTypedWithoutItsIndentationGetsIt)
{
    const QString code = R"(#if (A)
void f(int n)
{
    if (n) // why
        a[g(0)] = ')';
    else if (h("\"(", 1))
        b;
    else
        c;
    for (i = 0; i < n; ++i)
        while (x)
            y = 1 +
            2;
    for (;;)
        if (z) {
            d;
        }
    if (p &&
    q)
    {
        do
            e;
        while (r);
    }
    // if (it's so)
    notif(s)
    t;
})";
    startWith("");
    for (const bool closes : {true, false}) {
        shell().preferences.set(preference::closeBrackets, closes);
        show("|");
        type(QString(code).replace(QRegularExpression("\n +"), "\n"));
        EXPECT_EQ(shown(), code + '|');
    }
}

TEST_F(Editor, ClosesBracketsAndQuotesInCodeOnly)
{
    startWith("");
    for (const auto &[before, typed, after] :
         std::initializer_list<std::array<QString, 3>>{{"|", "f([\"", "f([\"|\"])"},
                                                       {"|", "f(a))", "f(a))|"},
                                                       {"|x", "(", "(|x"},
                                                       {"f(g(x|)", ")", "f(g(x)|)"},
                                                       {"^a + b|", "(", "(^a + b|)"},
                                                       {"^a|^b|", "'", "'^a|''^b|'"},
                                                       {"|", "f(\"a)", "f(\"a)|\")"},
                                                       {"// |", "('", "// ('|"},
                                                       {"/*\n|\n*/", "{\"", "/*\n{\"|\n*/"},
                                                       {"\"a |\"", "(", "\"a (|\""},
                                                       {"#include |", "\"", "#include \"|"},
                                                       {"a|\nb|", "(1", "a(1|)\nb(1|)"},
                                                       {"f() |", "{\n", "f() {\n    |\n}"}}) {
        show(before);
        type(typed);
        EXPECT_EQ(shown(), after);
    }
    show("a|\nb|");
    type("[\"");
    pressAll("Backspace Backspace");
    EXPECT_EQ(shown(), "a|\nb|");

    shell().preferences.set(preference::closeBrackets, false);
    type("(");
    EXPECT_EQ(shown(), "a(|\nb(|");
}

TEST_F(Editor, TintsTheNameAtTheCursorWhereItStandsWhole)
{
    startWith("sum = sum2 + Sum;\nf(sum);\n");
    editor().goTo(1);
    const auto tinted = [&] {
        QList<int> starts;
        for (const QTextEdit::ExtraSelection &each : editor().extraSelections()) {
            if (each.cursor.selectedText().size() > 1)
                starts << each.cursor.selectionStart();
        }
        return starts;
    };
    EXPECT_TRUE(eventually([&] { return tinted() == QList{0, 20}; }));
    editor().goTo(7);
    EXPECT_TRUE(eventually([&] { return tinted().isEmpty(); }));
}

TEST_F(Editor, WrapsLongLinesFromThenOn)
{
    startWith(QByteArray("word + ").repeated(60));
    const auto isWrapped = [&] { return eventually([&] { return line(1).layout()->lineCount() > 2; }); };
    EXPECT_EQ(line(1).layout()->lineCount(), 1);
    press({"Alt+Z"});
    EXPECT_TRUE(isWrapped());
    start({"k.cl"});
    EXPECT_TRUE(isWrapped());
    EXPECT_TRUE(shell().actions.find("view.wordWrap")->isChecked());
}

TEST_F(Editor, TheScrollBarShowsWhereProblemsAre)
{
    startWith(QByteArray("\n").repeated(400));
    editor().file().setMarks({{.severity = Severity::Warning, .place = {{}, 100}}, {.place = {{}, 300}}});
    ASSERT_TRUE(eventually([&] { return editor().verticalScrollBar()->isVisible(); }));
    const QImage bar = editor().verticalScrollBar()->grab().toImage();
    for (const auto &[severity, share] : {std::pair(Severity::Warning, 0.25), {Severity::Error, 0.75}}) {
        int y = 0;
        while (y < bar.height() && bar.pixelColor(bar.width() / 2, y) != ui::colourOf(severity))
            ++y;
        EXPECT_NEAR(double(y) / bar.height(), share, 0.04);
    }
}

TEST_F(Editor, ARightClickMovesTheCursorAndOffersTheDefinition)
{
    startWith("int twice(int x) { return 2 * x; }\nint f() { return twice(1); }\n");
    const auto openMenuAt = [&](QPoint point) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, editor().viewport()->mapToGlobal(point));
        QApplication::sendEvent(editor().viewport(), &event);
        return qobject_cast<QMenu *>(QApplication::activePopupWidget());
    };
    QMenu *menu = openMenuAt(pointAt(2, 20));
    ASSERT_TRUE(menu);
    EXPECT_EQ(cursorPlace().column, 20);
    QAction *first = menu->actions().value(1);
    EXPECT_EQ(first->text(), "Go to Definition\tF12");
    // Qt takes a click for the end of the one that opened the menu, unless the mouse has moved over it.
    const QPoint middle = menu->actionGeometry(first).center();
    for (int step = 8; step >= 0; --step)
        QTest::mouseMove(menu, middle + QPoint(step, 0));
    QTest::mouseClick(menu, Qt::LeftButton, {}, middle);
    EXPECT_TRUE(eventually([&] { return cursorPlace().line == 1; }));

    editor().selectAll();
    openMenuAt(pointAt(2, 3))->close();
    EXPECT_TRUE(editor().textCursor().hasSelection());
}

TEST_F(Editor, AKeyRepaintsItsLineAlone)
{
    struct Painted : QObject {
        bool eventFilter(QObject * /*watched*/, QEvent *event) override
        {
            if (event->type() == QEvent::Paint)
                area |= static_cast<QPaintEvent *>(event)->rect();
            return false;
        }
        QRect area;
    } painted;
    startWith(QByteArray("int f(int x) { return x; }\n").repeated(100));
    editor().goTo(editor().file().positionOf(5, 24));
    paintNow();
    editor().viewport()->installEventFilter(&painted);
    QTest::keyClick(&editor(), '1');
    paintNow();
    EXPECT_FALSE(painted.area.isEmpty());
    EXPECT_LT(painted.area.height(), 3 * editor().fontMetrics().height());
}

TEST_F(Editor, WhatIsRepaintedInPartsEqualsAWholePainting)
{
    const int flashTime = QApplication::cursorFlashTime();
    QApplication::setCursorFlashTime(0);
    const auto restore = qScopeGuard([&] { QApplication::setCursorFlashTime(flashTime); });
    startWith(("void f() {\n  g(" + QByteArray("1, ").repeated(24) + "2);\n}\n").repeated(8));
    const auto onScreen = [&] {
        paintNow();
        return window->screen()
            ->grabWindow(window->winId())
            .toImage()
            .copy(QRect(editor().mapTo(window.get(), QPoint()), editor().size()));
    };
    const QStringList keys{"Up", "Down", "Down", "End", "Home", "Right", "Backspace", "Delete", "Return", "Ctrl+Z"};
    const QStringList texts{"1", " ", "/*", "*/", "{", "}", "\"", QString("12 ").repeated(9)};
    std::mt19937 random(3);
    for (int step = 0; step < 400; ++step) {
        SCOPED_TRACE(step);
        if (step == 150)
            shell().preferences.set(preference::wordWrap, true);
        if (step % 20 == 0)
            editor().highlighter().toggleFold(line(1 + int(random() % 12)));
        if (random() % 2 == 0)
            pressAll(keys[qsizetype(random() % keys.size())]);
        else
            type(texts[qsizetype(random() % texts.size())]);
        QCoreApplication::processEvents();
        const QImage inParts = onScreen();
        editor().repaint();
        ASSERT_TRUE(inParts == onScreen());
    }
}

TEST_F(Editor, AFileOpensAsItWasLeft)
{
    startWith(QByteArray("void f() {\n  中;\n}\n").repeated(100));
    ASSERT_TRUE(eventually([&] { return editor().highlighter().startsFoldingRegion(line(4)); }));
    editor().highlighter().toggleFold(line(4));
    editor().goTo(line(152).position() + 3);
    editor().setTopLine(145);
    const Place left = cursorPlace();
    const auto expectAsLeft = [&] {
        EXPECT_EQ(cursorPlace(), left);
        EXPECT_TRUE(eventually([&] { return editor().highlighter().startsFoldingRegion(line(4)); }));
        EXPECT_EQ(editor().visibleLines().first().block.blockNumber(), 145);
        EXPECT_EQ(editor().highlighter().folds(), QList({4, 5}));
    };
    waitFor(shell().files.close(&editor().file()));
    waitFor(shell().files.open({left.file}));
    expectAsLeft();
    start({"k.cl"});
    expectAsLeft();

    window.reset();
    startWith("1\n2\n3\n4 {\n5\n6 }\n7");
    EXPECT_EQ(cursorPlace().line, 7);
    EXPECT_THAT(editor().highlighter().folds(), testing::IsEmpty());
}

TEST_F(Editor, NoTwoCommandsHaveTheSameKeys)
{
    startWith("");
    // Those that count only in a widget of their own may share them.
    const auto clash = [](const QAction *first, const QAction *second) {
        const auto hasSecond = [second](QObject *holder) {
            return !qobject_cast<QMenu *>(holder) && second->associatedObjects().contains(holder);
        };
        return first->shortcutContext() == Qt::WindowShortcut || second->shortcutContext() == Qt::WindowShortcut ||
               std::ranges::any_of(first->associatedObjects(), hasSecond);
    };
    QMultiMap<QKeySequence, const QAction *> owners;
    for (const QAction *action : shell().actions.all()) {
        for (const QAction *other : owners.values(action->shortcut()))
            EXPECT_FALSE(clash(action, other)) << qPrintable(action->objectName() + ", " + other->objectName());
        if (!action->shortcut().isEmpty())
            owners.insert(action->shortcut(), action);
    }
    EXPECT_EQ(owners.value(QKeySequence("Ctrl+D")), shell().actions.find("edit.selectNextOccurrence"));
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
                EXPECT_TRUE(colour != 0 && qMax(ratio, 1 / ratio) >= 4.5) << theme << ", style " << style;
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
