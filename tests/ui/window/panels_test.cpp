#include "tests/ui/window_fixture.h"
#include "ui/look/theme.h"
#include "ui/options/flag_list.h"
#include "ui/options/list_table.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kiln::test {
namespace {

using WindowPanels = WindowFixture;

TEST_F(WindowPanels, TheControlsAndTheCommandLineStayInStepAndKeepUnknownFlags)
{
    start();
    auto *line = find<QPlainTextEdit>("Build options");
    auto *macros = find<ui::ListTable>("Macros");
    line->setFocus();
    press({"Ctrl+A"});
    type("-x-unknown -DN=4 -I \"my dir\" -cl-fast-relaxed-math -cl-std=CL1.2");
    EXPECT_EQ(find<QCheckBox>("-cl-fast-relaxed-math")->checkState(), Qt::Checked);
    EXPECT_EQ(find<QCheckBox>("-cl-mad-enable")->checkState(), Qt::PartiallyChecked);
    EXPECT_EQ(find<QComboBox>("-cl-std=")->currentText(), "CL1.2");
    EXPECT_EQ(macros->rows(), (QList<QStringList>{{"N", "4"}}));
    EXPECT_EQ(find<ui::ListTable>("Include folders")->rows(), QList<QStringList>{{"my dir"}});

    click(find<QCheckBox>("-cl-fast-relaxed-math"));
    clickRow(macros, macros->model()->index(1, 0));
    type("DEBUG\n");
    EXPECT_TRUE(eventually([&] {
        return line->toPlainText() == "-x-unknown -DN=4 -I \"my dir\" -cl-std=CL1.2 -D DEBUG";
    })) << qPrintable(line->toPlainText());
}

TEST_F(WindowPanels, AnOptionThatTheDeviceLacksIsDisabledWithTheReasonAndVendorOptionsFollowTheDevice)
{
    ui::FlagList flags;
    flags.showOptions(OptionLine(), {{.name = "Plain"}});
    const auto *exact = find<QCheckBox>("-cl-fp32-correctly-rounded-divide-sqrt", &flags);
    EXPECT_FALSE(exact->isEnabled());
    EXPECT_THAT(exact->toolTip(), Has("Plain lacks CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT"));
    EXPECT_TRUE(find<QCheckBox>("-cl-nv-verbose", &flags)->isHidden());

    flags.showOptions(OptionLine(),
                      {{.extensions = {"cl_nv_compiler_options"}, .singleConfig = CorrectlyRoundedDivideSqrt}});
    EXPECT_TRUE(exact->isEnabled());
    EXPECT_FALSE(find<QCheckBox>("-cl-nv-verbose", &flags)->isHidden());
}

TEST_F(WindowPanels, HeadersAreAddedRenamedAndRemovedAndBadNamesAreRefused)
{
    sandbox.write("k.cl", "#include \"made/new.h\"\n");
    sandbox.write("inc/a/x.h", "");
    sandbox.write("inc/b/x.h", "");
    start({"k.cl"});
    onFileDialog(sandbox.path("inc"));
    trigger("project.addHeaderFolder");
    ASSERT_TRUE(eventually([&] { return shell().program().project().headers.size() == 2; }));

    onDialog([&](QDialog &dialog) {
        for (const auto &[name, reason] : {std::pair("a/x.h", "already used"), std::pair("", "empty"),
                                           std::pair("/x.h", "absolute"), std::pair("../x.h", "'..'")}) {
            dialog.findChild<QLineEdit *>()->setText(name);
            EXPECT_FALSE(find<QPushButton>("OK", &dialog)->isEnabled());
            EXPECT_THAT(dialog.findChildren<QLabel *>().last()->text(), Has(reason));
        }
        dialog.findChild<QLineEdit *>()->setText("made/new.h");
        dialog.accept();
    });
    trigger("project.newHeader");
    ASSERT_TRUE(eventually([&] { return editor().hasFocus() && editor().file().path().endsWith("new.h"); }));
    type("#error unsaved");
    build();
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Problems")).value(0), Has("unsaved | made/new.h:1:2"));

    auto *tree = find<QAbstractItemView>("Project");
    const auto headerRow = [&](int row) { return tree->model()->index(row, 0, tree->model()->index(1, 0)); };
    clickRow(tree, headerRow(0));
    press({"Del"});
    clickRow(tree, headerRow(0));
    onDialog([](const QDialog &dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit *>(), "y.h");
        QTest::keyClick(dialog.findChild<QLineEdit *>(), Qt::Key_Return);
    });
    press({"F2"});
    EXPECT_EQ(shell().program().project().headers,
              (QList<EmbeddedHeader>{{"y.h", sandbox.path("inc/b/x.h")}, {"made/new.h", sandbox.path("made/new.h")}}));
}

TEST_F(WindowPanels, ThePaletteRunsACommandAndSettingsApplyAtOnceAndLast)
{
    start();
    trigger("help.commands");
    type("new kernel\n");
    ASSERT_TRUE(eventually([&] { return shell().editors.count() == 1; }));

    onDialog([&](QDialog &dialog) {
        QTest::keyClick(find<QComboBox>("theme", &dialog), Qt::Key_End);
        dialog.reject();
    });
    trigger("file.settings");
    EXPECT_TRUE(ui::isDarkTheme());
    shell().actions.setShortcut(shell().actions.find("build.build"), {"Ctrl+F12"});
    start();
    EXPECT_EQ(shell().actions.find("build.build")->shortcut(), QKeySequence("Ctrl+F12"));
}

TEST_F(WindowPanels, NoTwoCommandsShareAnId)
{
    start();
    for (const QAction *action : shell().actions.all())
        EXPECT_EQ(shell().actions.find(action->objectName()), action) << qPrintable(action->objectName());
}

} // namespace
} // namespace kiln::test
