#include "tests/ui/window_fixture.h"
#include "ui/profile/profile_margin.h"
#include "ui/widgets/item_view.h"

#include <QAbstractItemModelTester>
#include <QLabel>

namespace kiln::test {
namespace {

class ProfileWindow : public WindowFixture {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        sandbox.unregisterDriver("pocl");
        sandbox.write("k.cl",
                      "kernel void k(global float *a) {\n    int i = get_global_id(0);\n    a[i * 8] = 1;\n}\n");
        sandbox.write("k.kiln.json", R"({"format": 1, "sources": ["k.cl"], "launches": [{"name": "wide", "kernel": "k",
            "global": [64], "local": [32], "args": {"a": {"count": 512}}}]})");
    }

    void profile() const
    {
        trigger("profile.profile");
        settle();
    }

    const ui::ProfileMargin *margin() const { return editor().findChild<ui::ProfileMargin *>(); }
    QString marginAt(int line) const
    {
        return margin()->textAt(margin()->sizeHint().height() + editor().visibleLines().at(line - 1).rect.center().y());
    }
    QString summary() const { return find<QLabel>("About the profile")->text(); }
};

TEST_F(ProfileWindow, ShowsTheWorstLineFollowsEditsAndGoesAway)
{
    start({"k.kiln.json"});
    auto *list = find<ui::ItemView>("Profiled lines");
    const QAbstractItemModelTester tester(list->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    const QRect plainText = editor().viewport()->geometry();
    EXPECT_FALSE(list->isVisible());
    profile();
    ASSERT_TRUE(eventually([&] { return list->isVisible() && margin(); }));
    EXPECT_THAT(rowsOf(list).value(0), testing::AllOf(Has("k.cl:3"), Has("13%")));
    EXPECT_THAT(rowsOf(list).value(1), Has("32 bytes apart"));
    EXPECT_THAT(summary(), testing::AllOf(Has("All 2 work-groups ran"), Has("not times")));
    EXPECT_THAT(marginAt(3), testing::AllOf(Has("Runs: 64"), Has("Coalesced: 13%")));

    editor().setFocus();
    editor().goTo(0);
    type("\n");
    EXPECT_THAT(summary(), Has("Out of date"));
    EXPECT_THAT(marginAt(4), testing::AllOf(Has("Out of date"), Has("Coalesced: 13%")));
    clickRow(list, list->model()->index(0, 0));
    EXPECT_TRUE(eventually([&] { return cursorPlace().line == 4; }));
    press({"End"});
    type(" a[0] = 2;");
    EXPECT_EQ(marginAt(4), "") << "the figures are of another text";

    profile();
    EXPECT_TRUE(eventually([&] { return !summary().contains("Out of date"); }));
    EXPECT_THAT(rowsOf(list).value(0), Has("k.cl:4"));

    trigger("profile.close");
    EXPECT_FALSE(list->isVisible());
    EXPECT_EQ(margin(), nullptr);
    EXPECT_EQ(editor().viewport()->geometry().topLeft(), plainText.topLeft());
}

TEST_F(ProfileWindow, IsCurrentAgainAfterAnUndo)
{
    sandbox.write("k.cl", "\xEF\xBB\xBFkernel void k(global float *a) {\r\n    int i = get_global_id(0);\r\n"
                          "    a[i * 8] = 1;\r\n}\r\n");
    start({"k.kiln.json"});
    profile();
    ASSERT_TRUE(eventually([&] { return margin(); }));
    editor().setFocus();
    editor().goTo(editor().file().positionOf(3, 1));
    press({"Shift+Down"});
    press({"Del"});
    EXPECT_THAT(summary(), Has("Out of date"));
    EXPECT_EQ(marginAt(3), "");
    press({"Ctrl+Z"});
    EXPECT_THAT(summary(), testing::Not(Has("Out of date")));
    EXPECT_TRUE(marginAt(3).startsWith("Runs: 64"));
}

TEST_F(ProfileWindow, BringsTheFiguresIntoViewAndLeavesRoomForTheCode)
{
    sandbox.write("k.cl",
                  QByteArray(200, '\n') + "kernel void k(global float *a) {\n    a[get_global_id(0) * 8] = 1;\n}\n");
    start({"k.kiln.json"});
    trigger("profile.lanes64");
    ASSERT_TRUE(eventually([&] { return cursorPlace().line == 202; }));
    EXPECT_EQ(shell().preferences.store().value("profile/lanes"), 64);
    EXPECT_THAT(summary(), testing::AllOf(Has("Notes (2)"), testing::Not(Has("no multiple of 64"))));
    emit find<QLabel>("About the profile")->linkActivated("notes");
    EXPECT_THAT(summary(), Has("no multiple of 64"));

    const int whole = margin()->width();
    trigger("view.splitRight");
    EXPECT_TRUE(eventually([&] { return margin() && margin()->width() <= editor().width() * 2 / 5; }));
    EXPECT_LT(margin()->width(), whole);
}

TEST_F(ProfileWindow, SaysWhyThereIsNoProfile)
{
    sandbox.write("k.cl", "kernel void k(global float *a) {\n    a[0] = missing;\n}\n");
    start({"k.kiln.json"});
    profile();
    EXPECT_TRUE(eventually([&] { return summary().contains("undeclared identifier"); }));
    EXPECT_THAT(summary(), Has("k.cl:2"));
    EXPECT_EQ(margin(), nullptr);
}

} // namespace
} // namespace kiln::test
