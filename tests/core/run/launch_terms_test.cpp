#include "core/data/buffer_file.h"
#include "core/data/difference.h"
#include "core/run/adapted_launch.h"
#include "core/run/default_launch.h"
#include "tests/core/run/run_fixture.h"

namespace kiln::test {
namespace {

class LaunchTerms : public RunFixture {
public:
    void SetUp() override { KILN_REQUIRE_DRIVER("oclgrind"); }

    /// The `count` that the expression gives the kernel's one buffer, or why it gives none.
    QString countBy(const BuildRequest &request, const QByteArray &kernel, const QByteArray &expression)
    {
        const Launch launch =
            launchOf("{'kernel': '" + kernel + "', 'global': 1, 'args': {'o': {'count': '" + expression + "'}}}");
        const PreparedRun prepared = waitFor(runner.prepare({request, {launch}}));
        return prepared.plan ? QString::number(prepared.plan->launch().arguments[0].count())
                             : messagesOf(prepared.result);
    }
};

TEST_F(LaunchTerms, TheSourcesMacrosHaveTheValuesThatTheKernelSees)
{
    sandbox.write("sizes.h", "\xEF\xBB\xBF#pragma once\r\n#define ROW (4 * TILE) // wide\r\n#define TWICE 1\r\n"
                             "#undef TWICE\r\n#define TWICE 2\r\nkernel void held(global int *o) {}");
    const QByteArray source = R"(
        #ifndef TILE
        #define TILE 16
        #endif
        #include "sizes.h"
        #if TILE > 8 && !defined(SMALL)
        #define DEPTH 3
        #else
        #define DEPTH 5
        #endif
        #if 0
        #define DEAD 1
        #endif
        #undef FORCED
        #define FORCED 7
        #define SUM 1 + 2
        #define UP(a, b) (((a) + (b) - 1) / (b))
        #define GROUPS UP(100, TILE) * (int)sizeof(short)
        #define ID get_global_id(0)
        #define GAIN (0.25f * 2)
        kernel void a(global int *o) {}
        #undef DEPTH
        #define DEPTH 9
        kernel void b(global float *o) {})";
    BuildRequest request = requestFor("oclgrind", source, "-DFORCED=1 -DMADE=ROW+1");
    EXPECT_EQ(countBy(request, "a", "ROW + DEPTH * 1000"), "3064");
    EXPECT_EQ(countBy(request, "b", "DEPTH"), "9");
    EXPECT_EQ(countBy(request, "a", "SUM * 10 + FORCED * 100"), "721");
    EXPECT_EQ(countBy(request, "a", "GROUPS"), "14");
    EXPECT_EQ(countBy(request, "a", "MADE"), "65");
    EXPECT_EQ(countBy(request, "held", "ROW"), "64");
    EXPECT_THAT(countBy(request, "held", "TWICE"), Has("cannot tell its value in the header"));
    EXPECT_THAT(countBy(request, "a", "DEAD"), Has("'DEAD' is not a macro where the kernel a stands"));
    EXPECT_THAT(countBy(request, "a", "ID"), Has("stands for 'get_global_id(0)', which is no constant number"));
    EXPECT_THAT(countBy(request, "a", "UP(1, 2)"), Has("only macros without parameters"));
    EXPECT_THAT(countBy(request, "a", "OTHER"), Has("'OTHER' is not a macro of the kernel's source or of the build"));
    const Launch filling = launchOf("{'kernel': 'b', 'global': 1, 'args': {'o': {'count': 1, 'fill': 'GAIN'}}}");
    EXPECT_EQ(numbersIn(run(request, filling), "o"), "0.5");

    EXPECT_EQ(countBy(requestFor("oclgrind", source, "-DTILE=2"), "a", "ROW + DEPTH * 1000"), "5008");
    EXPECT_EQ(countBy(requestFor("oclgrind", source, "-DTILE=2 -UTILE"), "a", "TILE"), "16");
}

TEST_F(LaunchTerms, SizesFollowAPictureThatIsChosenAndOneThatChanges)
{
    const BuildRequest request = requestFor("oclgrind", R"(typedef struct { int width; } Info;
        __attribute__((reqd_work_group_size(4, 2, 1)))
        kernel void k(global int *out, global const uchar *in, Info info, int height) {
            const int x = get_global_id(0), y = get_global_id(1);
            if (x < info.width && y < height) out[y * info.width + x] = in[y * info.width + x] + 100 * height;
        })");
    const BuildResult built = build(request);
    Launch launch = startingLaunch(built.kernels.value(0), built);
    launch.arguments["in"] = {.file = "p.png"};
    launch = followingPicture(launch, built.kernels.value(0), "in");
    for (const auto &[shape, expected] : {std::pair(QList<qint64>{3, 2}, "201 202 203 204 205 206"),
                                          std::pair(QList<qint64>{6, 1}, "101 102 103 104 105 106")}) {
        ASSERT_TRUE(saveBuffer(sandbox.path("p.png"),
                               {.type = *builtInType("uchar"), .shape = shape, .bytes = "\1\2\3\4\5\6"}));
        const RunResult result = run(request, launch);
        ASSERT_EQ(numbersIn(result, "out"), expected);
        EXPECT_EQ(result.buffer("out")->shape, shape);
    }

    launch.arguments.remove("height");
    EXPECT_TRUE(
        adaptedLaunch(launch, built.kernels.value(0), {}).arguments["height"].value.toString().contains("in.height"));
    for (const auto &[size, message] : {std::pair("out.count", "need each other's size: out → out"),
                                        std::pair("in.rows", "Its sizes are: width, height, depth, count"),
                                        std::pair("info.width", "neither a buffer nor an image"),
                                        std::pair("inn.width", "k has no argument 'inn'")}) {
        launch.arguments["out"].size = size;
        EXPECT_THAT(messagesOf(run(request, launch)), Has(QString(message)));
    }
}

TEST_F(LaunchTerms, AnotherLaunchIsTheReferenceWithinUnitsInTheLastPlace)
{
    BuildRequest request = requestFor("oclgrind", R"(
        kernel void plain(global const float *in, global float *out) { int i = get_global_id(0); out[i] = in[i]; printf("p"); }
        kernel void fast(global float *in, global float *out) { int i = get_global_id(0); out[i] = as_float(as_int(in[i]) + i); })");
    request.project.launches = {launchOf(R"({'name': 'fast', 'kernel': 'fast', 'global': 4, 'tolerance': {'ulp': 2.5},
            'args': {'in': {'count': 4, 'fill': 3}, 'out': {'count': 4, 'expect': {'from': 'a.b.out'}}}})"),
                                launchOf(R"({'name': 'a.b', 'kernel': 'plain', 'global': 'in.count',
            'args': {'in': {'from': 'fast.in'}, 'out': {'count': 'in.count', 'expect': {'from': 'fast.out'}}}})")};
    for (Launch &launch : request.project.launches)
        launch.followRenaming("a.b", "plain");
    Launch launch = request.project.launches[0];
    const RunResult result = run(request, launch);
    EXPECT_EQ(result.mismatches(), 1) << qPrintable(messagesOf(result));
    EXPECT_THAT(messagesOf(result), Has("out[3]: expected 3, found 3.0000007"));
    EXPECT_EQ(result.printed, "");
    launch.tolerance.ulp = 3;
    EXPECT_THAT(run(request, launch).overall(), Succeeded());

    request.project.launches[1].global = 5;
    EXPECT_THAT(messagesOf(run(request, launch)), Has("The reference 'plain': Invalid"));
    launch.arguments["out"].count = 3;
    EXPECT_THAT(messagesOf(run(request, launch)), Has("has 4 elements, and the buffer has 3"));
    launch.arguments["out"].expectFrom("fast.out");
    EXPECT_THAT(messagesOf(run(request, launch)), Has("its own reference"));
    launch.arguments["out"].expect = QJsonObject{{"form", "plain.out"}};
    EXPECT_THAT(messagesOf(run(request, launch)), Has("\"expect\" takes"));
}

TEST_F(LaunchTerms, OneBufferIsPassedTwice)
{
    const BuildRequest request = requestFor("pocl", R"(
        kernel void k(global int *out, global const int *in, int n) { out[1] = in[0] + n; mem_fence(CLK_GLOBAL_MEM_FENCE); out[2] = in[1] * 2; })");
    Launch launch = launchOf(R"({'global': 1,
        'args': {'out': {'sameAs': 'in'}, 'in': {'values': [5, 0, 0], 'expect': [5, 8, 16]}, 'n': 'out.count'}})");
    const RunResult result = run(request, launch);
    EXPECT_THAT(result.overall(), Succeeded());
    EXPECT_EQ(numbersIn(result, "in"), "5 8 16");

    Kernel withoutIn = result.build.kernels.first();
    withoutIn.arguments.removeAt(1);
    EXPECT_EQ(adaptedLaunch(launch, withoutIn, {}, result.build.kernels.first()).arguments["out"],
              launch.arguments["in"]);

    launch.arguments["n"].value = 3;
    for (const auto &[other, refusal] : {std::pair("n", "'n' has no memory"), std::pair("out", "memory of its own"),
                                         std::pair("x", "has no argument 'x'")}) {
        launch.arguments["out"].sameAs = other;
        EXPECT_THAT(messagesOf(run(request, launch)), Has(refusal));
    }
    launch.arguments["out"] = {.count = 3, .sameAs = "in"};
    EXPECT_THAT(messagesOf(run(request, launch)), Has("stands alone"));
}

TEST(UnitsInTheLastPlace, CountForFiniteFloatingNumbersOfTheirOwnType)
{
    const Tolerance two{.ulp = 2};
    EXPECT_TRUE(isWithin(two, Scalar::Half, 1, 1 + 0x1p-9L));
    EXPECT_FALSE(isWithin(two, Scalar::Float, 1, 1 + 0x3p-23L));
    EXPECT_TRUE(isWithin(two, Scalar::Double, -0x1p-1074L, 0x1p-1074L));
    EXPECT_FALSE(isWithin(two, Scalar::Float, highestOf(Scalar::Float), INFINITY));
    EXPECT_FALSE(isWithin(two, Scalar::Int, 1, 2));
}

TEST_F(LaunchTerms, AFileThatIsTooLargeForTheDeviceIsRefusedByItsSize)
{
    QFile sparse(sandbox.write("large.bin", ""));
    ASSERT_TRUE(sparse.resize(qint64(15) << 30));
    const BuildRequest request = requestFor("oclgrind", "kernel void k(global float *o) {}");
    const PreparedRun prepared =
        waitFor(runner.prepare({request, {launchOf("{'global': 1, 'args': {'o': {'file': 'large.bin'}}}")}}));
    EXPECT_EQ(prepared.plan.value().launch().arguments[0].bytes.size(), 0);
    const RunResult result = waitFor(runner.execute(prepared));
    EXPECT_THAT(messagesOf(result), Has("large.bin take 15"));
    EXPECT_FALSE(result.badInput || result.completed);
    EXPECT_THAT(messagesOf(run(request, launchOf("{'global': 1, 'args': {'o': {'count': 1, 'expect': 'large.bin'}}}"))),
                Has("has 4026531840 elements"));
}

TEST_F(LaunchTerms, ADefaultLaunchFitsTheDeviceAndAStartingOneShowsSomething)
{
    const BuildRequest request = requestFor("oclgrind", R"(
        typedef struct { float gain; int width; float table[30]; } Info;
        kernel void one(global float *data, global float *sums, constant Info *info, int height) {
            const int i = get_global_id(1) * info->width + get_global_id(0);
            sums[i] += data[i] * info->gain;
        }
        kernel void each(global float *out, constant Info *all) { out[get_global_id(0)] = all[get_global_id(0)].gain; }
        kernel void tiled(local float (*tile)[1000], global const uchar (*const rows)[6], global int (*out)[2]) {
            tile[get_local_id(0)][999] = 1;
            out[get_global_id(0)][1] = rows[get_global_id(0)][5];
        })");
    const BuildResult built = build(request);
    const auto kernel = [&](const QString &name) { return *std::ranges::find(built.kernels, name, &Kernel::name); };
    ASSERT_EQ(built.kernels.size(), 3);
    const auto endOf = [&](const Launch &launch, const QString &buffer) {
        const RunResult result = run(request, launch);
        EXPECT_THAT(result.overall(), Succeeded());
        return numbersIn(result, buffer).section(' ', -1);
    };
    EXPECT_EQ(endOf(defaultLaunch(kernel("one"), built), "sums"), "0");
    EXPECT_EQ(endOf(startingLaunch(kernel("one"), built), "sums"), "4095");
    EXPECT_EQ(endOf(defaultLaunch(kernel("each"), built), "out"), "16352");
    EXPECT_EQ(endOf(defaultLaunch(kernel("tiled"), built), "out"), "255");
    EXPECT_EQ(defaultLaunch(kernel("tiled"), built).local, QJsonValue(QJsonArray{8}));
}

TEST_F(LaunchTerms, TheCommandLineRunsAllKernelsOfASourceByDefault)
{
    sandbox.write("two.cl", "kernel void a(global int *o) {} kernel void b(global int *o) { o[-1] = 1; }");
    const QJsonValue runs =
        runCli({"run", "two.cl", "--all", "--device", "oclgrind", "--json"}, sandbox.path()).json()["runs"];
    QStringList outcomes;
    for (const QJsonValue &each : runs.toArray())
        outcomes << each["kernel"].toString() + ' ' + each["status"].toString();
    EXPECT_THAT(outcomes, testing::UnorderedElementsAre("a success", "b error"));
}

} // namespace
} // namespace kiln::test
