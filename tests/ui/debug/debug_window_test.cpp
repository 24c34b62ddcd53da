#include "tests/ui/debug/debug_fixture.h"
#include "ui/debug/group_panel.h"
#include "ui/debug/values_view.h"
#include "ui/run/buffers_panel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDockWidget>
#include <QHelpEvent>
#include <QSpinBox>
#include <QTableView>
#include <QTextBrowser>
#include <QToolButton>
#include <QToolTip>

namespace kiln::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class DebugWindow : public DebugFixture {
public:
    void SetUp() override { KILN_REQUIRE_DRIVER("oclgrind"); }

    QString run(const QKeySequence &keys = {"F5"}) const
    {
        press(keys);
        settle();
        return find<QTextBrowser>("Report of the run")->toPlainText();
    }

    void clickInReport(const QString &link) const
    {
        auto *report = find<QTextBrowser>("Report of the run");
        QTextCursor cursor = report->document()->find(link);
        ASSERT_FALSE(cursor.isNull()) << qPrintable(report->toPlainText());
        cursor.setPosition(cursor.selectionStart() + 1);
        report->setTextCursor(cursor);
        QTest::mouseClick(report->viewport(), Qt::LeftButton, {}, report->cursorRect().center());
    }

    QTableView *groupTable() const { return find<QTableView>("Elements", window->findChild<ui::GroupPanel *>()); }

    /// A column of the Work-Group tab, with "-" for no value.
    [[nodiscard]] testing::AssertionResult groupHas(const QString &title, const QString &cells) const
    {
        QStringList columns;
        const bool has = eventually([&] {
            const QAbstractItemModel &model = *groupTable()->model();
            columns.clear();
            for (int column = 0; column < model.columnCount(); ++column) {
                columns << model.headerData(column, Qt::Horizontal).toString() + ':';
                for (int row = 0; row < model.rowCount(); ++row) {
                    const QVariant cell = model.index(row, column).data();
                    columns.last() += ' ' + (cell.isValid() ? cell.toString() : "-");
                }
            }
            return columns.contains(title + ": " + cells);
        });
        return has ? testing::AssertionSuccess() : testing::AssertionFailure() << qPrintable(columns.join('\n'));
    }

    QString hover(int line, int column) const
    {
        QTextCursor cursor(editor().document());
        cursor.setPosition(editor().file().positionOf(line, column));
        const QPoint point = editor().cursorRect(cursor).center() + QPoint(3, 0);
        QHelpEvent event(QEvent::ToolTip, point, editor().viewport()->mapToGlobal(point));
        QCoreApplication::sendEvent(editor().viewport(), &event);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
    }
};

TEST_F(DebugWindow, ThePrefixSumIsFixedFromItsWrongElement)
{
    KILN_REQUIRE_DRIVER("pocl");
    start({sandbox.copyExample("prefix-sum")});
    const auto *panel = find<QDockWidget>("variables");
    const auto *buffers = window->findChild<ui::BuffersPanel *>();
    const auto askWhoWroteTheFirstMismatch = [&](qint64 element) {
        trigger("view.buffers");
        click(find<QToolButton>("Next Mismatch", buffers));
        ASSERT_TRUE(eventually([&] { return buffers->chosenElement().index == element; }));
        click(find<QToolButton>("Who Wrote This Element?", buffers));
    };
    EXPECT_THAT(run(), Has("Who wrote out[1]?"));
    EXPECT_TRUE(panel->isHidden());

    // Nothing was ever added to it: the work-item that has one neighbour does not take the branch.
    askWhoWroteTheFirstMismatch(1);
    ASSERT_EQ(where(), "prefix_sum.cl:17 of 1");
    EXPECT_FALSE(panel->isHidden());
    EXPECT_TRUE(says("About this step", "out[1] = 1 comes from this line of work-item (1,0,0)."));
    EXPECT_EQ(editor().lineState(17).values, "out[1] ← 1    sums[1] = 1    item = 1");
    clickWriterOf("sums[1]");
    EXPECT_EQ(where(), "prefix_sum.cl:14 of 1");
    putCursor(12);
    for (int turn = 0; turn < 3; ++turn)
        EXPECT_EQ(after({"Ctrl+Shift+F10"}), "prefix_sum.cl:12 of 1");
    EXPECT_EQ(editor().lineState(12).values, "item = 1    gap = 1");
    EXPECT_TRUE(says("About this step", "6 to line 13, 2 to line 14"));
    press({"Ctrl+Alt+G"});
    EXPECT_TRUE(groupHas("next line", "14 14 13 13 13 13 13 13"));

    putCursor(12, 19);
    type("=");
    putCursor(3);
    type("// fixed\n");
    EXPECT_TRUE(says("About the record", "Out of date"));
    EXPECT_TRUE(editor().lineState(13).isCurrent);
    EXPECT_EQ(after({"Ctrl+Shift+F5"}), "prefix_sum.cl:13 of 1");
    EXPECT_THAT(textOf("About the record"), Not(Has("Out of date")));
    EXPECT_TRUE(groupHas("next line", "15 14 14 14 14 14 14 14"));

    // The next work-item reads what this one has already changed.
    clickRow(groupTable(), groupTable()->model()->index(2, 0));
    EXPECT_EQ(where(), "prefix_sum.cl:13 of 2");
    EXPECT_EQ(after({"F10"}), "prefix_sum.cl:14 of 2");
    EXPECT_TRUE(groupHas("sums[item - gap]", "- 3 4 8 9 14 23 25"));
    EXPECT_TRUE(says("About this step", "Data race: work-item (1,0,0) writes sums[1] at line 15"));
    clickWriterOf("sums[1]");
    EXPECT_EQ(where(), "prefix_sum.cl:15 of 1");
    EXPECT_TRUE(says("About this step", "no barrier"));

    putCursor(15, 9);
    type("barrier(CLK_LOCAL_MEM_FENCE);\n");
    EXPECT_EQ(after({"Ctrl+Shift+F5"}), "prefix_sum.cl:16 of 1");
    trigger("debug.localMemory");
    EXPECT_TRUE(groupHas("#1, line 9", "3 1 4 1 5 9 2 6"));
    EXPECT_TRUE(groupHas("#3, line 17", "3 4 5 5 6 14 11 8"));
    EXPECT_THAT(run(), Has("result as expected"));

    trigger("debug.stop");
    EXPECT_TRUE(panel->isHidden());
    EXPECT_EQ(shell().editors.parts().size(), 1);
    EXPECT_EQ(editor().lineState(16).values, "");
}

TEST_F(DebugWindow, StepsBothWaysThroughAHeaderAndShowsValues)
{
    sandbox.write("twice.h", "int twice(int x)\n{\n    int sum = x + x;\n    return sum;\n}\n");
    open("#include \"twice.h\"\n"
         "kernel void k(global int *out)\n"
         "{\n"
         "    int sum = 0;\n"
         "    int2 pair;\n"
         "    for (int i = 0; i < 4; ++i)\n"
         "        sum += twice(i);\n"
         "    barrier(CLK_GLOBAL_MEM_FENCE);\n"
         "    pair = (int2)(sum, get_global_id(0));\n"
         "    out[get_global_id(0)] = pair.x + pair.y;\n"
         "}\n",
         R"("global": [4], "local": [2], "args": {"out": {"count": 300}})");
    EXPECT_EQ(window->findChild<ui::ValuesView *>(), nullptr) << "the start does not pay for it";
    front().breakpoints().set(editor().file(), 7, "i == 2");
    ASSERT_EQ(after({"Ctrl+Shift+F5"}), "k.cl:7 of 0");
    const QAbstractItemModelTester tester(find<QTreeView>("Variables")->model());
    EXPECT_THAT(rows("Variables"), Contains("sum | 2 | int | line 7"));
    EXPECT_THAT(rows("Variables"), Contains(Has("pair | not yet written | int2")));
    EXPECT_THAT(rows("Variables"), Contains(Has("[256…299]")));
    EXPECT_THAT(hover(7, 10), Has("sum = 2"));
    putCursor(7, 10);
    press({"Ctrl+Alt+W"});
    trigger("view.variables");
    press({"Ctrl+Alt+W"});
    type("sum * 10 + i\n");
    EXPECT_THAT(rows("Variables").first(2), ElementsAre(Has("sum | 2"), Has("sum * 10 + i | 22")));

    EXPECT_EQ(after({"F11"}), "twice.h:3 of 0");
    EXPECT_EQ(after({"F10"}), "twice.h:4 of 0");
    EXPECT_EQ(editor().lineState(3).values, "sum = 4");
    EXPECT_THAT(rows("Call stack"), ElementsAre("twice | twice.h:4", "k | k.cl:7"));
    auto *stack = find<QTreeView>("Call stack");
    clickRow(stack, stack->model()->index(1, 0));
    EXPECT_EQ(where(), "k.cl:7 of 0");
    EXPECT_THAT(rows("Variables").first(), Has("sum | 2"));
    EXPECT_EQ(after({"Ctrl+Shift+F11"}), "k.cl:7 of 0");
    EXPECT_THAT(rows("Call stack"), ElementsAre("k | k.cl:7"));

    EXPECT_EQ(after({"Ctrl+F9"}), "k.cl:8 of 0");
    press({"F10"});
    EXPECT_EQ(after({"F10"}), "k.cl:10 of 0");
    EXPECT_EQ(after({"Shift+F10"}), "k.cl:9 of 0");
    putCursor(9, 20);
    EXPECT_EQ(after({"Ctrl+F12"}), "k.cl:7 of 0");
    EXPECT_EQ(after({"Ctrl+Shift+F12"}), "k.cl:9 of 0");

    // In another group, which is recorded for that.
    press({"Ctrl+Alt+I"});
    type("3\n");
    EXPECT_EQ(where(), "k.cl:9 of 3");
    EXPECT_THAT(editor().lineState(9).values, Has("pair ← (12, 3)"));
    EXPECT_EQ(after({"Shift+F4"}), "k.cl:7 of 3");
    EXPECT_THAT(rows("Variables"), Contains(Has("i | 2")));
}

TEST_F(DebugWindow, LeadsFromAFindingAndFromANanToTheirSteps)
{
    sandbox.unregisterDriver("pocl");
    open("kernel void k(global float *out, global const float *in)\n"
         "{\n"
         "    const int i = get_global_id(0);\n"
         "    float x = in[i] - 5;\n"
         "    float ratio = x / x;\n"
         "    for (int j = 0; j < 3; ++j)\n"
         "        ratio += in[i + j];\n"
         "    out[i] = ratio;\n"
         "}\n",
         R"("global": [8], "local": [2], "args": {"out": {"count": 9}, "in": {"count": 9, "fill": "ramp"}})");
    EXPECT_THAT(run({"Shift+F5"}), Has("Debug This Finding"));
    trigger("view.problems");
    click(find<QToolButton>("Debug This Finding"));
    EXPECT_EQ(where(), "k.cl:7 of 7");
    EXPECT_THAT(rows("Variables"), Contains(Has("j | 2")));
    EXPECT_TRUE(says("About this step", "in[9]"));

    auto *buffers = window->findChild<ui::BuffersPanel *>();
    trigger("run.nextNonFinite");
    auto *nan = find<QToolButton>("Find the First NaN", buffers);
    ASSERT_TRUE(eventually([&] { return nan->isVisible(); }));
    click(nan);
    EXPECT_EQ(where(), "k.cl:5 of 5");
    EXPECT_EQ(editor().lineState(5).values, "ratio ← nan    x = 0");

    buffers->goTo(8);
    trigger("debug.originOfElement");
    arrive();
    EXPECT_THAT(shell().notices.text(), Has("No work-item writes out[8]"));
}

TEST_F(DebugWindow, TheReportLeadsFromAMismatchAndFromABarrierThatSomeMiss)
{
    open("kernel void k(global int *out)\n"
         "{\n"
         "    out[get_global_id(0)] = 1;\n"
         "    if (get_global_id(0) < 6)\n"
         "        barrier(CLK_GLOBAL_MEM_FENCE);\n"
         "}\n",
         R"("global": [8], "local": [4], "args": {"out": {"count": 8, "expect": [1, 1, 1, 2, 1, 1, 1, 1]}})");
    EXPECT_EQ(run({"Shift+F5"}).count("Debug This Finding"), 1);
    clickInReport("Who wrote out[3]?");
    EXPECT_EQ(where(), "k.cl:3 of 3");
    clickInReport("Debug This Finding");
    ASSERT_EQ(where(), "k.cl:5 of 4");
    EXPECT_TRUE(says("About this step", "2 of 4 work-items"));

    putCursor(1);
    type(" ");
    clickInReport("Debug This Finding");
    EXPECT_THAT(shell().notices.text(), Has("The source has changed"));
    editor().undo();
    trigger("debug.stop");
    clickInReport("Debug This Finding");
    EXPECT_EQ(where(), "k.cl:5 of 4");
}

TEST_F(DebugWindow, SaysWhatTheRecordLacksAndWhereTheDeviceDiffers)
{
    KILN_REQUIRE_DRIVER("pocl");
    open("kernel void k(global int *turn, global int *out)\n"
         "{\n"
         "    const int ticket = atomic_inc(turn);\n"
         "#ifdef POCL_DEVICE_ADDRESS_BITS\n"
         "    out[get_global_id(0)] = 1;\n"
         "#else\n"
         "    out[get_global_id(0)] = 2;\n"
         "#endif\n"
         "}\n",
         R"("global": [4], "local": [1], "offset": [10], "args": {"turn": {"count": 1}, "out": {"count": 14}})");
    putCursor(7);
    ASSERT_EQ(after({"Ctrl+F10"}), "k.cl:7 of 10");
    EXPECT_EQ(after({"Ctrl+F10"}), "k.cl:7 of 10");
    EXPECT_TRUE(says("About this step", "does not run that line after this step"));
    EXPECT_EQ(after({"Shift+F4"}), "k.cl:3 of 10");
    EXPECT_THAT(textOf("About the record"), Has("unoptimised"));
    EXPECT_THAT(textOf("About the record"), Not(Has("PoCL")));
    find<QSpinBox>("Global id of the work-item, dimension 0")->setValue(13);
    EXPECT_EQ(where(), "k.cl:3 of 13");
    EXPECT_THAT(editor().lineState(3).values, Has("ticket ← 0"));
    EXPECT_THAT(textOf("About the record"), Has("Run the Earlier Groups Too"));
    trigger("debug.withEarlierGroups");
    EXPECT_EQ(where(), "k.cl:3 of 13");
    EXPECT_THAT(editor().lineState(3).values, Has("ticket ← 3"));

    run();
    EXPECT_TRUE(says("About the record", "PoCL"));
    ui::Launches &launches = shell().program().launches();
    Launch smaller = launches.chosen();
    smaller.global = QJsonArray{2};
    launches.setChosen(smaller);
    EXPECT_TRUE(says("About the record", "the launch or the options have changed"));

    // Each program has its own.
    sandbox.write("other.cl", "kernel void other() { oops; }");
    waitFor(shell().files.open({sandbox.path("other.cl")}));
    EXPECT_TRUE(find<QDockWidget>("variables")->isHidden());
    EXPECT_THAT(after({"Ctrl+Shift+F5"}), Has("does not build on Oclgrind"));
    waitFor(shell().editors.showProgram(*shell().workspace.programs().first()));
    EXPECT_FALSE(find<QDockWidget>("variables")->isHidden());
    EXPECT_EQ(where(), "k.cl:3 of 13");
    EXPECT_EQ(after({"Ctrl+Shift+F5"}), "k.cl:3 of 10");
}

TEST_F(DebugWindow, ASmallScreenShowsTheLineAndTheGroupWhole)
{
    open("kernel void k(global float2 *out, int a, int b, int c)\n"
         "{\n"
         "    const int i = get_global_id(0);\n"
         "    out[i] = (float2)(a, b) / (c + i);\n"
         "    if (i > 0)\n"
         "        out[i] = 0;\n"
         "}\n",
         R"("global": [4], "local": [4], "args": {"out": {"count": 4}, "a": 1, "b": 2, "c": 7})");
    putCursor(4);
    ASSERT_EQ(after({"Ctrl+F10"}), "k.cl:4 of 0");
    const auto *line = find<QTreeView>("This line");
    ASSERT_EQ(line->model()->rowCount(), 5);
    EXPECT_TRUE(
        eventually([&] { return line->viewport()->rect().contains(line->visualRect(line->model()->index(4, 0))); }));
    const QModelIndex written = line->model()->index(0, ui::ValuesModel::ValueColumn);
    EXPECT_GT(line->visualRect(written).width(), line->fontMetrics().horizontalAdvance(written.data().toString()));

    const int width = editor().width();
    press({"Ctrl+Alt+G"});
    ASSERT_TRUE(groupHas("i", "0 1 2 3"));
    EXPECT_TRUE(eventually([&] { return editor().width() == width; }));
    EXPECT_TRUE(editor().hasFocus());
    const auto *group = window->findChild<ui::GroupPanel *>();
    const auto *statistics = find<QLabel>("Statistics", group);
    const auto *whoWrote = find<QToolButton>("Who Wrote This?", group);
    EXPECT_THAT(statistics->text(), testing::AllOf(Has("out[i]:"), Has("mean")));
    EXPECT_TRUE(whoWrote->isVisible());
    clickRow(groupTable(), groupTable()->model()->index(0, 0));
    EXPECT_THAT(statistics->text(), Has("The line that each runs next"));
    EXPECT_FALSE(whoWrote->isVisible());
    clickRow(groupTable(), groupTable()->model()->index(0, 3));
    EXPECT_THAT(statistics->text(), Has("i:   min 0   max 3"));

    // Where they part, that is what there is to see.
    EXPECT_EQ(after({"F10"}), "k.cl:5 of 0");
    trigger("debug.acrossGroup");
    EXPECT_TRUE(eventually([&] { return statistics->text().contains("The line that each runs next"); }));

    putCursor(1);
    type("x");
    EXPECT_TRUE(says("About the record", "Out of date"));
    press({"Ctrl+Z"});
    EXPECT_THAT(textOf("About the record"), Not(Has("Out of date")));

    press({"Ctrl+Alt+I"});
    QStringList stops;
    while (stops.size() < 10 && !stops.contains("Call stack")) {
        press({"Tab"});
        stops << QApplication::focusWidget()->accessibleName();
    }
    stops.removeAll(QString()); // the remarks
    EXPECT_THAT(stops, ElementsAre("Step of the work-item", "This line", "Variables", "New watch", "Call stack"));
    trigger("debug.stop");
    EXPECT_TRUE(editor().hasFocus());
    EXPECT_TRUE(eventually([&] { return !find<QDockWidget>("options")->visibleRegion().isEmpty(); }));
}

TEST_F(DebugWindow, LeadsFromAFindingOfTheProfile)
{
    sandbox.unregisterDriver("pocl");
    open("kernel void k(global int *out)\n"
         "{\n"
         "    const int i = get_global_id(0);\n"
         "    out[i] = 1;\n"
         "}\n",
         R"("global": [4], "local": [2], "args": {"out": {"count": 3}})");
    trigger("profile.profile");
    ASSERT_TRUE(says("About the profile", "Debug This Finding"));
    emit find<QLabel>("About the profile")->linkActivated("finding");
    EXPECT_EQ(where(), "k.cl:4 of 3");
    trigger("debug.stop");
    trigger("view.problems");
    click(find<QToolButton>("Debug This Finding"));
    EXPECT_EQ(where(), "k.cl:4 of 3");

    // The profile takes back its own findings, and not those of a later check.
    const ui::ProblemList &problems = shell().program().problems();
    trigger("profile.close");
    EXPECT_TRUE(eventually([&] { return problems.problems().isEmpty(); }));
    trigger("profile.profile");
    settle();
    run({"Shift+F5"});
    trigger("profile.close");
    ASSERT_TRUE(eventually([&] { return problems.isSettled(); }));
    EXPECT_FALSE(problems.problems().isEmpty());
}

TEST_F(DebugWindow, ALongSearchShowsItsProgressAndIsCancelled)
{
    open("kernel void k(global float *out) { for (int i = 0; i < 1000; ++i) out[0] += 1; }",
         R"("global": [1000000], "local": [1], "args": {"out": {"count": 1}})");
    trigger("debug.originOfNan");
    ASSERT_TRUE(eventually([&] {
        return std::ranges::any_of(shell().activities.all(),
                                   [](const ui::Activity *each) { return each->text().contains("of 1000000"); });
    }));
    press({"Ctrl+."});
    arrive();
    EXPECT_FALSE(debugging().isActive());
    EXPECT_EQ(shell().notices.text(), "");
}

TEST_F(DebugWindow, SaysWhatToInstallWithoutOclgrind)
{
    sandbox.unregisterDriver("oclgrind");
    sandbox.setVariable("KILN_OCLGRIND", "");
    open("kernel void k() {}", R"("global": [1])");
    EXPECT_THAT(after({"Ctrl+Shift+F5"}), Has("Install the package oclgrind"));
}

} // namespace
} // namespace kiln::test
