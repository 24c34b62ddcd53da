#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

namespace kiln::test {
namespace {

class ProfileCommand : public testing::Test {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        sandbox.unregisterDriver("pocl");
        project = sandbox.copyExample("transpose");
    }

    Finished profile(const QStringList &flags) const
    {
        return runCli(QStringList{"profile", project, "--options=-cl-kernel-arg-info -DN=128", "--groups=2"} + flags,
                      sandbox.path());
    }

    Sandbox sandbox;
    QString project;
};

TEST_F(ProfileCommand, RanksTheThreeTransposes)
{
    constexpr int warps = 128 * 128 / 32;
    const QJsonValue naive = profile({"--launch=naive", "--json"}).json();
    EXPECT_EQ(naive["groups"], 16);
    EXPECT_EQ(naive["sampledGroups"], 2);
    EXPECT_EQ(naive["waste"], warps * 28 * 2);
    const QJsonValue worst = naive["lines"][0];
    EXPECT_THAT(worst["file"].toString(), Has("transpose.cl"));
    EXPECT_EQ(worst["line"], 14);
    EXPECT_EQ(worst["executions"], 128 * 128);
    EXPECT_EQ(worst["globalBytes"], 128 * 128 * 4);
    EXPECT_EQ(worst["localBytes"], 0);
    EXPECT_EQ(worst["coalescing"], 0.125);
    EXPECT_EQ(worst["bankConflicts"], 1);
    EXPECT_EQ(worst["activeLanes"], 1);

    const QJsonValue tiled = profile({"--launch=tiled", "--json"}).json();
    EXPECT_EQ(tiled["waste"], warps * 31);
    EXPECT_EQ(tiled["lines"][0]["bankConflicts"], 32);
    EXPECT_EQ(tiled["lines"][0]["trouble"], "bankConflicts");

    const Finished padded = profile({"--launch=padded"});
    EXPECT_EQ(padded.exitCode, 0);
    EXPECT_THAT(padded.out,
                testing::AllOf(Has("Sampled 2 of 16 work-groups"), Has("not times"), Has("No line stands out")));
}

TEST_F(ProfileCommand, GivesTheSameThroughARemote)
{
    const QJsonValue here = profile({"--json"}).json();
    sandbox.setVariable("KILN_OCLGRIND", "");
    const Finished without = profile({"--json"});
    EXPECT_EQ(without.exitCode, 3);
    EXPECT_THAT(without.json()["error"].toString(), Has("Install the package oclgrind"));

    const QJsonValue there =
        profile({"--json", "--remote", "env -u KILN_OCLGRIND '" + builtProgram("kiln-worker") + '\''}).json();
    EXPECT_THAT(there["device"]["id"].toString(), Has("/oclgrind"));
    EXPECT_FALSE(here["lines"].toArray().isEmpty());
    EXPECT_EQ(there["lines"], here["lines"]);
}

TEST_F(ProfileCommand, AWorkerWithoutThePluginSaysWhatToInstall)
{
    KILN_REQUIRE_PROGRAM("oclgrind"); // a worker on its own has no private one
    sandbox.setVariable("KILN_OCLGRIND", "");
    sandbox.write("far/bin/empty", "");
    ASSERT_TRUE(QFile::copy(builtProgram("kiln-worker"), sandbox.path("far/bin/kiln-worker")));
    const Finished finished =
        profile({"--remote", "env -u KILN_OCLGRIND '" + sandbox.path("far/bin/kiln-worker") + '\''});
    EXPECT_EQ(finished.exitCode, 3);
    EXPECT_THAT(finished.out, Has("liboclgrind-dev"));
}

TEST_F(ProfileCommand, BadInputIsRefused)
{
    for (const char *flag : {"--lanes=0", "--lanes=many", "--groups=-1", "--top=", "--launch=none"})
        EXPECT_EQ(profile({flag}).exitCode, 2) << flag;
    const Finished broken =
        runCli({"profile", sandbox.write("k.cl", "kernel void k() { x; }"), "--json"}, sandbox.path());
    EXPECT_EQ(broken.exitCode, 1);
    EXPECT_EQ(broken.json()["lines"], QJsonArray());
    EXPECT_EQ(broken.json()["diagnostics"][0]["line"], 1);
}

} // namespace
} // namespace kiln::test
