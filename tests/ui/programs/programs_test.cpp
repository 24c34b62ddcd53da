#include "tests/core/run/run_fixture.h"
#include "tests/support/program.h"
#include "tests/ui/window_fixture.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeView>

namespace kiln::test {
namespace {

using testing::ElementsAre;

class Programs : public WindowFixture {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        sandbox.unregisterDriver("pocl");
        for (const QString name : {"scan", "blur", "scale"})
            sandbox.write(name + ".cl",
                          "kernel void " + name.toUtf8() + "(global int *out) { if (!get_global_id(0)) *out = V; }");
        writeProject(3);
    }

    void writeProject(int value) const
    {
        sandbox.write("p.kiln.json", QString(R"({"format": 1, "sources": ["scale.cl"],
            "optionSets": [{"name": "none"}, {"name": "good", "options": "-DV=%1"}],
            "launches": [{"name": "first", "global": 0}, {"name": "own", "global": 1, "args": {"out": {"count": 1}}}]})")
                                         .arg(value)
                                         .toUtf8());
    }

    void open(const QString &name) const { waitFor(shell().files.open({sandbox.path(name)})); }

    void clickTab(const QString &name) const
    {
        QTabBar *bar = shell().editors.parts().first()->tabBar();
        const int index = shell().editors.parts().first()->indexOf(
            shell().editors.pageOf(shell().workspace.documents().find(sandbox.path(name))));
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).topLeft() + QPoint(12, 12));
    }

    void choose(const QString &list, const QString &item) const
    {
        auto *box = find<QComboBox>(list);
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(box->findText(item), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    }

    QString toolBar() const
    {
        QStringList texts;
        for (const char *list : {"program.choose", "launch.choose", "options.choose"})
            texts << find<QComboBox>(list)->currentText();
        return texts.join(" | ");
    }

    /// The first number that the last run left.
    QString result() const { return numbersIn(shell().program().runs().results().value(0), "out").section(' ', 0, 0); }
    QString report() const { return find<QTextBrowser>("Report of the run")->toPlainText(); }

    QString run() const
    {
        trigger("run.run");
        settle();
        return result();
    }

    QString compared() const
    {
        const RunResult last = shell().program().comparison().job->matrix().cells.last().run;
        return last.kernel + '=' + numbersIn(last, "out").section(' ', 0, 0);
    }

    QString compare() const
    {
        trigger("compare.compare");
        settle();
        return compared();
    }

    void git(const QStringList &arguments) const
    {
        const QStringList identity{"-c", "user.name=test", "-c", "user.email=test@localhost"};
        ASSERT_EQ(runProgram("git", identity + arguments, sandbox.path()).exitCode, 0);
    }

    void expectThreeSetUps()
    {
        for (const auto &[tab, shown, kernel, value] :
             {std::tuple("scan.cl", "scan.cl | scan | default", "scan=", "1"),
              std::tuple("blur.cl", "blur.cl | blur | two", "blur=", "2"),
              std::tuple("scale.cl", "p.kiln.json | own | good", "scale=", "3")}) {
            clickTab(tab);
            EXPECT_EQ(run(), value);
            EXPECT_EQ(toolBar(), shown);
            EXPECT_EQ(compare(), QString(kernel) + value);
        }
    }
};

TEST_F(Programs, ThreeKeepTheirOwnSetUpsThroughARestartAndACheckout)
{
    git({"init", "-q", "-b", "main"});
    git({"add", "."});
    git({"commit", "-qm", "all"});
    git({"checkout", "-qb", "other"});
    git({"rm", "-q", "p.kiln.json", "scale.cl", "blur.cl"});
    git({"commit", "-qm", "fewer"});
    git({"checkout", "-q", "main"});

    start({"scan.cl"});
    shell().program().setOptionSet({"default", "-DV=1"});
    open("blur.cl");
    EXPECT_EQ(shell().program().optionSet(), defaultOptionSet()) << "nothing carries over";
    shell().program().addOptionSet({"two", "-DV=2"});
    open("p.kiln.json");
    choose("launch.choose", "own");
    choose("options.choose", "good");
    expectThreeSetUps();

    clickTab("scan.cl");
    EXPECT_EQ(result(), "1");
    EXPECT_THAT(report(), Has("Kernel scan of scan.cl"));
    EXPECT_EQ(find<QTableView>("Matrix")->model()->columnCount(), 1);
    choose("program.choose", "blur.cl");
    ASSERT_TRUE(eventually([&] { return editor().file().path() == sandbox.path("blur.cl"); }));
    EXPECT_EQ(find<QTableView>("Matrix")->model()->columnCount(), 2);

    git({"checkout", "-q", "other"});
    ASSERT_TRUE(eventually([&] { return editor().file().disk() == ui::OpenFile::Disk::Gone; }));
    git({"checkout", "-q", "main"});
    ASSERT_TRUE(
        eventually([&] { return std::ranges::none_of(shell().workspace.openFiles(), &ui::OpenFile::isUnsaved); }));
    expectThreeSetUps();

    window->close();
    start();
    expectThreeSetUps();
}

TEST_F(Programs, ALoneFileOpenedLaterHasItsSetUpAndKeepsIt)
{
    start({"scan.cl"});
    shell().program().setOptionSet({"default", "-DV=7"});
    run();
    window->close();
    start({"blur.cl"});
    open("scan.cl");
    EXPECT_EQ(toolBar(), "scan.cl | scan | default");
    trigger("file.close");
    ASSERT_TRUE(eventually([&] { return toolBar() == "blur.cl |  | default"; }));
    window->close();
    start({"scan.cl"});
    EXPECT_EQ(toolBar(), "scan.cl | scan | default");
    EXPECT_EQ(run(), "7");
}

TEST_F(Programs, AJobEndsInItsOwnProgramAndOnlyItsOwnTextOutdatesIt)
{
    start({"scan.cl"});
    shell().program().setOptionSet({"default", "-DV=1"});
    open("blur.cl");
    clickTab("scan.cl");
    trigger("run.run");
    clickTab("blur.cl");
    settle();
    EXPECT_EQ(toolBar(), "blur.cl |  | default");
    EXPECT_THAT(shell().program().builds().results(), testing::IsEmpty());
    editor().insertPlainText(" ");

    clickTab("scan.cl");
    EXPECT_EQ(result(), "1");
    EXPECT_THAT(report(), testing::Not(Has("Out of date")));
    editor().insertPlainText(" ");
    EXPECT_THAT(report(), Has("Out of date"));
    editor().undo();
    EXPECT_THAT(report(), testing::Not(Has("Out of date")));
}

TEST_F(Programs, OneThatIsClosedInMidJobTakesItsJobsAlong)
{
    sandbox.write("endless.cl", "kernel void k(volatile global int *p) { while (!*p) {} }");
    start({"scan.cl"});
    open("endless.cl");
    trigger("run.run");
    ASSERT_TRUE(eventually([&] { return toolBar().contains("| k |"); }));
    trigger("compare.compare");
    ASSERT_TRUE(eventually([&] { return shell().program().comparison().job != nullptr; }));
    waitFor(shell().files.closeProgram());
    settle();
    EXPECT_EQ(toolBar(), "scan.cl |  | default");
    EXPECT_EQ(shell().workspace.documents().all().size(), 1);
}

TEST_F(Programs, AHeaderStaysWithTheProgramThatLedToIt)
{
    start({"scan.cl"});
    waitFor(shell().editors.goTo({sandbox.write("part.cl", "")}));
    open("blur.cl");
    clickTab("part.cl");
    EXPECT_THAT(toolBar(), Has("scan.cl |"));
    window->close();
    start();
    EXPECT_EQ(editor().file().path(), sandbox.path("part.cl"));
    EXPECT_THAT(toolBar(), Has("scan.cl |"));
    EXPECT_EQ(shell().workspace.programs().size(), 2);
}

TEST_F(Programs, NeitherAHalfTypedCellNorAnUndoReachesAnother)
{
    start({"scan.cl"});
    open("blur.cl");
    click(find<QPlainTextEdit>("Build options"));
    type("x");
    press({"Backspace"});
    clickTab("scan.cl");
    find<QPlainTextEdit>("Build options")->undo();
    EXPECT_EQ(shell().program().optionSet(), defaultOptionSet());

    auto *macros = find<QTableView>("Macros");
    clickRow(macros, macros->model()->index(0, 0));
    type("TYPED");
    shell().editors.enter(shell().editors.tabs().at(1));
    editor().setFocus();
    settle();
    EXPECT_EQ(shell().program().optionSet(), defaultOptionSet());
    EXPECT_THAT(shell().workspace.find(sandbox.path("scan.cl"))->optionSet().options, Has("-D TYPED"));
}

TEST_F(Programs, ASetUpThatAnotherWindowStoredMeanwhileIsKept)
{
    start({"scan.cl"});
    Project theirs = shell().program().project();
    theirs.optionSets[0].options = "-DTHEIRS";
    ui::storeSetUp(Preferences().store(), sandbox.path("scan.cl"), {theirs});
    shell().program().setOptionSet({"default", "-DMINE"});
    ASSERT_TRUE(eventually([&] { return shell().notices.text().contains("are kept as"); }));
    EXPECT_THAT(sandbox.read(shell().notices.text().section("kept as ", 1).chopped(1)), Has("-DTHEIRS"));
}

TEST_F(Programs, LinkedSourcesComeBackWithTheFirstButOneNeverSavedDoesNot)
{
    start({"scan.cl", "blur.cl"});
    trigger("project.newSource");
    onQuestion("Discard");
    window->close();
    ASSERT_TRUE(eventually([&] { return !window->isVisible(); }));
    start({"scan.cl"});
    EXPECT_THAT(shell().program().project().sources, ElementsAre(sandbox.path("scan.cl"), sandbox.path("blur.cl")));
}

TEST_F(Programs, AHeaderWithNoTabOutdatesAResultToo)
{
    sandbox.write("scan.cl", "#include \"v.h\"\n" + sandbox.read("scan.cl"));
    QByteArray header = "#define V 1";
    sandbox.write("v.h", header);
    start({"scan.cl"});
    EXPECT_EQ(run(), "1");
    EXPECT_THAT(report(), testing::Not(Has("Out of date")));
    EXPECT_TRUE(eventually([&] {
        sandbox.write("v.h", header += '0');
        return report().contains("Out of date");
    }));
}

TEST_F(Programs, ALaunchThatRunHasMadeDoesNotHoldUpAReload)
{
    sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["scale.cl"], "optionSets": [{"options": "-DV=9"}]})");
    start({"p.kiln.json"});
    EXPECT_EQ(run(), "9");
    writeProject(3);
    EXPECT_TRUE(eventually([&] { return shell().program().launches().names().contains("own"); }));
}

TEST_F(Programs, DroppedSourcesAreSeparateUntilTheUserLinksThem)
{
    start();
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(sandbox.path("scan.cl")), QUrl::fromLocalFile(sandbox.path("blur.cl"))});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.get(), &enter);
    QCoreApplication::sendEvent(window.get(), &drop);
    ASSERT_TRUE(eventually([&] { return shell().notices.text().contains("a program of its own"); }));
    EXPECT_EQ(shell().workspace.programs().size(), 2);
    click(find<QPushButton>("Link Them into One"));
    EXPECT_EQ(shell().workspace.programs().size(), 1);
    EXPECT_THAT(shell().program().project().sources, ElementsAre(sandbox.path("scan.cl"), sandbox.path("blur.cl")));
}

TEST_F(Programs, AFindingOutlivesTheFixOfAnotherAndSaysThatItIsOutOfDate)
{
    sandbox.write(
        "k.cl",
        "kernel void k(global int *a) {\nif (!get_global_id(0)) a[-1] = 1;\nif (!get_global_id(0)) a[5000] = 2; }");
    start({"k.cl"});
    trigger("run.check");
    settle();
    editor().insertPlainText("\n");
    build();
    const QStringList rows = rowsOf(find<QTreeView>("Problems")).filter("Oclgrind, out of date");
    EXPECT_EQ(rows.size(), 2);
    ASSERT_EQ(editor().file().marks().size(), 2);
    EXPECT_EQ(editor().file().marks().last().cursor.blockNumber(), 3) << "its mark has moved with the text";

    editor().undo();
    build();
    EXPECT_EQ(rowsOf(find<QTreeView>("Problems")).filter("Invalid write").size(), 2);
    EXPECT_THAT(rowsOf(find<QTreeView>("Problems")).filter("out of date"), testing::IsEmpty());
    ASSERT_EQ(editor().file().marks().size(), 2);
    EXPECT_EQ(editor().file().marks().last().cursor.blockNumber(), 2);
}

} // namespace
} // namespace kiln::test
