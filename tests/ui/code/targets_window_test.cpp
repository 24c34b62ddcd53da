#include "tests/support/targets.h"
#include "tests/ui/window_fixture.h"
#include "ui/editor/side_by_side_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QToolTip>

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;

constexpr auto twoKernels =
    "kernel void first(global int *o) { *o = 1; }\n"
    "kernel void second(global float *o, int n)\n"
    "{\n"
    "    float a[4];\n"
    "    for (int i = 0; i < sizeof a / 4; ++i) a[i] = o[get_global_id(0) + i * n];\n"
    "    barrier(CLK_GLOBAL_MEM_FENCE);\n"
    "    for (int i = 0; i < sizeof a / 4; ++i) o[get_global_id(0) + i * n] = sqrt(a[sizeof a / 4 - 1 - i]);\n"
    "}\n";

/// With the real compilers, and no driver.
class TargetsWindow : public WindowFixture {
public:
    void SetUp() override
    {
        KILN_REQUIRE_TARGETS();
        sandbox.unregisterDriver("pocl");
        sandbox.setVariable("KILN_OCLGRIND", "");
        sandbox.write("k.cl", twoKernels);
        liveCheck = true;
    }

    void addTarget(const QString &name)
    {
        const qsizetype before = shell().workspace.targets().added().size();
        trigger("devices.addTarget");
        type(name + '\n');
        ASSERT_TRUE(eventually([&] { return shell().workspace.targets().added().size() > before; }));
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    void replace(const QString &from, const QString &to) const
    {
        editor().file().replaceText(editor().file().plainText().replace(from, to));
    }

    void chooseBeside(const QString &title) const
    {
        auto *beside = find<QComboBox>("Code beside it");
        beside->setCurrentIndex(beside->findText(title, Qt::MatchContains));
        emit beside->activated(beside->currentIndex());
    }

    QStringList litLinesOf(const QString &listing) const
    {
        const QAbstractItemModel &model = *find<QAbstractItemView>(listing)->model();
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row) {
            if (model.index(row, 0).data(Qt::BackgroundRole) == ui::litBand())
                lines << model.index(row, 0).data().toString();
        }
        return lines;
    }

    QString problems() const { return rowsOf(find<QAbstractItemView>("Problems")).join('\n'); }
};

TEST_F(TargetsWindow, ANameThatDoesNotFitItsBoxIsWholeInTheTooltip)
{
    const QString name = "a_kernel_whose_name_is_far_longer_than_the_box_that_lists_it";
    start({sandbox.write("long.cl", "kernel void " + name.toUtf8() + "() {}\n")});
    addTarget("gfx1030");
    trigger("view.code");
    auto *box = find<QComboBox>("Kernel");
    ASSERT_TRUE(eventually([&] { return box->currentText() == name; }));
    QHelpEvent hover(QEvent::ToolTip, {}, box->mapToGlobal(QPoint()));
    QApplication::sendEvent(box, &hover);
    EXPECT_THAT(QToolTip::text(), Has("Kernel\n" + name));
}

TEST_F(TargetsWindow, IntelsErrorForDoubleAppearsInPlaceAsItIsTyped)
{
    KILN_REQUIRE_TARGET("intel");
    start({"k.cl"});
    addTarget("arc a770");
    replace("*o = 1;", "double d = *o; *o = d / 3;");
    ASSERT_TRUE(eventually([&] {
        return problems().contains(QRegularExpression("double.*k.cl:1:36.*Clang.*Arc|double.*k.cl:1:36.*Arc.*Clang"));
    })) << qPrintable(problems());
    EXPECT_EQ(editor().file().marks().first().diagnostic.severity, Severity::Error);

    addTarget("RX 6800");
    trigger("devices.readAs");
    ASSERT_TRUE(eventually([&] { return shell().program().problems().reporters().size() == 3; }));
    EXPECT_THAT(problems(), testing::Not(Has("k.cl:1:36 | Clang"))) << "the editor now reads it as AMD does";
    trigger("run.run");
    EXPECT_TRUE(eventually([&] { return shell().notices.text().contains("cannot run anything there"); }));

    editor().file().text().undo();
    window->close();
    start();
    EXPECT_TRUE(eventually([&] { return shell().workspace.readingDevice().id() == "amd:gfx1030"; }));
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Devices")), ElementsAre(Has("Arc A770"), Has("gfx1030")));
}

TEST_F(TargetsWindow, CodeFollowsTheTypingAndIsTiedToTheSourceBothWays)
{
    start({"k.cl"});
    addTarget("RX 6800");
    addTarget("RTX 4090");
    trigger("view.code");
    auto *left = find<ui::SideBySideView>("Generated code");
    auto *resources = find<QLabel>("Resources of the code");
    ASSERT_TRUE(eventually([&] { return rowsOf(left).join('\n').contains("s_endpgm"); }));
    EXPECT_THAT(rowsOf(left).join('\n'), testing::Not(Has("v_sqrt"))) << "one kernel at a time";

    chooseBeside("4090");
    ASSERT_TRUE(eventually([&] { return find<QWidget>("Second listing")->isVisible(); }));
    editor().goTo(editor().file().positionOf(6, 5));
    ASSERT_TRUE(eventually([&] { return !litLinesOf("Second listing").isEmpty(); }));
    EXPECT_THAT(litLinesOf("Generated code"), Contains(Has("BAR")));
    EXPECT_THAT(litLinesOf("Second listing"), Contains(Has("s_barrier")));
    EXPECT_EQ(left->horizontalScrollBar()->value(), 0) << "the names of the instructions stay in sight";
    clickRow(left, left->model()->index(int(rowsOf(left).indexOf(QRegularExpression(".*STG.*"))), 0));
    EXPECT_TRUE(eventually([&] { return cursorPlace().line == 7; }));

    EXPECT_THAT(resources->text(), AllOf(Has("occupancy 100%"), Has("vendor's own")));
    chooseBeside("The build before");
    replace("a[4]", "a[100]");
    replace("    for", "    __attribute__((opencl_unroll_hint(100))) for");
    ASSERT_TRUE(eventually([&] { return resources->text().contains("occupancy 100% → "); }))
        << qPrintable(resources->text());
    EXPECT_THAT(resources->text(), AllOf(Has("limited by registers"), Has("fewer gives")));
    EXPECT_TRUE(eventually([&] { return left->model()->columnCount() == 2; }));

    replace("barrier", "barier");
    ASSERT_TRUE(eventually([&] { return find<QLabel>("codeState")->isVisible(); }));
    EXPECT_THAT(litLinesOf("Generated code"), testing::IsEmpty()) << "its lines are those of an older text";
}

TEST_F(TargetsWindow, CodeOutlivesTheSplitsAroundIt)
{
    liveCheck = false;
    sandbox.write("other.cl", "");
    start({"k.cl"});
    trigger("view.code");
    const auto *code = find<QWidget>("Generated code");
    waitFor(shell().editors.goTo({sandbox.path("other.cl")}));
    shell().editors.move(shell().editors.currentTab(), shell().editors.parts().last(), Qt::BottomEdge);
    EXPECT_EQ(shell().editors.parts().size(), 3);
    press({"Ctrl+W"});
    ASSERT_TRUE(eventually([&] { return shell().editors.parts().size() == 2; }));
    press({"Alt+0"});
    press({"Ctrl+W"});
    ASSERT_TRUE(eventually([&] { return shell().editors.parts().size() == 1; }));
    EXPECT_TRUE(code->isVisible());
}

TEST_F(TargetsWindow, OneCommandListsWhatFailsWhere)
{
    KILN_REQUIRE_TARGET("intel");
    liveCheck = false;
    sandbox.write("k.cl", "kernel void k(global double *o) { *o /= 3; }");
    start({"k.cl"});
    press({"Ctrl+F7"});
    ASSERT_TRUE(
        eventually([&] { return !shell().notices.text().isEmpty() && shell().program().problems().isSettled(); }));
    EXPECT_THAT(shell().notices.text(), AllOf(Has("for 2 of the 3"), Has("gfx1030): built"), Has("failed with")));
    EXPECT_THAT(problems(), AllOf(Has("k.cl:1:"), Has("Arc")));
    click(find<QPushButton>("Tick These Targets"));
    EXPECT_EQ(shell().workspace.tickedDevices().size(), 3);
    build();
    EXPECT_EQ(find<QLabel>("buildStatus")->text().section(':', 0, 0), "Built on 2 of 3   |   Arc A770 (dg2-g10)");
}

TEST_F(TargetsWindow, OneWithoutItsCompilerSaysHowToGetIt)
{
    sandbox.setVariable("KILN_TOOLS", sandbox.path());
    start({"k.cl"});
    addTarget("Arc A770");
    EXPECT_THAT(shell().workspace.tickedDevices(), testing::IsEmpty());
    const QList<QLabel *> labels = window->findChildren<QLabel *>();
    EXPECT_TRUE(std::ranges::any_of(labels, [](const QLabel *label) {
        return label->isVisible() && label->text().contains(QRegularExpression("apt install (./)?intel-"));
    }));
    trigger("devices.removeTarget");
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Devices")), testing::IsEmpty());
}

TEST_F(TargetsWindow, RenamingReadsTheSourceAsTheEditorDoes)
{
    sandbox.write("k.cl",
                  "int twice(int x) { return 2 * x; }\n#ifdef __AMDGCN__\nint f() { return twice(1); }\n#endif\n");
    liveCheck = false;
    start({"k.cl"});
    addTarget("arc a770");
    addTarget("RX 6800");
    trigger("devices.readAs");
    waitFor(shell().editors.goTo({sandbox.path("k.cl"), 1, 6}));
    trigger("edit.rename");
    auto *matches = find<QAbstractItemView>("Matches");
    ASSERT_TRUE(eventually([&] { return rowsOf(matches).size() == 3; }));
    EXPECT_THAT(rowsOf(matches).last(), testing::Not(Has("not compiled")));
}

} // namespace
} // namespace kiln::test
