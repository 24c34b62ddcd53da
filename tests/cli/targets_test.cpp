#include "tests/core/targets/target_fixture.h"
#include "tests/support/program.h"

namespace kiln::test {
namespace {

class TargetFlag : public TargetFixture {
public:
    Finished cli(const QStringList &arguments) const { return runCli(arguments, sandbox.path()); }
};

TEST_F(TargetFlag, BuildsWithNoDeviceAndSavesAModule)
{
    sandbox.unregisterDriver("pocl");
    sandbox.write("k.cl", "kernel void k(global float *x) { *x *= 2; }");
    const Finished built = cli({"build", "k.cl", "--target", "RX 6800", "--target", "spirv", "--json"});
    ASSERT_EQ(built.exitCode, 0) << qPrintable(built.err);
    const QJsonValue amd = built.json()["builds"][0];
    EXPECT_EQ(amd["device"]["id"], "amd:gfx1030");
    EXPECT_EQ(amd["estimate"], false);
    EXPECT_EQ(amd["resources"][0]["occupancy"], 1);
    EXPECT_TRUE(amd["resources"][0]["limitedBy"].isNull());
    EXPECT_TRUE(built.json()["builds"][1]["resources"][0]["localMemory"].isNull());

    EXPECT_THAT(cli({"build", "k.cl", "--target", "spirv", "--output", "k.spv"}).out, Has("llvm-spirv"));
    EXPECT_EQ(runProgram(findToolchain(Vendor::SpirV).validator, {"k.spv"}, sandbox.path()).exitCode, 0);
    EXPECT_EQ(cli({"build", "k.cl", "--target", "Voodoo 2"}).exitCode, 2);
}

TEST_F(TargetFlag, TheExampleFailsOnIntelAloneAndItsLongWindowCostsAmdWaves)
{
    KILN_REQUIRE_TARGET("intel");
    const QString project = sandbox.copyExample("other-gpus");
    const QJsonArray builds = cli({"build", project, "--target", "all", "--json"}).json()["builds"].toArray();
    ASSERT_EQ(builds.size(), 3);
    for (const QJsonValue build : builds)
        EXPECT_EQ(build["status"] == "success", !build["device"]["id"].toString().startsWith("intel"));
    const auto occupancy = [&](const char *set) {
        const QJsonValue amd =
            cli({"build", project, "--target=amd", "--option-set", set, "--json"}).json()["builds"][0];
        return amd["resources"][0]["occupancy"].toDouble();
    };
    EXPECT_LT(occupancy("long"), occupancy("short"));
}

TEST_F(TargetFlag, StandsBesideDevicesAndIsNoneOfThem)
{
    sandbox.write("k.cl", "kernel void k(global float *x) { *x *= 2; }");
    EXPECT_THAT(cli({"devices", "--json"}).out, testing::Not(Has("gfx1030")));
    const QJsonValue cells =
        cli({"compare", "k.cl", "--device", "pocl", "--target", "nvidia", "--json"}).json()["cells"];
    ASSERT_EQ(cells.toArray().size(), 2);
    EXPECT_EQ(cells[1]["device"]["id"], "nvidia:sm_89");
    EXPECT_EQ(cells[1]["estimate"], true);
}

TEST_F(TargetFlag, ListsTheCodeOfOneKernel)
{
    sandbox.write("k.cl", "kernel void a() {}\nkernel void k(global float *x)\n{ *x *= *x; }");
    const QJsonValue listings = cli({"code", "k.cl", "--kernel", "k", "--target", "amd", "--json"}).json()["listings"];
    ASSERT_EQ(listings.toArray().size(), 1);
    EXPECT_EQ(listings[0]["device"], "amd:gfx1030");
    const QJsonArray lines = listings[0]["lines"].toArray();
    EXPECT_TRUE(std::ranges::any_of(lines.toVariantList(), [](const QVariant &each) {
        const QVariantMap line = each.toMap();
        return line["text"].toString().contains("v_mul_f32") && line["file"] == "k.cl" && line["line"] == 3;
    }));
    EXPECT_THAT(cli({"code", "k.cl", "--kernel", "b", "--target", "amd"}).err, Has("There are: a, k"));
    EXPECT_EQ(cli({"code", sandbox.write("bad.cl", "?"), "--target", "amd"}).exitCode, 1);
}

TEST_F(TargetFlag, AllGivesOneListOfWhatFailsWhere)
{
    KILN_REQUIRE_TARGET("intel");
    sandbox.write("k.cl", "kernel void k(global double *x) {}");
    const Finished listed = cli({"build", "k.cl", "--target", "all"});
    EXPECT_EQ(listed.exitCode, 1);
    EXPECT_EQ(listed.out.count("k.cl:1:22"), 1);
    EXPECT_THAT(listed.out, Has("on: Arc A770 (dg2-g10)\nIt builds on 2 of 3."));
    EXPECT_EQ(cli({"build", "k.cl", "--target", "all", "--json"}).json()["portability"][0]["devices"],
              QJsonArray{"intel:dg2-g10"});
}

TEST_F(TargetFlag, NamesTheCommandForAMissingCompiler)
{
    sandbox.setVariable("KILN_TOOLS", sandbox.path("none"));
    const QJsonValue first = cli({"targets", "--json"}).json()["targets"][0];
    EXPECT_EQ(first["available"], false);
    EXPECT_THAT(first["needs"].toString(), Has("rocm-device-libs"));
    const Finished refused = cli({"build", sandbox.write("k.cl", ""), "--target", "amd"});
    EXPECT_EQ(refused.exitCode, 3);
    EXPECT_THAT(refused.err, Has(first["needs"].toString()));
}

} // namespace
} // namespace kiln::test
