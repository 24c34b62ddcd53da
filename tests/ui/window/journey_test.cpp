#include "core/base/files.h"
#include "core/base/system.h"
#include "tests/ui/window_fixture.h"
#include "ui/devices/devices_model.h"
#include "ui/problems/problems_model.h"
#include "ui/project/project_model.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QStatusBar>

namespace kiln::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using Journey = WindowFixture;

/// Doubles its work 40 times in the preprocessor, so no driver ever finishes it.
QByteArray endlessToCompile()
{
    QByteArray text = "#define M0\n";
    for (int level = 1; level <= 40; ++level)
        text += QString("#define M%1 M%2 M%2\n").arg(level).arg(level - 1).toUtf8();
    return text + "M40\n";
}

TEST_F(Journey, OpenTickEmbedBuildClickTheErrorAndSeeTheArguments)
{
    KILN_REQUIRE_DRIVER("oclgrind");
    sandbox.write(
        "内核 1.cl",
        "#include <tone.h>\nkernel void tone(global float *out, uint count)\n{\n\t/* 中文 */ out[0] = gian;\n}\n");
    sandbox.write("elsewhere/tone.h", "#define gain 2.0f\n");
    start();
    onFileDialog(sandbox.path("内核 1.cl"));
    press({"Ctrl+O"});
    ASSERT_TRUE(eventually([&] { return window->windowTitle().startsWith("内核 1.cl"); }));

    tick("Oclgrind");
    click(find<QCheckBox>("-cl-mad-enable"));
    onFileDialog(sandbox.path("elsewhere/tone.h"));
    trigger("project.addHeader");
    build();

    auto *problems = find<QAbstractItemView>("Problems");
    ASSERT_THAT(rowsOf(problems), ElementsAre(testing::AllOf(Has("undeclared identifier 'gian'"), Has("内核 1.cl:4:"),
                                                             Has("PoCL"), Has("Oclgrind"))));
    clickRow(problems, problems->model()->index(0, 0));
    ASSERT_TRUE(eventually([&] { return editor().hasFocus() && cursorPlace().line == 4; }));
    press({"Ctrl+Shift+Right"});
    ASSERT_EQ(editor().textCursor().selectedText(), "gian");

    type("gain");
    build();
    EXPECT_THAT(rowsOf(problems), testing::IsEmpty());
    EXPECT_EQ(shell().program().builds().results().value(1).options, "-cl-kernel-arg-info -cl-mad-enable");
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Kernels")).join('\n'),
                testing::AllOf(Has("tone"), Has("float*"), Has("out"), Has("count")));
    EXPECT_THAT(sandbox.read("内核 1.cl"), Has("gian")) << "the unsaved edit is what was built";
}

TEST_F(Journey, AWorkerKilledInMidBuildIsAResultAndTheNextBuildWorks)
{
    sandbox.write("k.cl", endlessToCompile());
    start({"k.cl"});
    press({"Ctrl+B"});
    WorkerPool &pool = shell().workspace.catalog().localPool();
    ASSERT_TRUE(eventually([&] {
        if (shell().program().builds().isBuilding())
            std::ranges::for_each(pool.processIds(), system::killGroup);
        return !shell().program().problems().problems().isEmpty();
    }));
    EXPECT_THAT(find<QLabel>("buildStatus")->text(), Has("the driver crashed"));

    press({"Ctrl+A"});
    type("kernel void k(int n) {}");
    build();
    EXPECT_THAT(shell().program().builds().results(), ElementsAre(Succeeded()));
}

TEST_F(Journey, CancelEndsABuild)
{
    sandbox.write("k.cl", endlessToCompile());
    start({"k.cl"});
    press({"Ctrl+B"});
    click(find<QAbstractButton>("Cancel", window->findChild<QStatusBar *>()));
    EXPECT_TRUE(eventually([&] { return find<QLabel>("buildStatus")->text() == "PoCL: cancelled"; }));
    EXPECT_TRUE(eventually([&] { return shell().activities.all().isEmpty(); }));
}

TEST_F(Journey, AnExampleOpensFromTheStartPageAndF8FindsItsError)
{
    start();
    click(find<QPushButton>("Find the error"));
    ASSERT_TRUE(eventually([&] { return window->windowTitle().startsWith("saxpy.cl"); }));
    build();
    press({"Return"}); // the mark follows its line
    press({"F8"});
    EXPECT_TRUE(eventually([&] { return cursorPlace().line == 6 && cursorPlace().column == 13; }));
}

TEST_F(Journey, AMissingHeaderCanBeEmbeddedAndTheLogLeadsIntoIt)
{
    sandbox.write("k.cl", "#include <lib/x.h>\n");
    const QString header = sandbox.write("other/y.h", "\n#warning look here\n");
    start({"k.cl"});
    build();
    onFileDialog(header);
    click(find<QPushButton>("Embed lib/x.h…"));
    auto *log = find<QAbstractItemView>("Log");
    const auto warningRows = [&] {
        return log->model()->match(log->model()->index(0, 0), Qt::DisplayRole, "look here", 1, Qt::MatchContains);
    };
    ASSERT_TRUE(eventually([&] { return !warningRows().isEmpty(); }));

    trigger("view.log");
    clickRow(log, warningRows().first());
    EXPECT_TRUE(eventually([&] { return cursorPlace() == Place{header, 2, 2}; }));
    EXPECT_THAT(shell().program().project().sources, ElementsAre(sandbox.path("k.cl")));
}

TEST_F(Journey, AResultForOlderTextPaintsNoMarks)
{
    sandbox.write("k.cl", "mistake\n");
    start({"k.cl"});
    press({"Ctrl+B"});
    type("// ");
    ASSERT_TRUE(eventually([&] { return !shell().program().problems().problems().isEmpty(); }));
    EXPECT_TRUE(editor().file().marks().isEmpty());
}

TEST_F(Journey, ABinaryIsSavedAndBuiltAgain)
{
    sandbox.write("k.cl", "kernel void saved(global int *o) { *o = 1; }");
    start({"k.cl"});
    onFileDialog(sandbox.path("k.bin"));
    trigger("build.saveBinary");
    ASSERT_TRUE(eventually([&] { return shell().notices.text().startsWith("Saved"); }));
    EXPECT_THAT(find<QLabel>("program")->text(), testing::AllOf(Has("executable"), Has("KiB"), Has("saved")));

    start({"k.bin"});
    build();
    ASSERT_THAT(shell().program().builds().results(), ElementsAre(Succeeded()));
    EXPECT_EQ(shell().program().builds().results()[0].kernels.value(0).name, "saved");
}

TEST_F(Journey, AHundredThousandProblemsAreListedAndAThousandMarked)
{
    constexpr int count = 100'000;
    const QString path = sandbox.write("k.cl", QByteArray("x;\n").repeated(count));
    start({"k.cl"});
    QList<Diagnostic> diagnostics;
    for (int line = 1; line <= count; ++line)
        diagnostics << Diagnostic{Severity::Warning, {path, line, 1}, "unused"};
    shell().program().problems().report("test", {"test", diagnostics}, shell().program().revision());
    ASSERT_TRUE(eventually([&] { return shell().program().problems().isSettled(); }));

    EXPECT_EQ(find<QAbstractItemView>("Problems")->model()->rowCount(), count);
    EXPECT_EQ(editor().file().marks().size(), 1000);
    press({"Shift+F8"});
    EXPECT_TRUE(eventually([&] { return cursorPlace().line == count; }));
}

TEST_F(Journey, TheModelsKeepQtsRulesAndABrokenDriverIsOneRow)
{
    sandbox.registerDriver("broken", "libnothing.so");
    start();
    ui::ProblemsModel problems;
    ui::DevicesModel devices(shell().workspace, nullptr);
    ui::ProjectModel project;
    for (QAbstractItemModel *model : std::initializer_list<QAbstractItemModel *>{&problems, &devices, &project})
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
    problems.setContents({groupProblems(
        {{"k.cl", {{{.message = "m", .hint = "h"}, {"PoCL"}, {{.severity = Severity::Note, .message = "n"}}}}}}, {},
        Grouping::None)});
    project.setProject({.sources = {"/a.cl"}, .headers = {{"x.h", "/x.h"}}});

    EXPECT_EQ(problems.index(0, 0, problems.index(0, 0)).data(), "h");
    EXPECT_EQ(problems.index(1, 0, problems.index(0, 0)).data(), "n");
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Devices")),
                Contains(testing::AllOf(Has("broken"), Has("libnothing.so"))));
}

TEST_F(Journey, TheWindowsWorkersLetItGoFirst)
{
    start();
    const auto procFile = [](const QString &name) { return QString(readFile("/proc/" + name, 4096).value()); };
    const QStringList workers = procFile("thread-self/children").split(' ', Qt::SkipEmptyParts);
    ASSERT_FALSE(workers.isEmpty());
    constexpr int nicenessAfterName = 17;
    for (const QString &worker : workers)
        EXPECT_GE(
            procFile(worker + "/stat").section(')', -1).section(' ', nicenessAfterName, nicenessAfterName).toInt(), 10);
}

} // namespace
} // namespace kiln::test
