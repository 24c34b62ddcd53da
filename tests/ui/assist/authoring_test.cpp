#include "tests/ui/window_fixture.h"
#include "ui/assist/live_check.h"
#include "ui/editor/syntax.h"

#include <QLabel>
#include <QTextBlock>
#include <QToolTip>

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;

class Authoring : public WindowFixture {
public:
    /// Opens k.cl with the cursor at the "^" of its text.
    void open(QByteArray text)
    {
        const int position = int(QString::fromUtf8(text).indexOf('^'));
        sandbox.write("k.cl", text.replace("^", ""));
        start({"k.cl"});
        editor().goTo(qMax(0, position));
    }

    QString line() const { return editor().textCursor().block().text(); }
    QStringList rows(const QString &view) const { return rowsOf(find<QAbstractItemView>(view)); }

    [[nodiscard]] bool offers(const QString &name) const
    {
        const auto *list = find<QAbstractItemView>("Completions", &editor());
        return eventually([&] { return list->isVisible() && list->currentIndex().data() == name; });
    }

    [[nodiscard]] bool arrivesAt(const QString &file, int line) const
    {
        return eventually([&] { return cursorPlace().file == sandbox.path(file) && cursorPlace().line == line; });
    }
};

TEST_F(Authoring, CompletesAsTheUserTypes)
{
    sandbox.write("points.h", "typedef struct { float4 position; } Point;\n");
    open("^\nkernel void k(global Point *points)\n{\n\n}\n");
    type("#include \"po");
    ASSERT_TRUE(offers("points.h"));
    type("\n");
    EXPECT_EQ(line(), "#include \"points.h\"");

    editor().goTo(editor().file().positionOf(4, 1));
    type("poi");
    ASSERT_TRUE(offers("points"));
    type("\n[get_global_i");
    ASSERT_TRUE(offers("get_global_id"));
    press({"Tab"});
    type("(0)].");
    ASSERT_TRUE(offers("position"));
    type("\n.");
    ASSERT_TRUE(offers("x"));
    press({"Down"});
    type("\n = clamp(1, ");
    EXPECT_EQ(line(), "points[get_global_id(0)].position.y = clamp(1, )");

    const auto *signature = find<QLabel>("Signature");
    EXPECT_TRUE(
        eventually([&] { return signature->isVisible() && signature->text().contains("<u>gentype lowest</u>"); }));
    type("2, 3);");
    EXPECT_TRUE(eventually([&] { return !signature->isVisible(); }));
}

TEST_F(Authoring, LeavesReturnAloneAfterAWholeWordOrEscape)
{
    open("^");
    type("float");
    ASSERT_TRUE(offers("float"));
    type("\nget_glo");
    ASSERT_TRUE(offers("get_global_id"));
    press({"Esc"});
    type("\nreduct");
    ASSERT_TRUE(offers("reduction"));
    type("\n");
    EXPECT_THAT(editor().toPlainText(), AllOf(Has("float\nget_glo\n// One sum"), Has("barrier(")));
    EXPECT_EQ(editor().textCursor().selectedText(), "reduce");
}

TEST_F(Authoring, CompletesAWholeWordAndNotAfterAnUndo)
{
    open("void f() { get_gl^obal_id(0); }");
    type("o");
    ASSERT_TRUE(eventually([&] { return line().contains("gloo"); }));
    press({"Ctrl+Z"});
    QTest::qWait(200);
    EXPECT_FALSE(find<QAbstractItemView>("Completions", &editor())->isVisible());
    type("obal_si");
    ASSERT_TRUE(offers("get_global_size"));
    type("\n");
    EXPECT_EQ(line(), "void f() { get_global_size(0); }");
}

TEST_F(Authoring, NavigatesIntoAHeaderAndBack)
{
    sandbox.write("scale.h", "\n// Doubles <b>it</b> & more.\nfloat scale(float x) { return 2 * x; }\n");
    open("#include \"scale.h\"\nkernel void first(global float *p)\n{\n    /* 注释 */ *p = sca^le(*p);\n}\nkernel void "
         "second() { scale(1); }");
    press({"Ctrl+I"});
    EXPECT_TRUE(eventually([] { return QToolTip::text().contains("float scale(float x)"); }));
    EXPECT_THAT(QToolTip::text(), Has("&amp; more"));

    press({"F12"});
    ASSERT_TRUE(arrivesAt("scale.h", 3));
    press({"Alt+Left"});
    ASSERT_TRUE(arrivesAt("k.cl", 4));
    press({"Alt+Right"});
    ASSERT_TRUE(arrivesAt("scale.h", 3));

    press({"Shift+F12"});
    ASSERT_TRUE(eventually([&] { return !rows("Matches").isEmpty(); }));
    EXPECT_THAT(rows("Matches"), ElementsAre("k.cl (2)", Has("4: /* 注释"), Has("6: "), "scale.h (1)", Has("3: ")));

    press({"Ctrl+Shift+O"});
    ASSERT_TRUE(eventually([&] { return rows("Outline") == QStringList("scale | function"); }));
    type("sec\n");
    ASSERT_TRUE(arrivesAt("k.cl", 6));

    press({"Ctrl+Shift+F"});
    type("doubles\n");
    ASSERT_TRUE(eventually([&] { return rows("Matches").size() == 2; }));
    auto *matches = find<QAbstractItemView>("Matches");
    clickRow(matches, matches->model()->index(0, 0, matches->model()->index(0, 0)));
    EXPECT_TRUE(arrivesAt("scale.h", 2));
}

TEST_F(Authoring, ChecksWhileTheUserTypesAndAppliesTheFix)
{
    KILN_REQUIRE_DRIVER("pocl");
    liveCheck = true;
    open("kernel void k(global int *values)\n{\n^\n}\n");
    const auto reporters = [&] { return shell().program().problems().problems().value(0).reporters; };
    type("*valeus = 1;");
    ASSERT_TRUE(eventually([&] { return reporters().size() == 2; }));
    EXPECT_THAT(reporters(), ElementsAre("Clang", "PoCL"));
    EXPECT_EQ(shell().program().problems().problems().size(), 1);
    EXPECT_EQ(editor().file().marks().size(), 1);

    press({"Alt+Return"});
    EXPECT_TRUE(
        eventually([&] { return line() == "*values = 1;" && shell().program().problems().problems().isEmpty(); }));

    ASSERT_TRUE(eventually([&] { return !shell().program().builds().isBuilding(); }));
    shell().preferences.set(preference::liveCheckOnDevices, false);
    type(" oops;");
    ASSERT_TRUE(eventually([&] { return !reporters().isEmpty(); }));
    EXPECT_THAT(reporters(), ElementsAre("Clang"));
    EXPECT_FALSE(shell().program().builds().isBuilding());
}

TEST_F(Authoring, NeverShowsTheCheckOfAnOlderText)
{
    liveCheck = true;
    open("^");
    shell().preferences.set(preference::liveCheckOnDevices, false);
    auto *check = shell().owner.findChild<ui::LiveCheck *>();
    qsizetype mostProblems = 0;
    const QObject context;
    QObject::connect(&shell().workspace, &ui::Workspace::problemsChanged, &context,
                     [&] { mostProblems = qMax(mostProblems, shell().program().problems().problems().size()); });
    type("void f(");
    const QFuture<void> stale = check->checkNow();
    type(");");
    waitFor(stale);
    ASSERT_TRUE(eventually([&] { return check->isCurrent() && shell().program().problems().isSettled(); }));
    EXPECT_EQ(mostProblems, 0);
}

TEST_F(Authoring, SaysWhatIsOffWhenTheHelperCrashes)
{
    KILN_REQUIRE_DRIVER("pocl");
    open("#ifndef POCL_DEVICE_ADDRESS_BITS\n^#pragma clang __debug crash\n#endif\nkernel void k() {}");
    ASSERT_TRUE(eventually([&] { return shell().notices.isVisible(); }));
    EXPECT_THAT(shell().notices.text(), Has("building still works"));
    build();
    EXPECT_THAT(shell().program().builds().results(), ElementsAre(Succeeded()));
    type("// ");
    EXPECT_TRUE(eventually([&] { return !shell().notices.isVisible(); }));
}

TEST_F(Authoring, DimsAndPreprocessesByTheOptions)
{
    open("#if N == 1\nint one();\n#else\nint other(int a[N]);\n#endif\n");
    const auto dims = [&](const QString &text) {
        return eventually([&] {
            return std::ranges::any_of(editor().extraSelections(),
                                       [&](const auto &part) { return part.cursor.selectedText() == text; });
        });
    };
    trigger("view.preprocessed");
    shell().program().setOptionSet({.name = "a", .options = "-DN=1"});
    EXPECT_TRUE(dims("int other(int a[N]);"));
    shell().program().setOptionSet({.name = "a", .options = "-DN=42"});
    EXPECT_TRUE(dims("int one();"));
    EXPECT_TRUE(
        eventually([&] { return find<QPlainTextEdit>("Preprocessed source")->toPlainText().contains("a[42]"); }));
}

TEST_F(Authoring, FormatsInOneStepThatCanBeUndone)
{
    open("int a=1;\nint   b^=2;\n");
    press({"Ctrl+Shift+I"});
    ASSERT_TRUE(eventually([&] { return editor().toPlainText() == "int a = 1;\nint b = 2;\n"; }));
    EXPECT_EQ(cursorPlace().line, 2);
    editor().undo();
    EXPECT_EQ(editor().toPlainText(), "int a=1;\nint   b=2;\n");
}

TEST(Highlighter, KnowsTheTableOfBuiltIns)
{
    EXPECT_THAT(ui::openClSyntax().keywordList("builtins"), Contains("work_group_reduce_add"));
}

} // namespace
} // namespace kiln::test
