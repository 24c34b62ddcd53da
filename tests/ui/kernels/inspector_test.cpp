#include "tests/ui/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLabel>
#include <QToolButton>

namespace kiln::test {
namespace {

using testing::ElementsAre;

using Inspector = WindowFixture;

TEST_F(Inspector, ShowsVerifiesAndCopiesALayout)
{
    KILN_REQUIRE_DRIVER("pocl");
    sandbox.write("k.cl",
                  "typedef struct { uchar tag; float3 at; } Info;\nkernel void k(global float *out,\nInfo info) {}");
    start({"k.cl"});
    auto *kernels = find<QAbstractItemView>("Kernels");
    const QAbstractItemModelTester tester(kernels->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    build();
    trigger("view.kernels");
    EXPECT_THAT(rowsOf(kernels), ElementsAre("k | ", "0: global float* out | 8", "1: Info info | 32"));

    clickRow(kernels, kernels->model()->index(1, 0, kernels->model()->index(0, 0)));
    EXPECT_THAT(rowsOf(find<QAbstractItemView>("Layout")),
                ElementsAre("uchar tag | 0 | 1", "(padding) | 1 | 15", "float3 at | 16 | 16"));
    EXPECT_THAT(find<QLabel>("Kernel details")->text(), Has("plain C struct"));

    click(find<QToolButton>("Verify on Device"));
    EXPECT_TRUE(eventually([&] { return find<QLabel>("Outcome")->text().contains("PoCL agrees with all 6"); }));
    click(find<QToolButton>("Copy as Host Code"));
    EXPECT_THAT(QGuiApplication::clipboard()->text(), Has("static_assert(offsetof(Info, at) == 16"));
    EXPECT_THAT(QGuiApplication::clipboard()->text(), Has("clSetKernelArg(kernel, 1, sizeof *info, info)"));

    QTest::keyClick(kernels, Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return cursorPlace().line == 3; }));
    type("broken ");
    build();
    EXPECT_EQ(kernels->currentIndex().data(), "1: Info info");
    EXPECT_TRUE(find<QLabel>("From the last build that succeeded.")->isVisible());
}

} // namespace
} // namespace kiln::test
