#include "core/data/fill.h"

#include "core/data/buffer_file.h"
#include "tests/core/run/run_fixture.h"
#include "tests/ui/window_fixture.h"
#include "ui/buffers/buffer_table.h"
#include "ui/buffers/line_plot.h"
#include "ui/buffers/picture_view.h"
#include "ui/run/buffers_panel.h"
#include "ui/run/value_text.h"
#include "ui/widgets/notice_bar.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTextBrowser>
#include <QToolButton>

namespace kiln::test {
namespace {

class RunWindow : public WindowFixture {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        sandbox.unregisterDriver("pocl");
    }

    void open(const QByteArray &source)
    {
        sandbox.write("k.cl", source);
        start({"k.cl"});
    }

    /// Returns the report.
    QString run(const QKeySequence &keys = {"F5"}) const
    {
        press(keys);
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return find<QTextBrowser>("Report of the run")->toPlainText();
    }

    void enter(const QString &name, const QString &text) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto *line = find<QLineEdit>(name);
        line->selectAll();
        QTest::keyClicks(line, text);
    }

    /// By the first letters of an item.
    void choose(const QString &name, const QString &letters) const
    {
        auto *box = find<QComboBox>(name);
        const int before = box->currentIndex();
        QTest::keyClick(box, Qt::Key_Down);
        EXPECT_EQ(box->currentIndex(), before) << "an arrow key only opens the list";
        QTest::keyClicks(box->view(), letters);
        QTest::keyClick(box->view(), Qt::Key_Return);
        // With no window manager, nothing gives the keyboard back after the list has closed.
        window->activateWindow();
        EXPECT_TRUE(eventually([&] { return window->isActiveWindow(); }));
    }

    ui::BuffersPanel &buffers() const { return *window->findChild<ui::BuffersPanel *>(); }
    QJsonValue stored(const QString &argument) const
    {
        return toJson(shell().program().project().launches[0].arguments[argument]);
    }
    bool shows(const QString &label, const QString &text) const
    {
        return eventually([&] { return find<QLabel>(label, &buffers())->text().contains(text); });
    }
};

class RunWindowWithPocl : public RunWindow {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        KILN_REQUIRE_DRIVER("pocl");
    }
};

TEST_F(RunWindow, RunMakesALaunchThatIsAdjustedAndKeptAsATest)
{
    open("typedef struct { int bias; } Extra;\n"
         "kernel void k(global const int *in, global long *out, long gain, Extra extra) {\n"
         "  const int i = get_global_id(0); out[i] = in[i] * gain + extra.bias; if (i == 1) printf(\"<b>%ld\\n\", "
         "out[i]); }");
    EXPECT_THAT(run(), Has("ran in"));
    EXPECT_EQ(buffers().current()->buffer.name, "out");

    enter("global", "3");
    enter("out size", "1 + 2");
    enter("gain", "9007199254740993");
    enter("extra bias", "-1");
    run();
    EXPECT_EQ(numbersIn(buffers().current()->buffer), "-1 9007199254740992 18014398509481985");
    EXPECT_TRUE(eventually(
        [&] { return rowsOf(find<QAbstractItemView>("printf output")) == QStringList{"<b>9007199254740992"}; }));

    trigger("run.keepAsExpected");
    ASSERT_TRUE(eventually([&] { return stored("out")["expect"] == "k-out.npy"; }));
    EXPECT_THAT(run(), Has("result as expected"));
    enter("gain", "0");
    EXPECT_THAT(run(), Has("2 mismatches"));
    ASSERT_TRUE(shows("Statistics", "mismatches 2"));
    trigger("view.buffers");
    click(find<QToolButton>("Next Mismatch", &buffers()));
    EXPECT_TRUE(shows("Element", "[1] = -1   Expected: 9007199254740992"));
}

TEST_F(RunWindow, AWrongValueIsNamedAndAChangedSignatureKeepsTheRest)
{
    open("kernel void k(global int *out, uchar small, float kept) { *out = small; }");
    run();
    enter("kept", "2.5");
    enter("small", "300");
    const auto *objection = find<ui::NoticeBar>("What is wrong with the launch");
    EXPECT_TRUE(eventually([&] { return objection->text().contains("0 to 255"); }));
    EXPECT_THAT(run(), Has("300 is out of the range of uchar"));

    editor().selectAll();
    editor().insertPlainText("kernel void k(global int *out, global int *small, float kept, int added) {}");
    EXPECT_THAT(run(), Has("ran in"));
    EXPECT_EQ(stored("kept"), 2.5);
    EXPECT_EQ(stored("small")["count"], 1024);
    EXPECT_EQ(stored("added"), 1);
}

TEST_F(RunWindow, SizesFollowAChosenPictureAndAStructBehindAPointerHasFields)
{
    const Buffer picture{.type = *builtInType("uchar"), .shape = {3, 2}, .bytes = "\1\2\3\4\5\6"};
    ASSERT_TRUE(saveBuffer(sandbox.path("p.png"), picture));
    open("#define BIAS 10\ntypedef struct { int bias; } Extra;\n"
         "kernel void k(global uchar *in, global int *out, constant Extra *extra, int width, int height) {\n"
         "  const int i = get_global_id(1) * width + get_global_id(0); out[i] = in[i] + extra->bias * height; }");
    run();
    choose("in data", "F");
    const auto *objection = find<ui::NoticeBar>("What is wrong with the launch");
    EXPECT_TRUE(eventually([&] { return objection->text() == "Choose a file for in."; }));
    enter("in file", "p.png");
    enter("extra bias", "BIAS");
    run();
    EXPECT_EQ(stored("width"), "in.width");

    trigger("launch.duplicate");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    choose("out reference", "k.out");
    EXPECT_THAT(run(), Has("result as expected"));
    enter("extra bias", "BIAS + 1");
    EXPECT_THAT(run(), Has("out[0]: expected 21, found 23"));
    enter("extra bias", "BIAS / 0");
    EXPECT_TRUE(eventually([&] { return objection->text().contains("divides by zero"); }));
}

TEST_F(RunWindow, TheKindOfDataIsChosenAndTyped)
{
    open("kernel void k(global float2 *data) {}");
    run();
    choose("data data", "T");
    enter("data values", "[1, nan], [3, 4]");
    run();
    EXPECT_EQ(numbersIn(buffers().current()->buffer), "1 nan 3 4");
    EXPECT_TRUE(shows("Statistics", "min 1   max 4   mean 2.666667   NaN 1"));
    onFileDialog(sandbox.path("data.csv"));
    trigger("run.saveBuffer");
    ASSERT_TRUE(shows("Element", "Saved as data.csv"));
    EXPECT_EQ(sandbox.read("data.csv"), "index,x,y\n0,1,nan\n1,3,4\n");
}

TEST_F(RunWindow, CheckListsTheRaceAndAsksBeforeALargeLaunch)
{
    start({sandbox.copyExample("missing-barrier")});
    EXPECT_THAT(run({"Shift+F5"}), Has("1 fault found"));
    ASSERT_TRUE(eventually([&] { return !shell().program().problems().problems().isEmpty(); }));
    EXPECT_EQ(shell().program().problems().problems().first().diagnostic.place.line, 10);

    enter("global", "1 << 24");
    run({"Shift+F5"});
    EXPECT_THAT(shell().notices.text(), Has("16777216 work-items"));
    EXPECT_TRUE(eventually([&] { return shell().program().problems().problems().isEmpty(); }));
}

TEST_F(RunWindow, ABufferIsMarkedReadOnlyAndUninitialised)
{
    open("kernel void k(global int *data) { data[get_global_id(0)] = 1; }");
    EXPECT_THAT(run({"Shift+F5"}), Has("no fault found"));
    choose("data access", "read_o");
    choose("data data", "U");
    EXPECT_EQ(stored("data")["fill"], "uninitialized");
    EXPECT_THAT(run({"Shift+F5"}), testing::AllOf(Has("1 fault found"), Has("data[0]")));
}

TEST_F(RunWindow, EachKernelGetsALaunchAndOneStartsFromTheOthersBuffer)
{
    open("kernel void first(global int *a) { *a = 20; }\nkernel void second(global int *b) { if (!get_global_id(0)) "
         "++*b; }");
    run();
    editor().moveCursor(QTextCursor::End);
    run({"Ctrl+F5"});
    choose("b data", "Fr");
    run();
    EXPECT_TRUE(numbersIn(buffers().current()->buffer).startsWith("21 0"));

    emit shell().workspace.launchChosen("first");
    onDialog([](QDialog &dialog) {
        dialog.findChild<QLineEdit *>()->setText("seed");
        dialog.accept();
    });
    click(find<QToolButton>("Rename Launch"));
    EXPECT_EQ(shell().program().project().launches[1].arguments["b"].from, "seed.a");
}

TEST_F(RunWindow, AnEndlessKernelIsCancelled)
{
    open("kernel void k(volatile global int *p) { while (!*p) {} }");
    press({"F5"});
    ASSERT_TRUE(eventually([&] { return !shell().program().project().launches.isEmpty(); }));
    shell().activities.cancelAll();
    EXPECT_TRUE(
        eventually([&] { return find<QTextBrowser>("Report of the run")->toPlainText().contains("cancelled"); }));
}

TEST_F(RunWindow, APictureShowsThePixelUnderThePointer)
{
    open("kernel void k(write_only image2d_t out) {\n"
         "  const int2 p = (int2)(get_global_id(0), get_global_id(1)); write_imagef(out, p, (float4)(p.x < 32, 0, p.x "
         ">= 32, 1)); }");
    run();
    shell().panels.show(&buffers());
    ASSERT_TRUE(shows("Statistics", "max 1"));
    auto *picture = buffers().findChild<ui::PictureView *>();
    ASSERT_TRUE(eventually([&] { return picture->isVisible(); }));
    const QPoint right = picture->rect().center() + QPoint(10, 0);
    EXPECT_EQ(picture->grab().toImage().pixelColor(right), QColor(Qt::blue));
    QTest::mouseClick(picture, Qt::LeftButton, {}, right);
    EXPECT_TRUE(shows("Element", "= 0, 0, 1, 1"));

    find<QComboBox>("View", &buffers())->setCurrentText("Plot");
    auto *plot = buffers().findChild<ui::LinePlot *>();
    QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() * 3 / 4, plot->height() / 2});
    EXPECT_GT(buffers().findChild<ui::BufferTable *>()->currentElement(), 2048);
}

TEST_F(RunWindow, ARunHasATimeOutOfItsOwn)
{
    open("kernel void k(global volatile int *o) { while (*o == 0) {} }");
    shell().preferences.set(preference::runTimeoutSeconds, 1);
    run();
    const RunResult result = shell().program().runs().results().value(0);
    EXPECT_EQ(result.status, Status::Timeout);
}

TEST_F(RunWindow, TabLeadsFromTheLaunchIntoItsForm)
{
    open("kernel void k(global int *o) {}");
    run();
    press({"Alt+7"});
    QStringList names;
    for (int step = 0; step < 10; ++step) {
        press({"Tab"});
        names << QApplication::focusWidget()->accessibleName();
    }
    EXPECT_THAT(names.join(','), Has("kernel,global,local,offset"));
}

TEST_F(RunWindowWithPocl, TheFormHoldsALaunchAgainstTheLimitsThatCheckHas)
{
    open("kernel void k(global int *out) {}");
    run({"Shift+F5"});
    ASSERT_TRUE(shell().program().launches().build().device.traits().isSimulator);
    enter("global", "1 << 20");
    enter("local", "1 << 20");
    const auto *objection = find<ui::NoticeBar>("What is wrong with the launch");
    EXPECT_TRUE(eventually([&] { return objection->text().contains("limits were raised"); }));
    enter("local", "2048");
    EXPECT_TRUE(eventually([&] { return objection->isHidden(); }));
}

TEST(BufferTables, ScrollAndStepThroughMoreRowsThanTheModelHas)
{
    ui::BufferTable table;
    auto *view = table.findChild<QTableView *>();
    const QAbstractItemModelTester tester(view->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    table.resize(400, 300);
    table.show();
    table.setBuffers({{.buffer = {.type = particleType(),
                                  .shape = {20000},
                                  .bytes = filled({.kind = Fill::Kind::Ramp}, particleType(), 20000)}}});
    EXPECT_EQ(view->model()->headerData(2, Qt::Horizontal).toString(), "position.y");

    QTest::keyClick(view, Qt::Key_End, Qt::ControlModifier);
    EXPECT_EQ(view->currentIndex().siblingAtColumn(1).data().toString(), "139994");
    qint64 former = table.currentElement();
    for (int page = 0; page < 400; ++page) {
        QTest::keyClick(view, Qt::Key_PageUp);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        ASSERT_THAT(std::exchange(former, table.currentElement()) - table.currentElement(),
                    testing::AllOf(testing::Gt(0), testing::Lt(40)));
    }
    table.goTo(3);
    table.setHexadecimal(true);
    EXPECT_EQ(view->currentIndex().siblingAtColumn(4).data().toString(), "0x0019");
}

TEST(LaunchText, BecomesTheSameValueAgain)
{
    const QJsonArray all = jsonOf(R"({'v': [3, -0.5, 1e30, '18446744073709551615', '1024 / TILE', [64, 'N'],
        [[1, 'nan'], [2, 3]], {'fields': {'a': [1, 2]}}, '[1']})")
                               .value("v")
                               .toArray();
    for (const QJsonValue &value : all)
        EXPECT_EQ(ui::valueOfText(ui::textOfValue(value)), value);
    EXPECT_EQ(ui::valueOfText("64，32, "), QJsonValue(QJsonArray{64, 32}));
}

} // namespace
} // namespace kiln::test
