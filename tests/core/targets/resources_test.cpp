// Kiln's figures against those of the bare commands, and its advice against a build that follows it.
#include "core/report/resource_report.h"
#include "core/targets/occupancy.h"
#include "tests/core/targets/target_fixture.h"
#include "tests/support/program.h"

#include <QRegularExpression>

namespace kiln::test {
namespace {

class TargetResources : public TargetFixture {
public:
    /// It keeps N vectors alive, and has L floats of local memory.
    KernelResources figures(const QString &selector, const QString &options)
    {
        const BuildResult result = buildFor(selector, R"(kernel void k(global float4 *x) {
            local float tile[L];
            float4 a[N];
            const size_t id = get_global_id(0);
            tile[id] = x[id].x;
            barrier(CLK_LOCAL_MEM_FENCE);
            _Pragma("unroll") for (int i = 0; i < N; ++i) a[i] = x[i * 64 + id];
            for (int j = 0; j < tile[id ^ 1]; ++j)
                _Pragma("unroll") for (int i = 0; i < N; ++i) a[i] = a[i] * a[(i + 1) % N] + 1;
            _Pragma("unroll") for (int i = 0; i < N; ++i) x[i * 64 + id] = a[i];
        })",
                                            options);
        EXPECT_THAT(result, Succeeded());
        return result.report.resources.value(0);
    }

    QString bare(const QString &program, const QString &arguments) const
    {
        const Finished finished = runProgram(program, arguments.split(' '), sandbox.path());
        EXPECT_EQ(finished.exitCode, 0) << qPrintable(finished.err);
        return finished.out + finished.err;
    }

    static qint64 figure(const QString &text, const QString &pattern)
    {
        const QRegularExpressionMatch match = QRegularExpression(pattern).match(text);
        EXPECT_TRUE(match.hasMatch()) << qPrintable(pattern + " in " + text);
        return match.captured(1).toLongLong();
    }
};

TEST_F(TargetResources, OfAmdAreTheCompilersOwn)
{
    const Toolchain tools = findToolchain(Vendor::Amd);
    for (const auto &[chip, options] : {std::pair("gfx1030", "-DN=18 -DL=64"),
                                        {"gfx1010", "-DN=18 -DL=64"},
                                        {"gfx90a", "-DN=18 -DL=64"},
                                        {"gfx906", "-DN=70 -DL=64"}}) {
        SCOPED_TRACE(chip);
        const KernelResources found = figures(chip, options);
        const QString said =
            bare(tools.compiler, subst("-x cl -target amdgcn-amd-amdhsa -mcpu=%1 --rocm-device-lib-path=%2 -O3 -S "
                                       "-Rpass-analysis=kernel-resource-usage %3 k.cl",
                                       chip, tools.library, options));
        EXPECT_EQ(found.registers, figure(said, R"( VGPRs: (\d+))"));
        EXPECT_EQ(found.scalarRegisters, figure(said, R"(SGPRs: (\d+))"));
        EXPECT_EQ(found.spilledBytes, 4 * figure(said, R"(VGPRs Spill: (\d+))"));
        EXPECT_EQ(found.privateMemory, figure(said, R"(ScratchSize .*: (\d+))"));
        EXPECT_EQ(found.localMemory, figure(said, R"(LDS Size .*: (\d+))"));
        ASSERT_TRUE(found.occupancy);
        EXPECT_EQ(found.occupancy->waves, figure(said, R"(Occupancy .*: (\d+))"));
        EXPECT_EQ(found.occupancy->limitedBy, Occupancy::Limit::Registers);
    }
}

TEST_F(TargetResources, TheNextStepOnAmdIsExact)
{
    const auto occupancyWith = [&](qint64 registers) {
        const QString text = subst(R"(kernel void k() { __asm volatile("" ::: "v%1"); })", registers - 1);
        return buildFor("gfx906", text.toUtf8()).report.resources.value(0).occupancy.value_or(Occupancy());
    };
    const Occupancy start = occupancyWith(48);
    EXPECT_EQ(describeOccupancy(start), "5 of 10 waves, limited by registers: 8 registers fewer gives 6 waves");
    EXPECT_EQ(occupancyWith(48 - start.excess).waves, start.nextWaves);
    EXPECT_EQ(occupancyWith(49 - start.excess).waves, start.waves);
}

TEST_F(TargetResources, TheNextStepInLocalMemoryOnAmdIsExact)
{
    const bool isLlvm15 = buildsWithClang15(Vendor::Amd);
    for (const auto &[chip, change] : {std::pair("gfx906", isLlvm15 ? "80% → 40%" : "20% → 10%"),
                                       {"gfx1030", isLlvm15 ? "100% → 50%" : "50% → 38%"}}) {
        SCOPED_TRACE(chip);
        const KernelResources roomy = figures(chip, "-DN=1 -DL=9000");
        ASSERT_EQ(roomy.occupancy.value_or(Occupancy()).limitedBy, Occupancy::Limit::LocalMemory);
        const qint64 fewer = 9000 - roomy.occupancy->excess / 4;
        const KernelResources lean = figures(chip, subst("-DN=1 -DL=%1", fewer));
        EXPECT_EQ(lean.occupancy->waves, roomy.occupancy->nextWaves);
        EXPECT_EQ(figures(chip, subst("-DN=1 -DL=%1", fewer + 1)).occupancy->waves, roomy.occupancy->waves);

        const QList<ResourceChange> changes = changesOf(roomy, {lean});
        ASSERT_EQ(changes.size(), 2);
        EXPECT_EQ(changes[0].text, subst("occupancy %1", change));
        EXPECT_TRUE(changes[0].isWorse && changes[1].isWorse);
        EXPECT_THAT(changesOf(lean, {lean}), testing::IsEmpty());
    }
}

TEST_F(TargetResources, OfNvidiaAreTheAssemblersOwn)
{
    const Toolchain tools = findToolchain(Vendor::Nvidia);
    const KernelResources found = figures("sm_90", "-DN=18 -DL=64 -cl-nv-maxrregcount=40");
    bare(tools.compiler, "-x cl -target nvptx64-unknown-nvidiacl -march=sm_80 -O3 -S -o k.ptx -DN=18 -DL=64 k.cl "
                         "-Xclang -mlink-builtin-bitcode -Xclang " +
                             tools.library);
    const QString said = bare(tools.finisher, "-v -arch sm_90 -maxrregcount 40 k.ptx");
    EXPECT_EQ(found.registers, figure(said, R"(Used (\d+) reg)"));
    EXPECT_EQ(found.spilledBytes, figure(said, R"((\d+) bytes spill stores)"));
    EXPECT_GT(found.spilledBytes, 0);
    EXPECT_EQ(found.localMemory, figure(said, R"((\d+) bytes smem)"));
    EXPECT_EQ(describeOccupancy(found.occupancy.value_or(Occupancy())),
              "48 of 64 waves in work-groups of 256, limited by registers: 8 registers fewer gives 64 waves");
}

TEST(OccupancyOnNvidia, IsLimitedByLocalMemoryOrBySmallGroups)
{
    const Chip chip = *std::ranges::find(chipTable(), "sm_86", &Chip::architecture);
    EXPECT_EQ(describeOccupancy(occupancyOnNvidia(chip, {.registers = 16}, 32)),
              "16 of 48 waves, limited by the work-group size");
    EXPECT_EQ(describeOccupancy(occupancyOnNvidia(chip, {.localMemory = 32768, .registers = 16}, 256)),
              "24 of 48 waves, limited by local memory: 8192 bytes less gives 32 waves");
    EXPECT_EQ(largestGroupOnNvidia(chip, 65), 896);
}

TEST_F(TargetResources, OfIntelAreOclocsOwn)
{
    KILN_REQUIRE_TARGET("intel");
    const KernelResources found = figures("tgllp", "-DN=40 -DL=64");
    const Finished ran = runProgram(findToolchain(Vendor::Intel).compiler,
                                    {"compile", "-file", "k.cl", "-device", "tgllp", "--format", "zebin", "-output",
                                     "k", "-output_no_suffix", "-options", "-DN=40 -DL=64"},
                                    sandbox.path());
    const QString info = QString::fromLatin1(sandbox.read("k"));
    EXPECT_EQ(found.registers, figure(info, R"(grf_count: +(\d+))"));
    EXPECT_EQ(found.vectorWidth, figure(info, R"(simd_size: +(\d+))"));
    EXPECT_EQ(found.localMemory, figure(info, R"(slm_size: +(\d+))"));
    EXPECT_EQ(found.spilledBytes, 32 * figure(ran.out, R"(spilled around (\d+))"));
    EXPECT_FALSE(found.occupancy);
}

} // namespace
} // namespace kiln::test
