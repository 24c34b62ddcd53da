#include "core/compilers/reported_kernels.h"
#include "tests/support/checks.h"

namespace kiln::test {
namespace {

Chip chipCalled(const QString &id)
{
    return *std::ranges::find(chipTable(), id, &Chip::id);
}

TEST(ReportedKernels, AbsurdFiguresGiveAnOccupancyAllTheSame)
{
    const QList<ReportedKernel> onAmd = kernelsInAmdAssembly(
        chipCalled("amd:gfx1030"),
        ".amdhsa_kernel k\n; Kernel info:\n; Occupancy: 1\n\t\namdhsa.kernels:\n  - .symbol: k.kd\n"
        "    .wavefront_size: 0\n    .vgpr_count: 9000000000000000000\n");
    ASSERT_EQ(onAmd.size(), 1);
    EXPECT_EQ(onAmd[0].figures.occupancy.value_or(Occupancy()).nextWaves, 2);

    const QList<ReportedKernel> onNvidia = kernelsInPtx(
        chipCalled("nvidia:sm_90"), ".entry k(.param a, .param b)",
        "\ndefine void @k() !reqd_work_group_size !1\n!1 = !{i32 2147483647, i32 2147483647, i32 2147483647}",
        "Compiling entry function 'k'\nUsed 32 registers");
    ASSERT_EQ(onNvidia.size(), 1);
    EXPECT_EQ(onNvidia[0].argumentCount, 2);
    EXPECT_EQ(onNvidia[0].figures.occupancy.value_or(Occupancy{.waves = -1}).waves, 0);
}

} // namespace
} // namespace kiln::test
