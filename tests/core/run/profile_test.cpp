// Every figure here is worked out by hand from the model in docs/profiling.md.
#include "core/profile/profiler.h"

#include "core/profile/sampling.h"
#include "tests/core/run/run_fixture.h"

#include <random>

namespace kiln::test {
namespace {

using Trouble = LineProfile::Trouble;

class Profiles : public RunFixture {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        sandbox.unregisterDriver("pocl");
    }

    void take(const BuildRequest &request, const QByteArray &sizes, const ProfileOptions &options = {})
    {
        const Launch launch = launchOf(
            "{'name': 'l', 'kernel': 'k', 'args': {'a': {'count': 8192}, 'b': {'count': 8192}}, " + sizes + '}');
        profile = waitFor(profileLaunch(runner, waitFor(runner.prepare({request, {launch}})), options));
    }

    /// The body starts on line 2.
    void take(const QByteArray &body, const QByteArray &sizes = "'global': [128], 'local': [64]",
              const ProfileOptions &options = {})
    {
        const QByteArray head =
            "kernel void k(global float *a, global float *b) { int i = get_global_id(0), l = get_local_id(0);\n";
        take(requestFor("oclgrind", head + body + "\n}\n"), sizes, options);
    }

    LineProfile line(int number, const QString &file = "k.cl") const
    {
        const auto found = std::ranges::find(profile.lines, Place{sandbox.path(file), number}, &LineProfile::place);
        EXPECT_NE(found, profile.lines.end()) << "no line " << number << '\n' << qPrintable(messagesOf(profile.run));
        return found == profile.lines.end() ? LineProfile() : *found;
    }

    Profile profile;
};

TEST_F(Profiles, CoalescingIsTheShareOfTheSectorsThatIsAskedFor)
{
    take("a[i] = b[i];\n"
         "a[i * 2] = 1;\n"
         "b[i * 32] = 2;\n"
         "a[i + 1] = 3;\n"
         "a[i] = b[7];\n"
         "vstore4((float4)1, i, a);\n"
         "if (l == 0) a[i] = 4;");
    EXPECT_EQ(std::pair(profile.groups, profile.sampledGroups), (std::pair<qint64, qint64>(2, 2)));
    EXPECT_EQ(line(2).executions, 128);
    EXPECT_EQ(line(2).globalBytes, 128 * 8);
    EXPECT_EQ(line(2).localBytes, 0);
    EXPECT_EQ(line(7).globalBytes, 128 * 16);
    for (const auto &[number, coalescing] :
         {std::pair(2, 1.0), {3, 0.5}, {4, 0.125}, {5, 0.8}, {6, 1.0}, {7, 1.0}, {8, 0.125}})
        EXPECT_EQ(line(number).coalescing, coalescing) << number;

    // Each of 4 warps takes 32 sectors for 4, and 8 for 4.
    EXPECT_EQ(profile.lines.value(0).place.line, 4);
    EXPECT_EQ(line(4).waste, 4 * 28 * 2);
    EXPECT_THAT(line(4).advice, testing::AllOf(Has("Writing 'b' touches 8 times"), Has("128 bytes apart")));
    EXPECT_EQ(profile.lines.value(1).place.line, 3);
    for (const int number : {2, 5, 6, 7})
        EXPECT_EQ(line(number).advice, "") << number;
    EXPECT_NE(line(8).trouble, Trouble::Coalescing) << "one work-item cannot take less than a sector";
}

TEST_F(Profiles, AdviceOnAFieldIsToGiveItAnArray)
{
    take("typedef struct { float x, y, z, mass; } Body;\n ((global Body *)a)[i].mass = 1;");
    EXPECT_EQ(line(3).coalescing, 0.25);
    EXPECT_THAT(line(3).advice, Has("one field of a struct of 16 bytes"));
}

TEST_F(Profiles, BankConflictsAreTheMostDistinctWordsOnABank)
{
    take("local float t[64 * 33]; local float4 wide[64]; local char small[64];\n"
         "t[l] = 1;\n"
         "t[l * 2] = 2;\n"
         "t[l * 32] = 3;\n"
         "t[l * 33] = 4;\n"
         "a[i] = t[0];\n"
         "small[l] = 5;\n"
         "wide[l] = 6;");
    for (const auto &[number, ways] : {std::pair(3, 1), {4, 2}, {5, 32}, {6, 1}, {7, 1}, {8, 1}, {9, 4}})
        EXPECT_EQ(line(number).bankConflicts, ways) << number;
    EXPECT_EQ(line(5).localBytes, 128 * 4);
    EXPECT_EQ(line(5).waste, 4 * 31);
    EXPECT_THAT(line(5).advice, testing::AllOf(Has("'t' puts up to 32 words"), Has("pad each row by 4 bytes")));
    EXPECT_EQ(line(9).advice, "") << "128 words need four turns wherever they lie";
}

TEST_F(Profiles, WorkItemsAreInStepOnlyInTheSamePassOfALoop)
{
    take("for (int pass = 0; pass < 4; ++pass) {\n"
         "    if (l % 4 == pass)\n"
         "        a[i] = 1;\n"
         "}\n"
         "for (int pass = 0; pass < l % 2 + 1; ++pass)\n"
         "    b[i] += 1;\n"
         "if (l < 32)\n"
         "    a[i] = 2;\n"
         "if (l < 8)\n"
         "    a[i] = 3;\n"
         "a[i] = 4;");
    EXPECT_EQ(line(2).executions, 128 * 5);
    EXPECT_EQ(line(3).executions, 128 * 4);
    EXPECT_EQ(line(3).activeLanes, 1);
    // Each work-item comes here once, and never with its neighbours.
    EXPECT_EQ(line(4).executions, 128);
    EXPECT_EQ(line(4).activeLanes, 0.25);
    EXPECT_EQ(line(4).coalescing, 0.25);
    EXPECT_EQ(line(7).activeLanes, 0.75);
    EXPECT_EQ(line(9).activeLanes, 1);
    EXPECT_EQ(line(11).activeLanes, 0.25);
    EXPECT_EQ(line(11).advice, "") << "the work is packed already";
    EXPECT_EQ(line(12).activeLanes, 1);
    EXPECT_EQ(std::ranges::count(profile.lines, "}", &LineProfile::source), 0);
}

TEST_F(Profiles, ACallFromEachBranchRunsApartInItsOwnFile)
{
    sandbox.write("in clude/头.h", "// twice\nfloat twice(float x) {\n return x * 2;\n}\n");
    sandbox.write("other.cl", "\xEF\xBB\xBFvoid put(global float *p)\r\n{\r\n *p = 1;\r\n}\r\n");
    sandbox.write("k.cl", "#include \"in clude/头.h\"\nvoid put(global float *p);\n"
                          "kernel void k(global float *a, global float *b) { int i = get_global_id(0);\n"
                          " a[i] = i % 2 ? twice(1) : twice(2);\n put(b + i);\n}");
    take(request("oclgrind", {"k.cl", "other.cl"}, "-cl-kernel-arg-info"), "'global': [64], 'local': [64]");
    EXPECT_EQ(line(3, "in clude/头.h").executions, 64);
    EXPECT_EQ(line(3, "in clude/头.h").activeLanes, 0.5);
    EXPECT_EQ(line(3, "in clude/头.h").trouble, Trouble::Divergence);
    EXPECT_EQ(line(3, "other.cl").source, "*p = 1;");
    EXPECT_EQ(line(3, "other.cl").globalBytes, 256);
    EXPECT_EQ(line(3).globalBytes, 0);
    EXPECT_EQ(line(4).coalescing, 1);
}

TEST_F(Profiles, NoAdviceIsAboutLoadsThatAnOptimiserRemoves)
{
    take("float unused = b[i * 32] + vload2(i * 16 + 1, b).x, s = 0; float own[4] = {1, 2, 3, 4};\n"
         "s += a[i * 16];\n"
         "for (int pass = 0; pass < 100; ++pass)\n"
         "    s += a[i * 16];\n"
         "s += b[4096 + i * 4] + b[4097 + i * 4];\n"
         "s += b[4098 + i * 4] + b[4099 + i * 4];\n"
         "a[i] = s + own[l % 4];");
    EXPECT_EQ(line(2).globalBytes, 128 * 12) << "private and constant memory do not count";
    EXPECT_EQ(line(5).globalBytes, 128 * 400);
    EXPECT_EQ(line(6).coalescing, 0.25);
    EXPECT_EQ(line(3).waste, 4 * 28 * 2);
    EXPECT_EQ(profile.waste(), line(3).waste);
}

TEST_F(Profiles, LanesFollowTheLinearLocalId)
{
    const QByteArray body = "a[get_global_id(1) * 64 + i] = 1;";
    take(body, "'global': [64, 16], 'local': [4, 16]");
    EXPECT_EQ(line(2).coalescing, 0.5);
    EXPECT_THAT(line(2).advice, Has("only 4 work-items"));
    take(body, "'global': [64, 16], 'local': [16, 4]");
    EXPECT_EQ(line(2).coalescing, 1);
    take(body, "'global': [64, 16], 'local': [16, 4]", {.lanes = 4});
    EXPECT_EQ(line(2).coalescing, 0.5);
    take(body, "'global': [64, 16]");
    EXPECT_EQ(profile.local, (QList<qint64>{64, 4}));
    EXPECT_THAT(profile.notes.join(' '), Has("Kiln took 64 × 4"));
}

TEST_F(Profiles, AtomicsAndCopiesCountAndBarriersKeepTheStep)
{
    take("local float t[64];\n"
         "event_t copy = async_work_group_copy(t, b, 64, 0);\n"
         "wait_group_events(1, &copy);\n"
         "for (int half_ = 32; half_ > 0; half_ /= 2) {\n"
         "    if (l < half_)\n"
         "        t[l] += t[l + half_];\n"
         "    barrier(CLK_LOCAL_MEM_FENCE);\n"
         "}\n"
         "atomic_inc((global int *)a + i * 32);");
    EXPECT_EQ(std::pair(line(3).globalBytes, line(3).localBytes), (std::pair<qint64, qint64>(512, 512)));
    EXPECT_EQ(line(7).executions, 2 * 63);
    EXPECT_EQ(line(7).localBytes, 2 * 63 * 12);
    EXPECT_DOUBLE_EQ(line(7).activeLanes, 63.0 / (6 * 32));
    EXPECT_EQ(line(10).globalBytes, 128 * 8);
    EXPECT_EQ(profile.waste(), 0);
}

TEST_F(Profiles, ALargeLaunchIsSampledWithTrueIdsAndScaled)
{
    QList<qint64> progress;
    ProfileOptions options;
    options.run.onProgress = [&](qint64 done, qint64) { progress << done; };
    take("if (get_group_id(0) >= 75000)\n a[l] = 1;", "'global': [3200000], 'local': [32]", options);
    EXPECT_EQ(profile.run.status, Status::Success) << qPrintable(messagesOf(profile.run));
    EXPECT_EQ(profile.run.notes.filter("driver says"), QStringList());
    EXPECT_EQ(profile.groups, 100000);
    EXPECT_EQ(profile.sampledGroups, 128);
    EXPECT_EQ(line(2).executions, 3200000);
    EXPECT_NEAR(double(line(3).executions), 800000, 50000);
    EXPECT_EQ(progress.value(0), 1);

    take("a[l] = 1;", "'global': [6400], 'local': [32]", {.groups = 3});
    EXPECT_EQ(profile.sampledGroups, 3);
    EXPECT_EQ(line(2).globalBytes, 6400 * 4);
}

TEST_F(Profiles, FaultsAreReportedBesideTheCounts)
{
    take("a[i] = 1;\n b[i - 1] = 2;");
    EXPECT_EQ(profile.run.status, Status::Error);
    EXPECT_THAT(messagesOf(profile.run), Has("b[-1]"));
    EXPECT_EQ(line(2).executions, 128);

    take("for (;;) b[-1] = 2;");
    EXPECT_THAT(messagesOf(profile.run), Has("b[-1]"));
    EXPECT_THAT(profile.notes.join(' '), Has("stopped early"));
    EXPECT_EQ(profile.sampledGroups, 0);
}

TEST_F(Profiles, AGroupThatNeverEndsIsStoppedAtItsLine)
{
    const QByteArray sizes = "'global': [128], 'local': [64]";
    take("a[i] = 1;\n while (i == 64 && b[0] == 0);", sizes, {.groups = 2, .groupLimit = 20000});
    EXPECT_THAT(messagesOf(profile.run), Has("k.cl:3: warning: A work-group was still running"));
    EXPECT_EQ(profile.sampledGroups, 1);
    EXPECT_EQ(line(3).executions, 128);

    take("a[i] = 1;\n while (b[0] == 0);", sizes, {.groupLimit = 20000});
    EXPECT_THAT(messagesOf(profile.run), Has("k.cl:3: error: A work-group was still running"));
    EXPECT_EQ(profile.run.status, Status::Error);
    EXPECT_TRUE(profile.lines.isEmpty());
}

TEST_F(Profiles, LabelsAndAKernelThatOclgrindLacksAreNoHindrance)
{
    take("int n = 0; if (i % 2) goto odd;\n"
         "even: n += 1;\n"
         "odd: n += 2;\n"
         "if (n < 6) goto even;\n"
         "a[i] = n; }\n"
         "void nowhere(void); kernel void other() { nowhere();");
    EXPECT_EQ(profile.run.status, Status::Success) << qPrintable(messagesOf(profile.run));
    EXPECT_EQ(line(3).executions, 128 * 2);
    EXPECT_EQ(line(4).executions, 64 * 2 + 64 * 3);
}

TEST(Sampling, TheOrderHasEveryGroupOnceAndStartsEvenly)
{
    std::mt19937 random(5);
    for (int round = 0; round < 200; ++round) {
        QList<qint64> counts(1 + round % 3);
        std::ranges::generate(counts, [&] { return 1 + random() % 24; });
        const CountRequest request = planSample(counts, {});
        const qint64 all = productOf(counts);
        QSet<qint64> seen;
        for (qint64 index = 0; index < all; ++index)
            seen << (request.first + index * request.step) % all;
        ASSERT_EQ(seen.size(), all);
        ASSERT_LT(request.first, all);
    }
    const CountRequest request = planSample({128, 128}, {});
    std::array<int, 4> quarters{};
    for (qint64 index = 0; index < 64; ++index) {
        const qint64 id = (request.first + index * request.step) % 16384;
        ++quarters.at(id % 128 / 64 + id / 128 / 64 * 2);
    }
    EXPECT_THAT(quarters, testing::Each(testing::AllOf(testing::Ge(13), testing::Le(19))));
}

} // namespace
} // namespace kiln::test
