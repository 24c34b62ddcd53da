#include "tests/support/program.h"
#include "tests/ui/window_fixture.h"
#include "ui/record/record_setup.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace kiln::test {
namespace {

class RecordWindow : public WindowFixture {
public:
    void record(const QString &command)
    {
        onDialog([this, command](QDialog &dialog) {
            find<QLineEdit>("Command", &dialog)->setText(command);
            find<QLineEdit>("Start in", &dialog)->setText(sandbox.path());
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        trigger("record.record");
    }

    bool isBusy() const { return shell().actions.find("record.stop")->isEnabled(); }
    QAbstractItemView *kernels() const { return find<QAbstractItemView>("The application's kernels"); }
    QString output() const { return find<QPlainTextEdit>("The application's output")->toPlainText(); }
    QString report(const QString &name) const { return find<QTextBrowser>(name)->toPlainText(); }

    void replaceInEditor(const QString &from, const QString &to) const
    {
        QTextCursor found = editor().document()->find(from);
        ASSERT_FALSE(found.isNull());
        found.insertText(to);
    }
};

TEST_F(RecordWindow, AKernelOfARunningApplicationOpensAndItsEditGoesBack)
{
    start();
    // It stays until it is stopped, but only the first time.
    sandbox.write("app", "\"$EXAMPLE\"; printf '1%%\\r\\033[1mdone\\n'; test -e ran || { touch ran; exec sleep 600; }");
    record("EXAMPLE=" + ui::quotedWord(builtProgram("kiln-example")) + " sh app");
    const QAbstractItemModelTester tester(kernels()->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    ASSERT_TRUE(eventually([&] {
        return output().endsWith("\ndone\n") && rowsOf(kernels()).filter("| 300 |").size() == 2;
    })) << qPrintable(output());
    EXPECT_THAT(rowsOf(kernels()).first(), Has("escape | 300 |"));

    clickRow(kernels(), kernels()->model()->index(1, 0));
    ASSERT_TRUE(eventually([&] { return shell().editors.currentEditor() && cursorPlace().line > 10; }));
    EXPECT_THAT(editor().textCursor().block().text(), Has("void shade("));
    EXPECT_EQ(shell().program().launches().chosen().name, "shade");
    EXPECT_EQ(shell().program().project().path, sandbox.path("kiln-recorded/escape/escape.kiln.json"));
    ASSERT_TRUE(isBusy());
    trigger("record.stop");
    ASSERT_TRUE(eventually([&] { return !isBusy(); }));
    EXPECT_THAT(report("Projects"), Has("escape.kiln.json: escape, shade"));
    EXPECT_THAT(sandbox.read("kiln-recorded/escape/escape.kiln.json"), testing::Not(Has("sh app")));

    replaceInEditor("char *text", "char *text, int more");
    press(QKeySequence("Ctrl+Alt+R"));
    ASSERT_TRUE(eventually([&] { return shell().notices.text().contains("which now takes 3") && !isBusy(); }));
    replaceInEditor(", int more", "");
    replaceInEditor("'#'", "'@'");
    press(QKeySequence("Ctrl+Alt+R"));
    ASSERT_TRUE(eventually([&] { return output().contains("@@@@") && !isBusy(); }))
        << qPrintable(shell().notices.text());
    const QStringList cells = rowsOf(kernels()).first().split(" | ");
    EXPECT_EQ(cells.first(), "escape (edited)");
    EXPECT_THAT(cells.value(5), Has("s")); // the time before
}

TEST_F(RecordWindow, AFailedBuildLeadsToItsLineAndAProjectStartsNothingUnasked)
{
    start();
    record("./app > log");
    EXPECT_THAT(shell().notices.text(), Has("'>', but no shell runs it"));
    record("./app '<a>' 2>/dev/null");
    EXPECT_THAT(shell().notices.text(), Has("'2>/dev/null', but no shell runs it"));
    record("./absent");
    ASSERT_TRUE(eventually([&] { return report("Projects").contains("no such file"); }));

    sandbox.write("app.py", "import pyopencl as cl\n"
                            "cl.Program(cl.Context(cl.get_platforms()[0].get_devices()),"
                            " 'kernel void k() {\\n\\n  int a = \"<b>\" b; }').build()");
    record("/usr/bin/python3 app.py");
    ASSERT_TRUE(eventually([&] { return report("Projects").contains("k.cl:3:") && !isBusy(); }))
        << qPrintable(output());
    EXPECT_THAT(report("Failed Calls"), Has("clBuildProgram: CL_BUILD_PROGRAM_FAILURE (-11)"));
    auto *projects = find<QTextBrowser>("Projects");
    ASSERT_TRUE(projects->isVisible());
    projects->setFocus();
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return shell().editors.currentEditor() && cursorPlace().line == 3; }));

    sandbox.write("other.cl", "kernel void k() {}");
    waitFor(shell().files.openProject(
        sandbox.write("other.kiln.json",
                      R"({"format": 1, "sources": ["other.cl"], "recorded": {"key": "k", "application": "rm"}})")));
    QString offered;
    onDialog([&](QDialog &dialog) {
        offered = find<QLineEdit>("Command", &dialog)->text();
        dialog.reject();
    });
    trigger("record.handBack");
    EXPECT_EQ(offered, "/usr/bin/python3 app.py");
    EXPECT_FALSE(isBusy());

    record("sh -c 'echo $$; exec sleep 600'");
    ASSERT_TRUE(eventually([&] { return output().trimmed().toInt() > 0; }));
    const QString process = "/proc/" + output().trimmed();
    window.reset();
    EXPECT_FALSE(QFileInfo::exists(process));
}

TEST_F(RecordWindow, ClosingAsksFirstAndKeepsWhatWasRecorded)
{
    start();
    sandbox.write("app", "trap '' TERM; \"$EXAMPLE\"; echo done; exec sleep 600");
    record("EXAMPLE=" + ui::quotedWord(builtProgram("kiln-example")) + " sh app");
    ASSERT_TRUE(eventually([&] { return output().endsWith("\ndone\n"); })) << qPrintable(output());
    onQuestion("Cancel");
    EXPECT_FALSE(window->close());

    onQuestion("Stop and Close");
    EXPECT_FALSE(window->close());
    const auto saysHowToKill = [](const QLabel *label) { return label->text().contains("again to kill it"); };
    EXPECT_TRUE(std::ranges::any_of(window->findChildren<QLabel *>(), saysHowToKill));
    trigger("record.stop");
    ASSERT_TRUE(eventually([&] { return !window->isVisible(); }));
    EXPECT_THAT(sandbox.read("kiln-recorded/escape/escape.kiln.json"), Has(R"("kernel": "shade")"));
}

TEST_F(RecordWindow, EnterOpensTheCostliestKernelAndAFailedCallLeadsToItsOwn)
{
    start();
    sandbox.write("app.py",
                  "import pyopencl as cl, numpy\n"
                  "context = cl.Context(cl.get_platforms()[0].get_devices())\n"
                  "program = cl.Program(context, '\\nkernel void good() {}\\nkernel void bad(int a) {}').build()\n"
                  "program.good(cl.CommandQueue(context), (1,), None).wait()\n"
                  "program.bad.set_arg(0, numpy.int8(1))");
    record("/usr/bin/python3 app.py");
    ASSERT_TRUE(eventually([&] { return report("Projects").contains("good") && !isBusy(); })) << qPrintable(output());
    kernels()->setFocus();
    press(Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return shell().editors.currentEditor() && cursorPlace().line == 2; }));

    auto *failures = find<QTextBrowser>("Failed Calls");
    emit failures->anchorClicked(failures->document()->find("clSetKernelArg").charFormat().anchorHref());
    EXPECT_TRUE(eventually([&] { return cursorPlace().line == 3; }));
}

TEST_F(RecordWindow, TheExamplesFoldersAreNotOfferedForTheNextApplication)
{
    start();
    ui::RecordSetup::example().store(shell().preferences);
    QString offered;
    onDialog([&](QDialog &dialog) {
        offered = find<QLineEdit>("To folder", &dialog)->text();
        dialog.reject();
    });
    trigger("record.record");
    EXPECT_EQ(offered, "kiln-recorded");
}

} // namespace
} // namespace kiln::test
