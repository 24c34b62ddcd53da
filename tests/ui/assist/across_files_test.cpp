#include "core/base/tr.h"
#include "tests/ui/window_fixture.h"
#include "ui/assist/spread_edit.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace kiln::test {
namespace {

using testing::ElementsAre;

class AcrossFiles : public WindowFixture {
public:
    QAbstractItemView *matches() const { return find<QAbstractItemView>("Matches"); }
    [[nodiscard]] bool lists(int files) const
    {
        return eventually([&] { return matches()->model()->rowCount() == files; });
    }
    testing::AssertionResult tells(const QString &text) const
    {
        const ui::NoticeBar &bar = shell().notices;
        return testing::AssertionResult(eventually([&] { return bar.isVisible() && bar.text().contains(text); }))
               << qPrintable(bar.text());
    }
    ui::Document &document(const QString &name) const
    {
        return *shell().workspace.documents().find(sandbox.path(name));
    }

    /// The buttons of earlier notices may still wait to be deleted.
    void choose(const QString &title) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        click(find<QPushButton>(title, &shell().notices));
    }

    void goTo(const QString &name, int line, int column) const
    {
        waitFor(shell().editors.goTo({sandbox.path(name), line, column}));
    }
};

TEST_F(AcrossFiles, RenamesWithAPreviewAndUndoesInOneStep)
{
    const QByteArray header = "\xEF\xBB\xBF/* 注释 */ kernel void blur(int n);\r\n";
    sandbox.write("blur.h", header);
    sandbox.write("k.cl", "#include \"blur.h\"\nkernel void blur(int n) {}\n");
    sandbox.write("k.kiln.json", R"({"format": 1, "sources": ["k.cl"], "launches": [{"kernel": "blur"}]})");
    start({"k.kiln.json"});
    const QAbstractItemModelTester tester(matches()->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    goTo("k.cl", 2, 1);
    type("/**/");
    goTo("k.cl", 2, 18);
    press({"F2"});
    ASSERT_TRUE(lists(3));
    type("n\n");
    ASSERT_TRUE(tells("n is taken"));
    type("ew\n");
    ASSERT_TRUE(tells("Changes: 3"));
    const auto state = [&] {
        return QByteArray(document("k.cl").bytes() + document("blur.h").bytes() +
                          shell().program().project().launches[0].kernel->toUtf8());
    };
    const QByteArray before = "#include \"blur.h\"\n/**/kernel void blur(int n) {}\n" + header + "blur";
    const QByteArray after = QByteArray(before).replace("blur", "new").replace("new.h", "blur.h");
    EXPECT_EQ(state(), after);
    EXPECT_EQ(sandbox.read("blur.h"), header);

    press({"Ctrl+Z"});
    EXPECT_TRUE(eventually([&] { return state() == before; }));
    EXPECT_FALSE(document("blur.h").isModified());
    editor().redo();
    EXPECT_TRUE(eventually([&] { return state() == after; }));

    goTo("blur.h", 2, 1);
    type("// mine");
    goTo("k.cl", 1, 1);
    press({"Ctrl+Z"});
    EXPECT_TRUE(tells("blur.h has been edited since"));
    EXPECT_THAT(document("blur.h").plainText(), Has("// mine"));
}

TEST_F(AcrossFiles, WhatIsTypedBeforeTheUsesAreFoundIsTheNewName)
{
    sandbox.write("k.cl", "kernel void blur(global int *o) { *o = get_global_id(0); }\n");
    start({"k.cl"});
    goTo("k.cl", 1, 13);
    press({"F2"});
    type("soften");
    ASSERT_TRUE(lists(1));
    EXPECT_FALSE(document("k.cl").isModified());
    type("\n");
    ASSERT_TRUE(tells("Changes: 1"));
    EXPECT_THAT(document("k.cl").plainText(), Has("void soften("));

    goTo("k.cl", 1, 45);
    press({"F2"});
    ASSERT_TRUE(tells("Nothing was changed"));
    EXPECT_TRUE(editor().hasFocus());
}

TEST_F(AcrossFiles, ReplacesWhatIsTickedUnlessAFileHasChanged)
{
    sandbox.write("a.h", "int a1;\nint a2;\n");
    sandbox.write("k.cl", "#include \"a.h\"\nint a3;\n");
    start({"k.cl"});
    press({"Ctrl+Shift+H"});
    find<QCheckBox>("Regular expression")->setChecked(true);
    type("a(\\d)\n");
    ASSERT_TRUE(lists(2));
    find<QLineEdit>("New text")->setText("b$1$1");
    EXPECT_THAT(rowsOf(matches()), ElementsAre("a.h (2)", "1: int b11;", "2: int b22;", "k.cl (1)", "2: int b33;"));
    sandbox.write("a.h", "int a1;\nint a2; // theirs\n");
    click(find<QPushButton>("Replace", matches()->parentWidget()));
    ASSERT_TRUE(tells("a.h has changed"));
    EXPECT_FALSE(document("k.cl").isModified());

    press({"Ctrl+Shift+H"});
    ASSERT_TRUE(eventually([&] { return rowsOf(matches()).value(2).contains("theirs"); }));
    QAbstractItemModel *model = matches()->model();
    model->setData(model->index(0, 0, model->index(0, 0)), Qt::Unchecked, Qt::CheckStateRole);
    click(find<QPushButton>("Replace", matches()->parentWidget()));
    ASSERT_TRUE(tells("Changes: 2"));
    EXPECT_EQ(document("a.h").plainText(), "int a1;\nint b22; // theirs\n");
}

TEST_F(AcrossFiles, FindsSymbolsAndBodiesAnywhereInAFolder)
{
    sandbox.write("scale.h", "float scale(float x);\n");
    sandbox.write("lib/scale.cl", "\nfloat scale(float x) { return x; }\n");
    sandbox.write("k.cl", "#include \"scale.h\"\nkernel void soft_blur() { scale(1); }\n");
    start({"."});
    press({"Ctrl+T"});
    type("blur");
    ASSERT_TRUE(eventually(
        [&] { return rowsOf(find<QAbstractItemView>("Symbols")) == QStringList("soft_blur | kernel, k.cl:2"); }));
    type("\n");
    ASSERT_TRUE(eventually([&] { return shell().editors.currentEditor() && cursorPlace().line == 2; }));
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    goTo("k.cl", 2, 28);
    press({"F12"});
    ASSERT_TRUE(eventually([&] { return cursorPlace() == Place{sandbox.path("lib/scale.cl"), 2, 7}; }));
    press({"Shift+F12"});
    EXPECT_TRUE(lists(3));
}

TEST_F(AcrossFiles, SavesManyFilesOnlyWhenAsked)
{
    constexpr int headers = ui::SpreadEdit::mostOpened + 1;
    QByteArray source = "// old\n";
    for (int number = 0; number < headers; ++number)
        source += "#include \"" + sandbox.write(subst("%1.h", number), "// old\r\n").section('/', -1).toUtf8() + "\"\n";
    sandbox.write("k.cl", source);
    start({"k.cl"});
    press({"Ctrl+Shift+H"});
    type("old\n");
    ASSERT_TRUE(lists(headers + 1));
    find<QLineEdit>("New text")->setText("new");
    click(find<QPushButton>("Replace", matches()->parentWidget()));
    ASSERT_TRUE(tells("on disk"));
    EXPECT_EQ(sandbox.read("7.h"), "// old\r\n");
    press({"Ctrl+Shift+H"});
    ASSERT_TRUE(lists(headers + 1));
    choose("Change and Save 21 Files");
    ASSERT_TRUE(tells("Nothing was changed")) << "the question was about an earlier list";
    EXPECT_EQ(sandbox.read("7.h"), "// old\r\n");

    click(find<QPushButton>("Replace", matches()->parentWidget()));
    ASSERT_TRUE(tells("on disk"));
    choose("Change and Save 21 Files");
    ASSERT_TRUE(tells("21 were changed on disk"));
    EXPECT_EQ(sandbox.read("7.h"), "// new\r\n");
    EXPECT_EQ(sandbox.read("k.cl"), source);
    EXPECT_EQ(shell().workspace.documents().all().size(), 1);

    press({"Ctrl+Z"});
    ASSERT_TRUE(tells("is undone"));
    EXPECT_EQ(sandbox.read("7.h"), "// old\r\n");
    EXPECT_EQ(document("k.cl").bytes(), source);
}

TEST_F(AcrossFiles, TheNoticeOfAnEditUndoesNoOtherOne)
{
    sandbox.write("k.cl", "int one, two;\n");
    start({"k.cl"});
    for (const QString word : {"one", "two"}) {
        press({"Ctrl+Shift+H"});
        type(word + '\n');
        ASSERT_TRUE(lists(1));
        find<QLineEdit>("New text")->setText(word.toUpper());
        click(find<QPushButton>("Replace", matches()->parentWidget()));
        ASSERT_TRUE(eventually([&] { return document("k.cl").plainText().contains(word.toUpper()); }));
        settle();
    }
    ASSERT_TRUE(tells("Changes: 1, files: 1. One Undo"));
    editor().undo();
    QCoreApplication::processEvents();
    settle();
    choose("Undo");
    settle();
    EXPECT_EQ(document("k.cl").plainText(), "int ONE, two;\n");
}

} // namespace
} // namespace kiln::test
