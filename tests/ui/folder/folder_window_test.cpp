#include "core/base/files.h"
#include "core/devices/selection.h"
#include "tests/support/fake_driver.h"
#include "tests/ui/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QAbstractProxyModel>
#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class FolderWindow : public WindowFixture {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        sandbox.unregisterDriver("pocl");
        sandbox.setVariable("XDG_DATA_HOME", sandbox.path("data"));
        sandbox.write("k/kiln-folder.json", R"({"format": 1, "optionSets": [{"options": "-I inc -D N=4"}]})");
        sandbox.write("k/inc/common.h", "real twice(real x) { return x * N; }\n");
        for (const QByteArray name : {"a", "b"})
            sandbox.write("k/" + name + ".cl", "typedef float real;\n#include <common.h>\nkernel void " + name +
                                                   "(global real *o) { *o = twice(*o); }\n");
        sandbox.write("k/c.cl", "kernel void c(global int *o) { *o = N; }\n");
    }

    void startInFolder(const QStringList &files = {"k"})
    {
        start(files);
        ASSERT_TRUE(eventually([&] { return shell().workspace.folder().isMapped(); }));
    }

    void quickOpen(const QString &letters, const QString &file)
    {
        press({"Ctrl+P"});
        type(letters + '\n');
        ASSERT_TRUE(eventually(
            [&] { return shell().editors.currentDocument() && editor().file().path() == sandbox.path(file); }));
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    void choose(const QString &box, int index) const
    {
        find<QComboBox>(box)->setCurrentIndex(index);
        emit find<QComboBox>(box)->activated(index);
    }

    void onNamePrompt(const QString &name)
    {
        onDialog([name](const QDialog &dialog) {
            dialog.findChild<QLineEdit *>()->setText(name);
            QTest::keyClick(dialog.findChild<QLineEdit *>(), Qt::Key_Return);
        });
    }

    bool comesToSay(const QString &summary) const
    {
        return eventually([&] { return find<QLabel>("folderSummary")->text() == summary; });
    }

    QStringList filesOnDisk() const
    {
        QStringList files;
        for (QDirIterator each(sandbox.path("k"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();)
            files << pathWithin(each.next(), sandbox.path("k"));
        files.sort();
        return files;
    }

    QString options() const { return shell().program().optionSet().options; }
};

TEST_F(FolderWindow, TheExampleOpensAsAFolderOfThreeSoundPrograms)
{
    start();
    click(find<QPushButton>("A folder of filters"));
    ui::OpenFolder &folder = shell().workspace.folder();
    ASSERT_TRUE(eventually([&] { return folder.isMapped() && shell().editors.currentDocument(); }));
    EXPECT_EQ(fileNameOf(editor().file().path()), "grey.cl");
    trigger("folder.buildAll");
    const auto isSound = [&](const FolderProgram &program) {
        return folder.builds().stateOf(program) == ui::FolderBuilds::State::Sound;
    };
    EXPECT_TRUE(eventually([&] { return std::ranges::count_if(folder.contents().programs, isSound) == 3; }));
}

TEST_F(FolderWindow, AHeaderIsCheckedAsAProgramReadsItAndItsEditRebuildsThoseThatReachIt)
{
    liveCheck = true;
    startInFolder();
    auto *files = find<QAbstractItemView>("Files");
    auto *problems = find<QAbstractItemView>("Problems");
    const QAbstractItemModelTester filesTester(files->model());
    const QAbstractItemModelTester problemsTester(static_cast<QAbstractProxyModel *>(problems->model())->sourceModel());
    EXPECT_TRUE(files->isVisible());
    EXPECT_THAT(rowsOf(files), ElementsAre("inc", "common.h", "a.cl", "b.cl", "c.cl", "kiln-folder.json"));
    EXPECT_TRUE(comesToSay("3 programs · 3 to build"));
    press({"Ctrl+Alt+B"});
    EXPECT_TRUE(comesToSay("3 programs"));

    quickOpen("cmn", "k/inc/common.h");
    EXPECT_EQ(shell().program().title(), "a.cl");
    ASSERT_TRUE(eventually([&] { return shell().program().problems().reporters().contains("Clang"); }));
    EXPECT_THAT(shell().program().problems().problems(), IsEmpty()) << "by itself it would lack the type";

    editor().file().replaceText("real twice(real x) { return y; }\n");
    ASSERT_TRUE(comesToSay("3 programs · 2 failing"));
    EXPECT_THAT(rowsOf(problems), ElementsAre(testing::AllOf(Has("'y' | inc/common.h:1:29"), Has("| 2 programs"))));
    choose("Groups", 1);
    EXPECT_THAT(rowsOf(problems), ElementsAre(Has("a.cl: 1 error"), Has("'y'"), Has("b.cl: 1 error"), Has("'y'")));
    press({"F8"});
    press({"F8"});
    EXPECT_TRUE(eventually([&] { return shell().program().title() == "b.cl" && cursorPlace().column == 29; }));
    find<QLineEdit>("Filter problems")->setText("B.cl");
    EXPECT_THAT(rowsOf(problems), ElementsAre(Has("b.cl: 1 error"), Has("'y'")));
    choose("Severity", 2);
    EXPECT_THAT(rowsOf(problems), IsEmpty());

    editor().file().text().undo();
    EXPECT_TRUE(comesToSay("3 programs"));
    sandbox.write("k/c.cl", "broken outside");
    EXPECT_TRUE(comesToSay("3 programs · 1 failing"));
    EXPECT_THAT(filesOnDisk(), ElementsAre("a.cl", "b.cl", "c.cl", "inc/common.h", "kiln-folder.json"));
}

TEST_F(FolderWindow, AProgramOverridesTheFoldersOptionsUntilTheyAreSavedForAll)
{
    startInFolder({"k", "k/a.cl"});
    ASSERT_TRUE(eventually([&] { return options() == "-I inc -D N=4"; }));
    const QByteArray before = sandbox.read("k/kiln-folder.json");
    shell().program().setOptionSet({"default", "-I inc -D N=5"});
    press({"Ctrl+S"});
    quickOpen("b.cl", "k/b.cl");
    EXPECT_EQ(options(), "-I inc -D N=4");
    window->close();
    EXPECT_EQ(sandbox.read("k/kiln-folder.json"), before);

    sandbox.write("k/kiln-folder.json", R"({"format": 1, "optionSets": [{"options": "-I inc -D N=6"}]})");
    startInFolder({});
    EXPECT_EQ(options(), "-I inc -D N=6");
    quickOpen("a.cl", "k/a.cl");
    EXPECT_EQ(options(), "-I inc -D N=5");
    trigger("options.saveForFolder");
    ASSERT_TRUE(eventually([&] { return shell().program().followsFolder(); }));
    EXPECT_THAT(sandbox.read("k/kiln-folder.json"), Has("-I inc -D N=5"));
    quickOpen("b.cl", "k/b.cl");
    EXPECT_EQ(options(), "-I inc -D N=5");

    editor().insertPlainText(" ");
    ASSERT_TRUE(waitFor(window->recovery().write()));
    startInFolder({});
    EXPECT_TRUE(shell().workspace.find(sandbox.path("k/b.cl"))->followsFolder()) << "also after a crash";

    sandbox.write("k/kiln-folder.json", "{\n,");
    auto *notice = find<ui::NoticeBar>("The folder");
    ASSERT_TRUE(eventually([&] { return notice->text().contains("kiln-folder.json:2"); }));
    EXPECT_THAT(shell().program().checkBuildable(), FailsWith("kiln-folder.json:2"));
    sandbox.write("k/kiln-folder.json", before);
    EXPECT_TRUE(eventually([&] { return notice->isHidden() && options() == "-I inc -D N=4"; }));
}

TEST_F(FolderWindow, RiskyFlagsOfAFolderOrItsProjectsReachNoCompilerUntilTheUserAgrees)
{
    liveCheck = true;
    const auto setsThatWrite = [&](const QString &name) {
        return R"("optionSets": [{"options": "-I inc -DN=1 -dependency-file )" + sandbox.path(name).toUtf8() +
               R"( -MT x"}]})";
    };
    sandbox.write("k/kiln-folder.json", R"({"format": 1, )" + setsThatWrite("by-folder"));
    sandbox.write("k/p.kiln.json", R"({"format": 1, "sources": ["c.cl"], )" + setsThatWrite("by-project"));
    startInFolder({"k", "k/a.cl"});
    trigger("folder.buildAll");
    ASSERT_TRUE(
        eventually([&] { return rowsOf(find<QAbstractItemView>("Problems")).filter("until you allow").size() == 3; }));
    shell().program().setOptionSet({"default", options() + " -w"});
    build();
    EXPECT_FALSE(QFile::exists(sandbox.path("by-folder"))) << "an edit does not agree to them";

    trigger("options.useFolders");
    click(find<QPushButton>("Allow These Flags"));
    EXPECT_TRUE(eventually([&] { return QFile::exists(sandbox.path("by-folder")); }));
    window->close();
    startInFolder();
    trigger("folder.buildAll");
    EXPECT_TRUE(comesToSay("3 programs · 1 failing")) << "once for the folder";
    EXPECT_FALSE(QFile::exists(sandbox.path("by-project")));
}

TEST_F(FolderWindow, FilesAreMadeRenamedAndTrashedAndNoWorkIsLost)
{
    startInFolder({"k", "k/a.cl"});
    ASSERT_TRUE(eventually([&] { return shell().program().followsFolder(); }));
    shell().program().setOptionSet({"default", "-I inc -D N=7"});
    editor().insertPlainText("// unsaved\n");
    onNamePrompt("sub/新.cl");
    trigger("folder.rename");
    ASSERT_TRUE(eventually([&] { return shell().workspace.folder().contents().program(sandbox.path("k/sub/新.cl")); }));
    EXPECT_EQ(editor().file().path(), sandbox.path("k/sub/新.cl"));
    EXPECT_TRUE(editor().file().isModified());
    EXPECT_EQ(options(), "-I inc -D N=7");
    build();
    EXPECT_THAT(shell().program().builds().results(), ElementsAre(Succeeded()));

    onQuestion("Move to Trash");
    onQuestion("Save");
    trigger("folder.trash");
    ASSERT_TRUE(comesToSay("2 programs · 2 to build"));
    EXPECT_THAT(sandbox.read("data/Trash/files/新.cl"), Has("// unsaved"));

    onNamePrompt("d.cl");
    trigger("folder.newFile");
    EXPECT_TRUE(eventually([&] { return shell().program().title() == "d.cl" && shell().program().followsFolder(); }));

    quickOpen("common", "k/inc/common.h");
    onNamePrompt("other.h");
    trigger("folder.rename");
    EXPECT_TRUE(eventually([&] { return shell().notices.text().endsWith("under its old name: b.cl"); }));
    EXPECT_THAT(filesOnDisk(), ElementsAre("b.cl", "c.cl", "d.cl", "inc/other.h", "kiln-folder.json"));

    trigger("file.closeFolder");
    EXPECT_TRUE(eventually([&] { return shell().program().isBlank() && !shell().editors.currentDocument(); }));
}

TEST_F(FolderWindow, ASlowProgramIsBuiltWhenItIsSavedAndNotAtEachPause)
{
    useOnlyFakeDriver(sandbox);
    liveCheck = true;
    sandbox.write("slow.cl", "// @hang");
    start({"slow.cl"});
    shell().preferences.set(preference::buildTimeoutSeconds, 1);
    const auto status = [&] { return shell().program().builds().results().value(0).status; };
    build();
    ASSERT_EQ(status(), Status::Timeout);

    editor().file().replaceText("// quick now");
    ASSERT_TRUE(eventually([&] { return find<QLabel>("buildStatus")->text().contains("waits for Save or Build"); }));
    EXPECT_FALSE(shell().program().builds().isBuilding());
    shell().preferences.set(preference::buildTimeoutSeconds, 60);
    press({"Ctrl+S"});
    ASSERT_TRUE(eventually([&] { return status() == Status::Success; }));
    editor().file().replaceText("// @fail");
    EXPECT_TRUE(eventually([&] { return status() == Status::Error; })) << "it is no longer slow";
}

TEST_F(FolderWindow, WhatIsNoKernelBecomesNoProgramByBeingOpenedOrReopened)
{
    sandbox.write("k/host.py", "import pyopencl\n");
    sandbox.write("table.def", "ROW(1)\n");
    startInFolder({"k", "k/a.cl", "table.def"});
    ASSERT_TRUE(eventually([&] { return shell().workspace.documents().find(sandbox.path("table.def")); }));
    EXPECT_FALSE(shell().workspace.find(sandbox.path("table.def")));

    const QString host = sandbox.path("k/host.py");
    quickOpen("host", "k/host.py");
    trigger("file.close");
    ASSERT_TRUE(eventually([&] { return !shell().workspace.documents().find(host); }));
    trigger("tab.reopen");
    ASSERT_TRUE(eventually([&] { return editor().file().path() == host; }));
    EXPECT_FALSE(shell().workspace.find(host));
}

TEST_F(FolderWindow, AnUntickedDeviceTakesItsVerdictsAlong)
{
    addFakeDriver(sandbox);
    sandbox.write("k/c.cl", "only the fake driver takes this");
    startInFolder();
    ui::Workspace &workspace = shell().workspace;
    const auto setTicked = [&](const QString &driver, bool ticked) {
        workspace.setTicked(selectDevices(workspace.catalog().devices(), {driver})->first(), ticked);
    };
    setTicked("fake", true);
    setTicked("oclgrind", true);
    press({"Ctrl+Alt+B"});
    ASSERT_TRUE(comesToSay("3 programs · 1 failing"));
    setTicked("oclgrind", false);
    EXPECT_TRUE(comesToSay("3 programs"));
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Problems")), IsEmpty());
    setTicked("fake", false);
    EXPECT_TRUE(comesToSay("3 programs · 3 to build"));
}

} // namespace
} // namespace kiln::test
