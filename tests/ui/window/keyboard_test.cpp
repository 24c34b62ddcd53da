#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

namespace kiln::test {
namespace {

using Keyboard = WindowFixture;

TEST_F(Keyboard, EveryPanelTakesTheFocusFromItsCommand)
{
    sandbox.write("k.cl", "");
    start({"k.cl"});
    for (const QDockWidget *dock : window->findChildren<QDockWidget *>()) {
        trigger("view." + dock->objectName());
        EXPECT_TRUE(dock->isAncestorOf(QApplication::focusWidget())) << qPrintable(dock->objectName());
        press({"Alt+0"});
        EXPECT_TRUE(editor().hasFocus());
    }
}

TEST_F(Keyboard, TabLeadsOutOfEveryPanelBothWays)
{
    sandbox.write("k.cl", "");
    start({"k.cl"});
    for (const QDockWidget *dock : window->findChildren<QDockWidget *>()) {
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
            trigger("view." + dock->objectName());
            const auto isInside = [dock] { return dock->isAncestorOf(QApplication::focusWidget()); };
            for (int presses = 0; presses < 100 && isInside(); ++presses)
                QTest::keyClick(QApplication::focusWidget(), key);
            EXPECT_FALSE(isInside()) << qPrintable(dock->objectName() + ' ' + QKeySequence(key).toString());
        }
    }
}

TEST_F(Keyboard, OnTheStartPageArrowsLeadTheWayTheyPointAndEnterPresses)
{
    sandbox.write("k.cl", "");
    start({"k.cl"});
    press({"Ctrl+W"});
    const auto focused = [] { return QApplication::focusWidget()->property("text").toString(); };
    const auto after = [&](const char *keys) {
        press({keys});
        return focused();
    };
    ASSERT_TRUE(eventually([&] { return focused() == "New Kernel" && find<QPushButton>("k.cl")->isVisible(); }));
    for (int button = 1; button < 4; ++button)
        press({"Tab"});
    EXPECT_EQ(after("Tab"), "k.cl");
    EXPECT_EQ(after("Down"), "Vector add");
    EXPECT_EQ(after("Down"), "A folder of filters");
    EXPECT_EQ(after("Right"), "Other people's GPUs");
    for (int row = 0; row < 10; ++row)
        press({"Down"});
    EXPECT_EQ(focused(), "Tiled matrix multiply");
    EXPECT_EQ(QApplication::focusWidget()->visibleRegion().boundingRect(), QApplication::focusWidget()->rect());

    press({"Alt+3"});
    EXPECT_EQ(after("Alt+0"), "New Kernel");
    press({"Return"});
    EXPECT_TRUE(eventually([&] { return shell().editors.currentEditor() != nullptr; }));
}

TEST_F(Keyboard, EnterLeadsFromACommandToItsKeysAndTakesNoShortcutAway)
{
    start();
    const auto keysOf = [&](const char *id) { return shell().actions.find(id)->shortcut().toString(); };
    onDialog([&](QDialog &settings) {
        auto *tabs = settings.findChild<QTabWidget *>();
        tabs->setCurrentIndex(1);
        auto *filter = find<QLineEdit>("Filter by command or shortcut", &settings);
        filter->setFocus();
        EXPECT_TRUE(eventually([&] { return QApplication::focusWidget() == filter; }));
        type("portability check\n\n");
        press({"Esc"});
        EXPECT_TRUE(find<QAbstractItemView>("Commands", &settings)->hasFocus());
        EXPECT_EQ(keysOf("build.portability"), "Ctrl+F7");
        press({"Return"});
        press({"Ctrl+Shift+Y"});
        EXPECT_TRUE(eventually([&] { return keysOf("build.portability") == "Ctrl+Shift+Y"; }));
        tabs->setFocus();
        press({"Return"});
        settings.reject();
    });
    trigger("file.settings");
    EXPECT_EQ(keysOf("build.portability"), "Ctrl+Shift+Y");
    EXPECT_EQ(keysOf("build.build"), "Ctrl+B");
}

TEST_F(Keyboard, TypingInDevicePropertiesFindsAnExtension)
{
    KILN_REQUIRE_DRIVER("pocl");
    start();
    trigger("devices.properties");
    ASSERT_TRUE(eventually([&] { return qobject_cast<QDialog *>(QApplication::activeWindow()) != nullptr; }));
    type("khr_FP64");
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Device Properties")),
                testing::ElementsAre(Has("Extensions"), Has("cl_khr_fp64 | yes")));
}

TEST_F(Keyboard, NoTwoItemsOfAMenuShareALetter)
{
    start();
    for (const QMenu *menu : window->findChildren<QMenu *>()) {
        QHash<QKeySequence, QString> holders;
        for (const QAction *action : menu->actions()) {
            const QKeySequence letter = QKeySequence::mnemonic(action->text());
            EXPECT_TRUE(letter.isEmpty() || !holders.contains(letter))
                << qPrintable(menu->title() + ": " + holders[letter] + ", " + action->text());
            holders[letter] = action->text();
        }
    }
}

TEST_F(Keyboard, ANoticeIsAnsweredAndUndoStillCountsAsAnEdit)
{
    sandbox.write("k.cl", "first");
    start({"k.cl"});
    type("x");
    sandbox.write("k.cl", "outside");
    const ui::NoticeBar &notices = shell().editors.currentPage()->diskNotice();
    ASSERT_TRUE(eventually([&] { return notices.text().contains("another program") && notices.height() > 0; }));
    press({"F6"});
    press({"Tab"});
    press({"Tab"});
    EXPECT_EQ(QApplication::focusWidget()->property("text"), "Keep My Edits");
    press({"Return"});
    ASSERT_TRUE(editor().hasFocus());

    press({"Ctrl+Z"});
    EXPECT_EQ(shell().program().request({}).unsaved.value(sandbox.path("k.cl")), "first");
}

TEST_F(Keyboard, TheEditMenuActsOnTheFieldWithTheFocus)
{
    sandbox.write("k.cl", "");
    start({"k.cl"});
    press({"Alt+3"});
    QApplication::clipboard()->setText("-DPASTED");
    trigger("edit.selectAll");
    trigger("edit.paste");
    EXPECT_EQ(shell().program().optionSet().options, "-DPASTED");
    EXPECT_EQ(editor().toPlainText(), "");
}

TEST_F(Keyboard, NextProblemGoesOnAfterTheListIsRenewed)
{
    KILN_REQUIRE_DRIVER("pocl");
    sandbox.write("k.cl", "#error one\n#error two\n#error three\n");
    start({"k.cl"});
    build();
    press({"F8"});
    press({"F8"});
    build();
    press({"F8"});
    EXPECT_TRUE(eventually([&] { return cursorPlace().line == 3; }));
}

TEST_F(Keyboard, CancelEndsTheWaitForDevices)
{
    sandbox.write("k.cl", "");
    start({"k.cl"});
    DeviceCatalog &catalog = shell().workspace.catalog();
    ASSERT_TRUE(catalog.addRemote({"silent", "sleep 600"}));
    catalog.refresh();
    press({"Shift+F5"});
    ASSERT_FALSE(shell().activities.all().isEmpty());
    press({"Ctrl+."});
    EXPECT_TRUE(eventually([&] { return shell().activities.all().isEmpty(); }));
    EXPECT_TRUE(catalog.isRefreshing());
}

} // namespace
} // namespace kiln::test
