// The tools in the editor area, and what the panels around it show, at 1366x768.
#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QTableView>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeView>

namespace kiln::test {
namespace {

using testing::ElementsAre;

class Room : public WindowFixture {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("pocl");
        sandbox.write("k.cl", "kernel void scale(global const uchar *in, global float2 *out)\n"
                              "{ out[get_global_id(0)] = in[get_global_id(0)] * 0.5f; }\n"
                              "kernel void other(global int *flags) {}\n");
        sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"], "launches": [{"name": "l", "kernel": "scale",
            "global": [2], "args": {"in": {"values": [2, 4, 6]}, "out": {"count": 2, "expect": [1, 1, 2, 9]}}}]})");
    }

    void expectNothingCutOff(const QWidget *tool) const
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        for (const QWidget *control : tool->findChildren<QWidget *>()) {
            if (!control->isVisible() || !(control->inherits("QAbstractButton") || control->inherits("QComboBox")) ||
                control->parent()->inherits("QTabBar") || control->inherits("QTableCornerButton"))
                continue;
            SCOPED_TRACE(qPrintable(control->accessibleName() + control->property("text").toString()));
            EXPECT_TRUE(tool->rect().contains(QRect(control->mapTo(tool, QPoint()), control->size())));
            EXPECT_GE(control->width(), control->sizeHint().width());
        }
    }
};

TEST_F(Room, NoToolResizesTheEditorOrTheWindowOrIsCutOff)
{
    start({"p.kiln.json"});
    tick("Oclgrind");
    tick("PoCL");
    find<QComboBox>("Rows")->setCurrentIndex(1);
    emit find<QComboBox>("Rows")->activated(1);
    settle();
    const QSize area = shell().editors.size();
    for (const char *command : {"run.run", "compare.compare", "compare.tune", "view.problems"}) {
        trigger(command);
        settle();
        EXPECT_EQ(shell().editors.size(), area) << command;
    }
    EXPECT_GT(area.height(), 400);
    EXPECT_THAT(find<QTextBrowser>("Report of the run")->toPlainText(), Has("Kernel scale"));

    for (const QString id : {"compare", "tune", "buffers"}) {
        trigger("view." + id);
        QWidget *tool = shell().editors.tools()[id];
        expectNothingCutOff(tool);
        trigger("view.splitRight");
        expectNothingCutOff(tool);
        trigger("view.defaultLayout");
        trigger("file.close");
    }
    trigger("view.compare");
    EXPECT_EQ(find<QTableView>("Matrix")->model()->rowCount(), 1) << "closing it lost no result";

    trigger("view.hidePanels");
    EXPECT_TRUE(eventually([&] { return shell().editors.width() == 1366; }));
    trigger("view.problems");
    EXPECT_TRUE(eventually([&] { return shell().editors.width() == area.width(); }));
    EXPECT_EQ(window->size(), QSize(1366, 768));
}

TEST_F(Room, OnASmallScreenTheFirstWindowIsMaximisedAndLaterOnesAreAsTheyWereLeft)
{
    start();
    {
        const ui::MainWindow first;
        EXPECT_TRUE(first.isMaximized());
        EXPECT_LT(first.width(), first.screen()->availableSize().width()) << "its frame needs room";
    }
    window->resize(700, 500);
    window->close();
    ASSERT_TRUE(eventually([&] { return !window->isVisible(); }));
    window.reset();
    EXPECT_FALSE(ui::MainWindow().isMaximized());
}

TEST_F(Room, InANarrowListOfProblemsTheOtherColumnsGiveWayToTheMessage)
{
    sandbox.write("k.cl", "#error here\n");
    start({"k.cl"});
    build();
    auto *list = find<QTreeView>("Problems");
    list->setColumnWidth(1, 170);
    list->setFixedWidth(340);
    EXPECT_TRUE(eventually([&] { return list->columnWidth(0) > 140; })) << list->columnWidth(0);
    EXPECT_LE(list->header()->length(), list->viewport()->width());
    EXPECT_TRUE(eventually([&] { return list->horizontalScrollBar()->maximum() == 0; }));
    list->setFixedWidth(700);
    EXPECT_TRUE(eventually([&] { return list->columnWidth(1) == 170; })) << "as the user left it";
}

TEST_F(Room, BuffersStandSideBySideAndKernelsAreFiltered)
{
    start({"p.kiln.json"});
    trigger("run.run");
    settle();
    trigger("view.buffers");
    const QWidget *tool = shell().editors.currentTab();
    QMenu *menu = find<QToolButton>("Side by Side", tool)->menu();
    emit menu->aboutToShow();
    menu->actions().first()->trigger();
    auto *table = find<QTableView>("Elements", tool);
    EXPECT_THAT(rowsOf(table), ElementsAre("1 | 1 | 1 | 1 | 2", "2 | ≠ 2 | 2 | 9 | 4", " |  |  |  | 6"));
    EXPECT_EQ(table->model()->headerData(3, Qt::Horizontal), "Expected out y");
    EXPECT_EQ(table->model()->headerData(4, Qt::Horizontal), "in");
    QTest::keyClicks(find<QLineEdit>("Go to index", tool), "2\r");
    EXPECT_EQ(table->currentIndex().row(), 2);
    table->selectAll();
    QTest::keySequence(table, QKeySequence::Copy);
    EXPECT_EQ(QApplication::clipboard()->text(), "1\t1\t1\t1\t2\n2\t2\t2\t9\t4\n\t\t\t\t6\n");

    find<QLineEdit>("Filter of the kernels")->setText("FLAG");
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Kernels")), ElementsAre("other | ", "0: global int* flags | 8"));
    find<QLineEdit>("Filter of the kernels")->setText("scal");
    EXPECT_EQ(rowsOf(find<QAbstractItemView>("Kernels")).size(), 3);
}

TEST_F(Room, TheLogWrapsAndNamesTheUsersFilesAndUnusedHeadersAreMarked)
{
    sandbox.write("my inc/a b.h", "#warning " + QByteArray(200, 'w') + "\n");
    sandbox.write("used.h", "");
    sandbox.write("spare.h", "");
    sandbox.write("k.cl", "#include \"used.h\"\n#include \"a b.h\"\n#error here\n");
    sandbox.write("p.kiln.json",
                  R"({"format": 1, "sources": ["k.cl"], "headers": {"used.h": "used.h", "spare.h": "spare.h"},
        "optionSets": [{"name": "default", "options": "-I \"my inc\""}]})");
    start({"p.kiln.json"});
    const auto remarkOn = [&](const QString &header) {
        const QAbstractItemModel *model = find<QAbstractItemView>("Project")->model();
        return model->match(model->index(0, 0), Qt::DisplayRole, header, 1, Qt::MatchRecursive)
            .value(0)
            .data(Qt::AccessibleDescriptionRole)
            .toString();
    };
    EXPECT_EQ(remarkOn("spare.h"), "");
    build();
    EXPECT_THAT(remarkOn("spare.h"), Has("No source"));
    EXPECT_EQ(remarkOn("used.h"), "");

    trigger("view.log");
    const auto *panel = find<QDockWidget>("log");
    const auto *log = find<QAbstractItemView>("Log", panel);
    ASSERT_TRUE(eventually([&] { return rowsOf(log).join('\n').contains(" my inc/a b.h:1:"); }))
        << qPrintable(rowsOf(log).join('\n'));
    EXPECT_THAT(rowsOf(log).join('\n'), testing::AllOf(Has(" k.cl:3:"), testing::Not(Has("kiln-include"))));
    const QModelIndex wide =
        log->model()->match(log->model()->index(0, 0), Qt::DisplayRole, "wwww", 1, Qt::MatchContains).value(0);
    EXPECT_GT(log->visualRect(wide).height(), 3 * log->fontMetrics().height());
    EXPECT_EQ(log->horizontalScrollBar()->maximum(), 0);
    click(find<QToolButton>("Raw", panel));
    EXPECT_THAT(rowsOf(log).join('\n'), Has(shell().program().builds().results().first().stages.first().log.trimmed()));
}

TEST_F(Room, ARepairedProjectLosesItsBarAndIsOfferedOnTheStartPage)
{
    const QByteArray good = sandbox.read("p.kiln.json");
    sandbox.write("p.kiln.json", "{");
    start({"p.kiln.json"});
    EXPECT_THAT(shell().notices.text(), Has("p.kiln.json"));
    waitFor(shell().files.open({sandbox.write("p.kiln.json", good)}));
    EXPECT_EQ(shell().notices.text(), "");
    const auto *bar = find<ui::NoticeBar>("The project's file");
    sandbox.write("p.kiln.json", "{");
    EXPECT_TRUE(eventually([&] { return !bar->text().isEmpty(); }));
    sandbox.write("p.kiln.json", good);
    EXPECT_TRUE(eventually([&] { return bar->text().isEmpty(); }));

    waitFor(shell().files.closeProgram());
    click(find<QPushButton>("p.kiln.json"));
    EXPECT_TRUE(eventually([&] { return shell().editors.count() == 1; }));

    shell().preferences.set(preference::theme, QString("dark"));
    QCoreApplication::processEvents();
    EXPECT_EQ(find<QToolButton>("Add a source or a header")->palette().buttonText(),
              QApplication::palette().buttonText());
}

TEST_F(Room, AnOlderLayoutKeepsEveryPanelInReach)
{
    const QSettings released(sandbox.write("../kiln.conf", sandbox.read(sourcePath("tests/data/release/kiln.conf"))),
                             QSettings::IniFormat);
    QByteArray layout = released.value("window/layout").toByteArray();
    // Compare was in front, the bottom was 500 pixels high, and there was no Outline.
    const auto change = [&](const QByteArray &from, const QByteArray &to) {
        ASSERT_TRUE(layout.contains(QByteArray::fromHex(from)));
        layout.replace(QByteArray::fromHex(from), QByteArray::fromHex(to));
    };
    change("fa000000000100000009", "fa000000040100000009");
    change("00000310000000d7", "00000310000001f4");
    change("006f00750074006c", "007800750074006c");
    start();
    window.reset();
    Preferences().store().setValue("window/layout", layout);
    // It was maximised, from a size that its panels do not fit in.
    QWidget former;
    former.resize(400, 300);
    former.setWindowState(Qt::WindowMaximized);
    Preferences().store().setValue("window/geometry", former.saveGeometry());
    start({"k.cl"});
    EXPECT_TRUE(eventually([&] { return shell().editors.height() > 400; }));
    const QList<QDockWidget *> docks = window->findChildren<QDockWidget *>();
    const auto isSeen = [&](const QDockWidget *dock) {
        return dock->isVisible() && window->rect().contains(dock->geometry());
    };
    EXPECT_EQ(std::ranges::count_if(docks, isSeen), 4);
    EXPECT_TRUE(isSeen(find<QDockWidget>("project"))) << "no new panel has come in front of it";
    EXPECT_TRUE(window->tabifiedDockWidgets(find<QDockWidget>("project")).contains(find<QDockWidget>("outline")));
    for (const QDockWidget *dock : docks) {
        trigger("view." + dock->objectName());
        EXPECT_TRUE(eventually([&] { return isSeen(dock); })) << qPrintable(dock->objectName());
    }
}

TEST_F(Room, CompareTakesTheLaunchOfTheFileInFront)
{
    sandbox.write("blur.cl", "kernel void blur(global int *out) { *out = 1; }");
    start({"k.cl"});
    tick("Oclgrind");
    tick("PoCL");
    trigger("run.run");
    settle();
    waitFor(shell().files.open({sandbox.path("blur.cl")}));
    trigger("run.atCursor");
    settle();
    trigger("compare.compare");
    settle();
    EXPECT_EQ(shell().program().comparison().job->matrix().cells.first().run.kernel, "blur");
}

TEST_F(Room, TheViewMenuListsThePanelsInTheOrderOfTheirKeys)
{
    start({});
    QStringList keys;
    for (const QAction *action : shell().actions.menu(ui::Menu::View)->actions())
        keys << action->shortcut().toString();
    EXPECT_THAT(keys.join(' '), Has("Alt+1 Alt+2 Alt+3 Alt+4 Alt+5 Alt+6 Alt+7 Alt+8 Alt+9"));
    EXPECT_LE(keys.size(), 28) << "more do not fit 768 pixels";
}

} // namespace
} // namespace kiln::test
