#include "core/base/files.h"
#include "tests/ui/window_fixture.h"
#include "ui/editor/tab_titles.h"

#include <QApplication>
#include <QClipboard>
#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>
#include <QTabBar>

namespace kiln::test {
namespace {

class Tabs : public WindowFixture {
public:
    void open(const QStringList &names)
    {
        start();
        QStringList paths;
        for (const QString &name : names)
            paths << sandbox.write(name, "kernel void k(global int *a)\n{\n    a[0] = 1;\n}\n");
        waitFor(shell().files.open(paths));
    }

    ui::EditorTabs &area() const { return shell().editors; }

    /// Such as "a.cl [b.cl] | [Tool]": the parts, with the tab that each shows in brackets.
    QString shown() const
    {
        QStringList parts;
        for (const ui::TabPart *part : area().parts()) {
            QStringList titles;
            for (int index = 0; index < part->count(); ++index)
                titles << (index == part->currentIndex() ? '[' + part->tabText(index) + ']' : part->tabText(index));
            parts << titles.join(' ');
        }
        return parts.join(" | ");
    }

    QLineEdit *addTool(ui::PanelArea where = ui::PanelArea::Editor) const
    {
        auto *tool = new QLineEdit;
        shell().panels.add("tool", "Tool", tool, where);
        return tool;
    }

    void clickTab(int part, int index, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTabBar *bar = area().parts().at(part)->tabBar();
        QTest::mouseClick(bar, button, {}, bar->tabRect(index).topLeft() + QPoint(12, 12));
    }

    /// To a share of the target's width and height.
    void drag(int part, int index, int target, double x, double y) const
    {
        settle(); // a new part takes some turns of the event loop to get its place
        QTabBar *bar = area().parts().at(part)->tabBar();
        const QWidget *goal = area().parts().at(target);
        const QPoint end =
            bar->mapFromGlobal(goal->mapToGlobal(QPoint(int(goal->width() * x), int(goal->height() * y))));
        QTest::mousePress(bar, Qt::LeftButton, {}, bar->tabRect(index).topLeft() + QPoint(12, 12));
        QTest::mouseMove(bar, end);
        QTest::mouseRelease(bar, Qt::LeftButton, {}, end);
        QCoreApplication::processEvents();
    }
};

TEST_F(Tabs, ASplitShowsOneDocumentTwiceAndAnEmptyPartGoesAway)
{
    open({"a.cl", "b.cl"});
    waitFor(area().goTo({sandbox.path("b.cl"), 3, 5}));
    press({"Ctrl+\\"});
    EXPECT_EQ(shown(), "a.cl [b.cl] | [b.cl]");
    EXPECT_EQ(cursorPlace().line, 3);
    type("x");
    const ui::CodeEditor *second = &editor();
    press({"Ctrl+1"});
    EXPECT_NE(&editor(), second);
    EXPECT_TRUE(editor().hasFocus());
    EXPECT_TRUE(editor().toPlainText().contains("xa[0]"));

    // The program follows the focus.
    clickTab(0, 0);
    EXPECT_EQ(shell().program().title(), "a.cl");
    QCoreApplication::processEvents();
    click(second->viewport());
    EXPECT_EQ(shell().program().title(), "b.cl");

    // Nothing is asked, since the edit is still in the other part.
    press({"Ctrl+W"});
    EXPECT_EQ(shown(), "[a.cl] b.cl •");
    EXPECT_TRUE(editor().hasFocus());
}

TEST_F(Tabs, MoveByKeyAndByDragging)
{
    open({"a.cl", "b.cl", "c.cl"});
    press({"Ctrl+Alt+Right"});
    EXPECT_EQ(shown(), "a.cl [b.cl] | [c.cl]");
    drag(0, 0, 1, 0.5, 0.5);
    EXPECT_EQ(shown(), "[b.cl] | c.cl [a.cl]");
    drag(1, 0, 0, 0.5, 0.9);
    EXPECT_EQ(shown(), "[b.cl] | [c.cl] | [a.cl]");
    EXPECT_TRUE(eventually([&] { return area().parts()[1]->y() > 100; }));
    drag(0, 0, 2, 0.5, 0.02);
    EXPECT_EQ(shown(), "[c.cl] | a.cl [b.cl]");

    press({"Ctrl+\\"});
    drag(2, 0, 1, 0.5, 0.5);
    EXPECT_EQ(shown(), "[c.cl] | a.cl [b.cl]");
    press({"Ctrl+\\"});
    trigger("view.unsplit");
    EXPECT_EQ(shown(), "c.cl a.cl [b.cl]");
    EXPECT_TRUE(editor().hasFocus());
}

TEST_F(Tabs, AToolKeepsItsContentsAndCommandsNeverActOutOfSight)
{
    open({"a.cl", "b.cl"});
    clickTab(0, 0);
    const QSize size = editor().size();
    const QLineEdit *tool = addTool();
    trigger("view.tool");
    type("result");
    EXPECT_EQ(shown(), "a.cl b.cl [Tool]");
    EXPECT_EQ(area().currentDocument()->path(), sandbox.path("a.cl"));

    press({"Ctrl+W"});
    EXPECT_EQ(shown(), "[a.cl] b.cl");
    EXPECT_EQ(editor().size(), size);
    press({"Ctrl+Shift+T"});
    EXPECT_TRUE(tool->hasFocus());
    EXPECT_EQ(tool->text(), "result");
    press({"Ctrl+/"});
    EXPECT_EQ(shown(), "[a.cl •] b.cl Tool");
    press({"Ctrl+Tab"});
    if (QWidget *list = QApplication::activePopupWidget())
        QTest::keyRelease(list->focusWidget(), Qt::Key_Control);
    EXPECT_EQ(area().currentTab(), tool);
}

TEST_F(Tabs, APlaceOpensWhereItHidesNoTool)
{
    open({"a.cl", "b.cl"});
    QLineEdit *tool = addTool(ui::PanelArea::BesideEditor);
    shell().panels.show(tool);
    EXPECT_EQ(shown(), "a.cl [b.cl] | [Tool]");
    EXPECT_TRUE(editor().hasFocus());

    press({"Ctrl+Alt+Right"});
    shell().panels.enter(tool);
    EXPECT_EQ(shown(), "[a.cl] | [Tool] b.cl");
    waitFor(area().goTo({sandbox.write("c.h", "\n\n"), 2}));
    EXPECT_EQ(shown(), "a.cl [c.h] | [Tool] b.cl");
    waitFor(area().goTo({sandbox.path("b.cl"), 2}));
    EXPECT_EQ(shown(), "a.cl c.h [b.cl] | [Tool] b.cl");
}

TEST_F(Tabs, TheMenuClosesSeveralWithOneQuestionAndReopens)
{
    open({"a.cl", "b.cl", "c.cl", "d.cl", "e.cl"});
    QTabBar *bar = area().parts().first()->tabBar();
    emit bar->customContextMenuRequested(bar->tabRect(3).center());
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    ASSERT_TRUE(menu && menu->actions().contains(shell().actions.find("tab.closeRight")));
    menu->close();
    trigger("tab.copyPath");
    EXPECT_EQ(QApplication::clipboard()->text(), sandbox.path("d.cl"));
    trigger("tab.closeRight");
    EXPECT_TRUE(eventually([&] { return shown() == "a.cl b.cl c.cl [d.cl]"; }));
    clickTab(0, 0, Qt::MiddleButton);
    EXPECT_TRUE(eventually([&] { return shown() == "b.cl c.cl [d.cl]"; }));
    trigger("tab.reopen");
    EXPECT_TRUE(eventually([&] { return shown() == "b.cl c.cl d.cl [a.cl]"; }));

    for (const int index : {0, 1, 2}) {
        clickTab(0, index);
        editor().insertPlainText("x");
    }
    trigger("tab.closeSaved");
    EXPECT_TRUE(eventually([&] { return area().count() == 3; }));
    onQuestion("Cancel");
    trigger("tab.closeAll");
    EXPECT_EQ(area().count(), 3);
    onQuestion("Save");
    trigger("tab.closeOthers");
    EXPECT_TRUE(eventually([&] { return shown() == "[d.cl •]"; }));
    EXPECT_TRUE(readFile(sandbox.path("c.cl"), 1000)->startsWith('x'));
}

TEST_F(Tabs, TheListFindsATabAndNamesakesAreToldApart)
{
    open({"x/src/k.cl", "y/src/k.cl", "z/k.cl", "other.cl"});
    EXPECT_EQ(shown(), "k.cl — x/src k.cl — y/src k.cl — z [other.cl]");
    trigger("go.tabList");
    type("Y/\n");
    EXPECT_EQ(area().currentDocument()->path(), sandbox.path("y/src/k.cl"));
    trigger("file.close");
    EXPECT_TRUE(eventually([&] { return shown() == "k.cl — src k.cl — z [other.cl]"; }));
}

TEST_F(Tabs, SplitsComeBackAfterARestart)
{
    open({"a.cl", "b.cl", "gone.cl"});
    press({"Ctrl+Alt+Right"});
    clickTab(0, 0);
    press({"Ctrl+Alt+\\"});
    EXPECT_EQ(shown(), "[a.cl] b.cl | [a.cl] | [gone.cl]");
    window->close();
    start();
    EXPECT_EQ(shown(), "[a.cl] b.cl | [a.cl] | [gone.cl]");
    EXPECT_EQ(ui::EditorTabs::partOf(area().currentPage()), area().parts()[1]);
    EXPECT_NEAR(area().parts()[2]->width(), area().width() / 2.0, 8);
    EXPECT_NEAR(area().parts()[1]->height(), area().height() / 2.0, 8);

    window->close();
    QFile::remove(sandbox.path("gone.cl"));
    start();
    EXPECT_EQ(shown(), "[a.cl] b.cl | [a.cl]");
}

TEST_F(Tabs, AnyCommandsLeaveTheAreaSound)
{
    open({"a.cl", "b.cl", "c.cl"});
    addTool();
    const QSize size = window->size();
    const QStringList commands{"view.splitRight", "view.splitDown", "view.moveTab", "view.moveTab",   "view.unsplit",
                               "view.tool",       "file.close",     "tab.reopen",   "tab.closeRight", "go.nextTab",
                               "go.recentTab",    "go.part1",       "go.part2"};
    QRandomGenerator random(14);
    for (int step = 0; step < 150; ++step) {
        const QString &command = commands[random.bounded(commands.size())];
        shell().actions.find(command)->trigger();
        QCoreApplication::processEvents();
        SCOPED_TRACE(qPrintable(command + ": " + shown()));
        ASSERT_EQ(area().tabs().size(), area().count());
        ASSERT_TRUE(!area().currentTab() || area().currentTab()->isVisible());
        for (const ui::TabPart *part : area().parts())
            ASSERT_TRUE(part->count() > 0 || area().count() == 0);
        for (const ui::Document *document : shell().workspace.documents().all())
            ASSERT_TRUE(area().pageOf(document));
    }
    EXPECT_EQ(window->size(), size);
}

TEST(TabTitles, DifferForAnyPaths)
{
    QRandomGenerator random(14);
    for (int round = 0; round < 200; ++round) {
        QStringList paths;
        for (int file = 0; file < 8; ++file) {
            QString path;
            for (int depth = random.bounded(4); depth >= 0; --depth)
                path += random.bounded(2) == 0 ? "/a" : "/b";
            paths << path;
        }
        paths.removeDuplicates();
        QStringList titles = ui::distinctTitles(paths).values();
        titles.removeDuplicates();
        ASSERT_EQ(titles.size(), paths.size()) << qPrintable(paths.join(' '));
    }
}

} // namespace
} // namespace kiln::test
