#include "tests/ui/window_fixture.h"
#include "ui/buffers/buffer_viewer.h"
#include "ui/compare/matrix_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeView>

namespace kiln::test {
namespace {

class CompareWindow : public WindowFixture {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("pocl");
        KILN_REQUIRE_DRIVER("oclgrind");
        sandbox.write("k.cl", "kernel void k(global float *out) { out[get_global_id(0)] = V; }");
        sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"],
            "optionSets": [{"name": "one", "options": "-DV=1"}, {"name": "<b>two", "options": "-w -DV=2"}],
            "launches": [{"name": "fill", "global": [4], "args": {"out": {"count": 4}}}]})");
        start({"p.kiln.json"});
    }

    void compareOnOclgrind()
    {
        tick("Oclgrind");
        tick("PoCL");
        QTest::keyClick(find<QComboBox>("Rows"), Qt::Key_Down);
        settle();
    }

    QTableView *matrix() const { return find<QTableView>("Matrix"); }
    QString cellText(int column) const { return matrix()->model()->index(0, column).data().toString(); }
};

TEST_F(CompareWindow, OpensTheCellThatDiffersAndAdoptsIt)
{
    const QAbstractItemModelTester tester(matrix()->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    compareOnOclgrind();
    EXPECT_THAT(cellText(0), Has("Reference"));
    EXPECT_THAT(cellText(1), Has("4 mismatches"));
    EXPECT_THAT(find<QTextBrowser>("Cell summary")->toPlainText(), testing::AllOf(Has("<b>two"), Has("Cause: -DV=2")));
    auto *details = find<QTabWidget>("Cell details");
    const auto *viewer = details->findChild<ui::BufferViewer *>();
    EXPECT_TRUE(eventually([&] { return viewer->current() && viewer->current()->hasReference(); }));

    details->setCurrentIndex(3);
    EXPECT_TRUE(eventually([&] { return find<QTreeView>("Generated code")->model()->rowCount() > 0; }));
    EXPECT_THAT(rowsOf(find<QTreeView>("Generated code")).join('\n'),
                testing::AnyOf(Has("+   store float 2.0"), Has("needs llvm-link")));

    click(find<QToolButton>("Make Reference"));
    EXPECT_TRUE(eventually([&] { return cellText(0).contains("Different"); }));
    click(find<QToolButton>("Use These Options"));
    EXPECT_EQ(shell().program().optionSet().name, "<b>two");

    onFileDialog(sandbox.path("report.html"));
    trigger("compare.export");
    ASSERT_TRUE(eventually([&] { return QFileInfo::exists(sandbox.path("report.html")); }));
    EXPECT_THAT(sandbox.read("report.html"), Has("&lt;b&gt;two"));
}

TEST_F(CompareWindow, MakesColumnsAndSurvivesARestartAndACancel)
{
    compareOnOclgrind();
    QTest::keyClick(find<QComboBox>("Columns"), Qt::Key_End);
    trigger("compare.compare");
    settle();
    EXPECT_THAT(cellText(1), Has("Identical"));
    clickRow(matrix(), matrix()->model()->index(0, 1));
    trigger("compare.adopt");
    EXPECT_EQ(shell().program().optionSet().options, "-DV=1 -cl-opt-disable");

    const QPointer<Comparison> former = shell().program().comparison().job.get();
    trigger("compare.compare");
    ASSERT_TRUE(eventually([&] { return former.isNull(); }));
    trigger("build.cancel");
    settle();
    EXPECT_THAT(cellText(1), Has("Cancelled"));
    trigger("compare.compare");
}

TEST_F(CompareWindow, TunesWhatIsTypedAndSavesTheBest)
{
    auto *trials = find<QTreeView>("Trials");
    const QAbstractItemModelTester tester(trials->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    trigger("view.tune");
    click(find<QLineEdit>("Macro values"));
    type("V=5,");
    ASSERT_TRUE(waitFor(shell().saves.saveCurrent()));
    type("6");
    EXPECT_EQ(find<QLineEdit>("Macro values")->text(), "V=5,6") << "a save leaves the field alone";
    click(find<QLineEdit>("Work-group sizes"));
    type("2; 3");
    click(find<QPushButton>("startTuning"));
    settle();
    EXPECT_THAT(find<QLabel>("Outcome of the tuning")->text(), Has("Best: V=5, local 2"));
    EXPECT_THAT(rowsOf(trials), testing::ElementsAre(Has("★"), Has("skipped"), Has("wrong"), Has("skipped")));

    click(find<QToolButton>("Save Trial as Option Set"));
    EXPECT_THAT(shell().program().optionSet().options, Has("V=5"));
    EXPECT_EQ(shell().program().project().launches[0].local, QJsonValue(QJsonArray{2}));
}

} // namespace
} // namespace kiln::test
