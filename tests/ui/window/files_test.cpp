#include "core/project/project_file.h"
#include "tests/support/program.h"
#include "tests/ui/window_fixture.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QProcess>
#include <QPushButton>
#include <QStringEncoder>

#include <csignal>
#include <sys/resource.h>

namespace kiln::test {
namespace {

class WindowFiles : public WindowFixture {
public:
    QString pageNotice() const { return shell().editors.currentPage()->notices().text(); }
    [[nodiscard]] bool save() const
    {
        press({"Ctrl+S"});
        return eventually([&] { return !window->isWindowModified(); });
    }
    bool recoveryHolds(const QByteArray &text) const
    {
        return std::ranges::any_of(QDir(sandbox.path("../state/kiln/recovery")).entryInfoList({"*.json"}),
                                   [&](const QFileInfo &file) { return sandbox.read(file.filePath()).contains(text); });
    }
};

TEST_F(WindowFiles, ASaveKeepsTheEncodingAndTheLineEnds)
{
    const auto utf16 = [](const QString &text) -> QByteArray {
        return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
    };
    const QList<std::pair<QByteArray, QByteArray>> cases{
        {"\xEF\xBB\xBF// é\r\nx", "\xEF\xBB\xBFz\r\n// é\r\nx"},
        {utf16("// 中\r\n"), utf16("z\r\n// 中\r\n")},
        {QByteArray("a\xC2\xA0\n\0", 5), QByteArray("z\na\xC2\xA0\n\0", 7)}};
    for (const auto &[before, after] : cases) {
        sandbox.write("k.cl", before);
        start({"k.cl"});
        press({"Ctrl+Home"});
        type("z\n");
        ASSERT_TRUE(save());
        EXPECT_EQ(sandbox.read("k.cl"), after);
    }
}

TEST_F(WindowFiles, AFileThatIsNotUtf8CannotBeEditedUntilItsEncodingIsNamed)
{
    sandbox.write("k.cl", "// \xD6\xD0\xCE\xC4\n");
    start({"k.cl"});
    type("x");
    EXPECT_FALSE(editor().file().isModified());
    EXPECT_THAT(pageNotice(), Has("not valid UTF-8"));

    onDialog([](QDialog &dialog) {
        dialog.findChild<QComboBox *>()->setEditText("GBK");
        dialog.accept();
    });
    click(find<QPushButton>("Reopen with Encoding…"));
    ASSERT_TRUE(eventually([&] { return editor().toPlainText() == "// 中文\n" && !editor().isReadOnly(); }));
    editor().goTo(0);
    editor().insertPlainText("x");
    ASSERT_TRUE(waitFor(shell().saves.save(&editor().file())));
    EXPECT_EQ(sandbox.read("k.cl"), "x// \xD6\xD0\xCE\xC4\n");

    editor().insertPlainText("😀");
    EXPECT_FALSE(waitFor(shell().saves.save(&editor().file())));
    EXPECT_THAT(pageNotice(), Has("cannot hold"));
}

TEST_F(WindowFiles, AReadOnlyFileOrAFullDiskLeavesTheFileAndTheEdit)
{
    const QString path = sandbox.write("k.cl", "old");
    start({"k.cl"});
    type("a longer text ");
    QFile::setPermissions(path, QFile::ReadOwner);
    press({"Ctrl+S"});
    EXPECT_TRUE(eventually([&] { return shell().notices.text().contains("read-only"); }));

    // To a writer, a limit on file size is a full disk.
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{4, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const bool saved = waitFor(shell().saves.save(&editor().file()));
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_FALSE(saved);
    EXPECT_EQ(sandbox.read("k.cl"), "old");
    EXPECT_EQ(editor().toPlainText(), "a longer text old");
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(WindowFiles, AChangeFromOutsideReloadsIfCleanAndAsksIfNot)
{
    sandbox.write("k.cl", "one");
    start({"k.cl"});
    sandbox.write("k.cl", "two");
    ASSERT_TRUE(eventually([&] { return editor().toPlainText() == "two" && !window->isWindowModified(); }));

    type("mine");
    sandbox.write("k.cl", "three");
    ASSERT_TRUE(eventually(
        [&] { return shell().editors.currentPage()->diskNotice().text().contains("changed by another program"); }));
    EXPECT_THAT(editor().toPlainText(), Has("mine"));
    click(find<QPushButton>("Reload"));
    EXPECT_TRUE(eventually([&] { return editor().toPlainText() == "three"; }));
}

TEST_F(WindowFiles, AProjectChangedFromOutsideIsReloaded)
{
    sandbox.write("k.cl", "");
    sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"]})");
    start({"p.kiln.json"});
    sandbox.write("p.kiln.json",
                  R"({"format": 1, "sources": ["k.cl"], "optionSets": [{"name": "a", "options": "-w"}]})");
    EXPECT_TRUE(eventually([&] { return shell().program().optionSet().options == "-w"; }));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(WindowFiles, ClosingAsks)
{
    sandbox.write("k.cl", "");
    start({"k.cl"});
    type("kept");
    onQuestion("Cancel");
    press({"Ctrl+W"});
    EXPECT_EQ(shell().editors.count(), 1);

    onQuestion("Save");
    window->close();
    ASSERT_TRUE(eventually([&] { return !window->isVisible(); }));
    EXPECT_EQ(sandbox.read("k.cl"), "kept");
}

TEST_F(WindowFiles, UnsavedEditsSurviveTwoKilledKilns)
{
    sandbox.write("k.cl", "saved\r\n");
    sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"]})");
    start({"p.kiln.json"});
    shell().program().setOptionSet({"default", "-DEDITED"});
    type("unsaved ");
    ASSERT_TRUE(eventually([&] { return recoveryHolds("unsaved saved"); }));
    window.reset(); // never closed

    // A real process takes the edits over, and dies holding their lock.
    const QDir recovery(sandbox.path("../state/kiln/recovery"));
    const QString first = recovery.entryInfoList({"*.json"}).value(0).filePath();
    QProcess process;
    process.start(builtProgram("kiln"), {});
    ASSERT_TRUE(eventually([&] { return !QFile::exists(first); }));
    process.kill();
    process.waitForFinished();

    start();
    EXPECT_EQ(editor().toPlainText(), "unsaved saved\n");
    EXPECT_EQ(shell().program().optionSet().options, "-DEDITED");
    EXPECT_THAT(shell().notices.text(), Has("p.kiln.json, k.cl"));
    ASSERT_TRUE(waitFor(shell().saves.saveAll(shell().workspace.openFiles())));
    EXPECT_EQ(sandbox.read("k.cl"), "unsaved saved\r\n");
    EXPECT_TRUE(eventually([&] { return recovery.entryList({"*.json"}).isEmpty(); }));
}

TEST_F(WindowFiles, ARecoveryFileOfFormat1Opens)
{
    const QByteArray stored = R"({"format": 1, "documents": [{"path": "DIR/new.cl", "text": "a\nb", "encoding": "UTF-8",
        "byteOrderMark": true, "lineEnd": "\r\n", "trailingNuls": 0}], "project": {"path": "", "folder": "DIR",
        "modified": false, "text": "{\"format\": 1, \"sources\": [\"new.cl\"]}"}})";
    sandbox.write("../state/kiln/recovery/x.json", QByteArray(stored).replace("DIR", sandbox.path().toUtf8()));
    start();
    EXPECT_EQ(editor().file().bytes(), "\xEF\xBB\xBF"
                                       "a\r\nb");
}

TEST_F(WindowFiles, LooseFilesBecomeAProjectAndTheSessionComesBack)
{
    sandbox.write("a.cl", "");
    sandbox.write("b.cl", "");
    start({"a.cl", "b.cl"});
    shell().program().setOptionSet({"default", "-I inc"});
    QDir().mkpath(sandbox.path("sub"));
    onFileDialog(sandbox.path("sub/p"));
    trigger("file.saveAsProject");
    ASSERT_TRUE(eventually([&] { return window->windowTitle().contains("p.kiln.json"); }));
    EXPECT_THAT(sandbox.read("sub/p.kiln.json"), testing::AllOf(Has(R"(["../a.cl", "../b.cl"])"), Has("-I ../inc")));

    window->close();
    start();
    EXPECT_EQ(shell().program().project().path, sandbox.path("sub/p.kiln.json"));
    EXPECT_EQ(shell().editors.count(), 2);
    EXPECT_EQ(editor().file().path(), sandbox.path("b.cl"));
}

TEST_F(WindowFiles, AnotherProjectLeavesTheSetUpOfLooseFiles)
{
    sandbox.write("k.cl", "");
    start({"k.cl"});
    shell().program().addOptionSet({"fast", "-cl-fast-relaxed-math"});
    waitFor(shell().files.openExample("vector-add"));
    shell().editors.enter(shell().editors.tabs().first());
    EXPECT_EQ(shell().program().optionSet().name, "fast");
}

TEST_F(WindowFiles, ABinaryFileIsRefusedAndALargeOneOpensWhole)
{
    sandbox.write("junk.cl", QByteArray("a\0b", 3));
    start({"junk.cl"});
    EXPECT_THAT(shell().notices.text(), Has("binary file"));

    const QByteArray large = (QByteArray(199, 'x') + '\n').repeated(10'000);
    sandbox.write("large.cl", large);
    waitFor(shell().files.open({sandbox.path("large.cl")}));
    EXPECT_TRUE(editor().file().bytes() == large);
    EXPECT_FALSE(window->isWindowModified());
}

} // namespace
} // namespace kiln::test
