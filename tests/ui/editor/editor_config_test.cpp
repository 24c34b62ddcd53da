#include "core/base/files.h"
#include "tests/ui/window_fixture.h"

#include <QFontMetricsF>

namespace kiln::test {
namespace {

class EditorConfigs : public WindowFixture {
public:
    QByteArray saved()
    {
        press({"Ctrl+S"});
        EXPECT_TRUE(eventually([&] { return !editor().file().isUnsaved(); }));
        return readFile(editor().file().path(), 1000).value_or("unreadable");
    }
};

TEST_F(EditorConfigs, NearerFilesWinUpToTheRootAndGlobsChoose)
{
    const QString top = "my [核] {a,b}/";
    sandbox.write(".editorconfig", "[*]\ninsert_final_newline = true\n");
    sandbox.write(top + ".editorconfig",
                  "\xef\xbb\xbfroot = true\r\n[*.{cl,h}]\r\nIndent_Style = Tab\r\ntab_width = 8\r\n"
                  "[lib/**.h]\r\nindent_size = 3\r\n");
    sandbox.write(top + "lib/.editorconfig", "[*.cl]\nindent_style = space\nindent_size = 2\n[odd.cl]\n"
                                             "indent_style = unset\nindent_size = -5\n");
    const auto of = [&](const QString &name) {
        const ui::EditorConfig config = ui::readEditorConfig(sandbox.path(top + name));
        EXPECT_FALSE(config.endsWithNewline);
        return std::tuple(config.indentWithTabs, config.indentWidth.value_or(0), config.tabWidth.value_or(0));
    };
    EXPECT_EQ(of("k.cl"), std::tuple(std::optional(true), 8, 8));
    EXPECT_EQ(of("k.txt"), std::tuple(std::optional<bool>(), 0, 0));
    EXPECT_EQ(of("lib/deep/k.h"), std::tuple(std::optional(true), 3, 8));
    EXPECT_EQ(of("lib/k.cl"), std::tuple(std::optional(false), 2, 8));
    EXPECT_EQ(of("lib/odd.cl"), std::tuple(std::optional<bool>(), 0, 8));
}

TEST_F(EditorConfigs, IndentAndTidyAFileThatKeepsItsFormat)
{
    sandbox.write(".editorconfig", "[*]\nindent_size = 2\ntab_width = 7\nend_of_line = lf\ncharset = utf-8-bom\n"
                                   "trim_trailing_whitespace = true\ninsert_final_newline = true\n");
    sandbox.write("k.cl", "a; \t\r\n  \r\nb; ");
    start({"k.cl"});
    ASSERT_TRUE(eventually([&] { return editor().indent().width == 2; }));
    EXPECT_EQ(editor().tabStopDistance(), 7 * QFontMetricsF(editor().font()).horizontalAdvance(' '));
    press({"Tab"});
    EXPECT_EQ(saved(), "  a;\r\n\r\nb;\r\n");
    press({"Ctrl+Z"});
    EXPECT_EQ(editor().toPlainText(), "  a; \t\n  \nb; ");
    EXPECT_TRUE(editor().file().isModified());

    sandbox.write(".editorconfig", "[*]\nindent_size = 2\nwhat is this\n");
    EXPECT_EQ(saved(), "  a; \t\r\n  \r\nb; ");
    EXPECT_THAT(shell().notices.text(), Has("Line 3 of " + sandbox.path(".editorconfig")));
}

TEST_F(EditorConfigs, ANewFileGetsTheFormatOfItsFolderAndLosesNoCharacterToIt)
{
    sandbox.write("old/.editorconfig", "[*]\nend_of_line = crlf\ncharset = latin1\n");
    start();
    const auto create = [&](const QString &name, const QString &text) {
        shell().workspace.documents().create(sandbox.path(name), text);
        waitFor(shell().editors.goTo({sandbox.path(name)}));
    };
    create("untitled-1.cl", "é\n");
    onFileDialog(sandbox.path("old/a.cl"));
    EXPECT_TRUE(waitFor(shell().saves.saveCurrent()));
    EXPECT_EQ(readFile(sandbox.path("old/a.cl"), 1000), "\xe9\r\n");

    create("old/b.cl", "中\n");
    EXPECT_FALSE(waitFor(shell().saves.saveCurrent()));
    click(find<QWidget>("Save as UTF-8"));
    EXPECT_TRUE(eventually([&] { return readFile(sandbox.path("old/b.cl"), 1000) == "中\r\n"; }));
}

} // namespace
} // namespace kiln::test
