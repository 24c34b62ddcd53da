#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

namespace kiln::test {
namespace {

class CompareCommand : public testing::Test {
public:
    void SetUp() override { KILN_REQUIRE_DRIVER("pocl"); }
    Finished cli(const QStringList &arguments) const { return runCli(arguments, sandbox.path()); }

    Sandbox sandbox;
};

TEST_F(CompareCommand, FindsTheFlagInsideFastMathThatBreaksAKahanSum)
{
    const Finished finished = cli({"compare", sandbox.copyExample("kahan-sum"), "--device=pocl", "--option-set=strict",
                                   "--option-set=fast", "--report=r.html", "--report=r.CSV", "--json"});
    EXPECT_EQ(finished.exitCode, 1) << finished.err.toStdString();
    const QJsonValue fast = finished.json()["cells"][1];
    EXPECT_EQ(fast["verdict"], "different");
    EXPECT_GT(fast["difference"]["mismatches"].toInt(), 0);
    EXPECT_GE(fast["kernelMs"]["samples"].toInt(), 3);
    EXPECT_EQ(fast["culprits"], QJsonArray{"-cl-fast-relaxed-math"});
    EXPECT_EQ(fast["impliedCulprits"], QJsonArray{"-cl-unsafe-math-optimizations"});
    for (const char *report : {"r.html", "r.CSV"})
        EXPECT_THAT(sandbox.read(report), Has(fast["device"]["driverVersion"].toString().toUtf8()));
}

TEST_F(CompareCommand, FindsTheFlagThatRemovesANanGuard)
{
    const Finished finished = cli({"compare", sandbox.copyExample("nan-guard"), "--device=pocl"});
    EXPECT_EQ(finished.exitCode, 1);
    EXPECT_THAT(finished.out, Has("new NaNs"));
    EXPECT_THAT(finished.out, Has("Cause: -cl-fast-relaxed-math, through -cl-finite-math-only"));
}

TEST_F(CompareCommand, ComparesBuildsOfLooseFilesAndRefusesBadUsage)
{
    sandbox.write("k.cl", "kernel void k(global int *x) { *x = 1; }");
    const Finished finished = cli({"compare", "k.cl", "--device=pocl", "--vary=opt", "--json"});
    EXPECT_EQ(finished.exitCode, 0);
    EXPECT_THAT(finished.json()["cells"][1]["options"].toString(), Has("-cl-opt-disable"));
    for (const char *flag : {"--vary=all", "--report=k.cl", "--launch=none", "--reference=9"})
        EXPECT_EQ(cli({"compare", "k.cl", flag}).exitCode, 2) << flag;
    EXPECT_EQ(cli({"tune", "k.cl"}).exitCode, 2);
}

TEST_F(CompareCommand, TunesTheMatrixMultiplyWithinABudget)
{
    const Finished finished =
        cli({"tune", sandbox.copyExample("tiled-matmul"), "--device=pocl", "--budget=2", "--json"});
    EXPECT_EQ(finished.exitCode, 0) << finished.err.toStdString();
    EXPECT_EQ(finished.json()["trials"].toArray().size(), 2);
    const QJsonValue best = finished.json()["best"];
    EXPECT_EQ(best["outcome"], "right");
    EXPECT_EQ(best["local"][0], best["macros"]["TILE"]);
}

} // namespace
} // namespace kiln::test
