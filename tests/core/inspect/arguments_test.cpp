#include "core/inspect/layout.h"
#include "core/report/kernel_report.h"
#include "tests/support/build_fixture.h"
#include "tests/support/fake_driver.h"
#include "tests/support/program.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

QStringList declarationsOfKernel(const Kernel &kernel)
{
    QStringList declarations;
    for (const Argument &argument : kernel.arguments)
        declarations << declarationOf(argument);
    return declarations;
}

class SourceArguments : public BuildFixture {
public:
    void SetUp() override { KILN_REQUIRE_DRIVER("pocl"); }
};

TEST_F(SourceArguments, AreSpelledAsTheDriverSpellsThem)
{
    const QByteArray text = R"(
        typedef float real;
        typedef global float4 *Vectors;
        typedef struct { int a; } Info;
        struct Tagged { char c; };
        enum Mode { Fast };
        kernel void k(global const real *restrict in, global volatile unsigned int *counts, constant float3 *table,
                      local uchar *scratch, Vectors vectors, const Info info, global struct Tagged *tagged,
                      global const int array[], read_only image2d_t photo, write_only image2d_t result,
                      sampler_t sampler, const unsigned long n, global void *raw, enum Mode mode, global half *h) {})";
    const BuildResult told = buildText("pocl", text, "-cl-kernel-arg-info");
    const BuildResult read = buildText("pocl", text, "-w");
    ASSERT_THAT(told, Succeeded());
    ASSERT_THAT(read, Succeeded());
    EXPECT_EQ(declarationsOfKernel(read.kernels[0]), declarationsOfKernel(told.kernels[0]));
    EXPECT_THAT(told.notes + read.notes, IsEmpty());

    for (const BuildResult &result : {told, read}) {
        QStringList resolved;
        for (const Argument &argument : result.kernels[0].arguments) {
            resolved << argument.resolvedType + ' ' + QString::number(argument.size);
            EXPECT_EQ(argument.origin, result.options == "-w" ? Origin::Source : Origin::Driver);
        }
        EXPECT_THAT(resolved, ElementsAre("float* 8", "uint* 8", "float3* 8", "uchar* 8", "float4* 8", "struct Info 4",
                                          "struct Tagged* 8", "int* 8", "image2d_t 8", "image2d_t 8", "sampler_t 8",
                                          "ulong 8", "void* 8", "uint 4", "half* 8"));
        EXPECT_EQ(result.kernels[0].arguments[0].place, (Place{sandbox.path("k.cl"), 7, 51}));
    }
}

TEST_F(SourceArguments, APointerToAnArrayHasItsLayoutAndItsDeclaration)
{
    const QByteArray text = R"(typedef struct { int a; char b; } Pair;
        kernel void k(global const unsigned char (*const m)[6], constant float3 (*v)[2][3], global Pair (*restrict p)[2],
                      local int t[][4]) {})";
    for (const char *options : {"-cl-kernel-arg-info", "-w"}) {
        const Kernel kernel = buildText("pocl", text, options).kernels.value(0);
        EXPECT_THAT(declarationsOfKernel(kernel),
                    ElementsAre("global const uchar (*m)[6]", "constant const float3 (*v)[2][3]",
                                "global Pair (*restrict p)[2]", "local int (*t)[4]"));
        QList<qint64> sizes;
        for (const Argument &argument : kernel.arguments)
            sizes << argument.data.value_or(DataType()).size;
        EXPECT_THAT(sizes, ElementsAre(6, 96, 16, 16));
    }
}

TEST_F(SourceArguments, ComeThroughMacrosConditionsHeadersAndALink)
{
    sandbox.write("my 目录/types.h", "\xEF\xBB\xBFtypedef struct { T x; char y; } Pair;\r\n");
    sandbox.write("a.cl", R"(#include <lib/types.h>
        #define MAKE(type) __kernel void fill_##type(global type *out, type value) {}
        MAKE(short)
        kernel void pair(Pair p
        #ifdef cl_khr_fp64
            , double wide
        #endif
        #ifdef ABSENT
            , int never
        #endif
        ) {})");
    sandbox.write("b.cl", "kernel void other(local long *l) {}");
    BuildRequest linked = request("pocl", {"a.cl", "b.cl"}, "-DT=long");
    linked.project.headers = {{"lib/types.h", sandbox.path("my 目录/types.h")}};
    const BuildResult result = build(linked);
    ASSERT_THAT(result, Succeeded());

    QMap<QString, Kernel> kernels;
    for (const Kernel &kernel : result.kernels)
        kernels[kernel.name] = kernel;
    EXPECT_THAT(declarationsOfKernel(kernels["fill_short"]), ElementsAre("global short* out", "short value"));
    EXPECT_THAT(declarationsOfKernel(kernels["other"]), ElementsAre("local long* l"));
    ASSERT_THAT(declarationsOfKernel(kernels["pair"]), ElementsAre("Pair p", "double wide"));
    EXPECT_EQ(kernels["pair"].arguments[0].size, 16);
    EXPECT_EQ(paddingOf(*kernels["pair"].arguments[0].data), 7);
}

TEST_F(SourceArguments, YieldToTheDriver)
{
    // Only PoCL's own headers define this macro.
    const QByteArray text = R"(
        #ifdef POCL_DEVICE_ADDRESS_BITS
        kernel void k(global long *out, int extra) {}
        #else
        kernel void k(global char *out) {}
        #endif
        typedef int unused;)";
    const BuildResult told = buildText("pocl", text, "-cl-kernel-arg-info");
    EXPECT_THAT(declarationsOfKernel(told.kernels.value(0)), ElementsAre("global long* out", "int extra"));

    const BuildResult withheld = buildText("pocl", text);
    EXPECT_THAT(declarationsOfKernel(withheld.kernels.value(0)), ElementsAre("?", "?"));
    EXPECT_THAT(withheld.notes, ElementsAre(Has("-cl-kernel-arg-info")));
}

TEST_F(SourceArguments, AreNeverGuessedFromATypeThatOnlyTheDriverKnows)
{
    const BuildResult result = buildText("pocl", R"(
        #ifdef POCL_DEVICE_ADDRESS_BITS
        #define Vendor long
        #endif
        typedef Vendor Alias;
        typedef struct { Vendor v; } Info;
        kernel void k(Vendor a, Alias b, global Alias *c, Info d, int e) {})");
    EXPECT_THAT(declarationsOfKernel(result.kernels.value(0)), ElementsAre("?", "?", "?", "?", "int e"));
}

TEST_F(SourceArguments, StartTheHelperOnlyWhenNeeded)
{
    ASSERT_THAT(buildText("pocl", "kernel void k(global int *a) {}", "-cl-kernel-arg-info"), Succeeded());
    EXPECT_THAT(builder.languagePool().processIds(), IsEmpty());

    const BuildRequest plain = request("pocl", {"k.cl"});
    ASSERT_THAT(build(plain), Succeeded());
    EXPECT_EQ(builder.languagePool().processIds().size(), 1);

    Builder later(catalog);
    const BuildResult cached = waitFor(later.build(plain));
    EXPECT_TRUE(cached.fromCache);
    EXPECT_THAT(declarationsOfKernel(cached.kernels.value(0)), ElementsAre("global int* a"));
    EXPECT_THAT(later.languagePool().processIds(), IsEmpty());
}

TEST_F(SourceArguments, DoNotPileUpBehindBuildsThatFailSooner)
{
    useOnlyFakeDriver(sandbox);
    const QByteArray text = "// @fail\n" + QByteArray("void f(struct { int a; } *p);\n").repeated(5000);
    for (int round = 0; round < 30; ++round)
        ASSERT_EQ(buildText("fake", text + QByteArray::number(round)).status, Status::Error);
    EXPECT_LE(builder.languagePool().waitingJobs(), 3);
}

TEST_F(SourceArguments, AreMissedButTheBuildStandsWhenTheHelperCrashes)
{
    const BuildResult result = buildText("pocl", R"(
        #ifndef POCL_DEVICE_ADDRESS_BITS
        #pragma clang __debug crash
        #endif
        kernel void k(global int *a) {})");
    EXPECT_THAT(result, Succeeded());
    EXPECT_THAT(result.notes, ElementsAre(Has("kiln-language crashed")));
}

TEST_F(SourceArguments, RefuseALayoutPastTheLimit)
{
    QByteArray text = "typedef struct { char a, b; } S0;\n";
    for (int level = 1; level < 15; ++level)
        text += QString("typedef struct { S%1 a, b; } S%2;\n").arg(level - 1).arg(level).toUtf8();
    const BuildResult result = buildText("pocl", text + "kernel void k(global S14 *s) {}");
    ASSERT_THAT(result, Succeeded());
    EXPECT_FALSE(result.kernels[0].arguments[0].data);
    EXPECT_THAT(result.notes, ElementsAre(Has("S14 gets no layout")));
}

TEST_F(SourceArguments, ReachTheCommandLineWithLayoutsAndWarnings)
{
    sandbox.write("k.cl", "typedef struct { uint width; float3 at; } Info;\nkernel void k(Info info) {}");
    const Finished json = runCli({"build", "k.cl", "--device", "pocl", "--options=", "--json"}, sandbox.path());
    ASSERT_EQ(json.exitCode, 0);
    const QJsonValue argument = json.json()["builds"][0]["kernels"][0]["args"][0];
    EXPECT_EQ(argument["origin"], "source");
    EXPECT_EQ(argument["layout"]["size"], 32);
    EXPECT_EQ(argument["layout"]["alignment"], 16);
    EXPECT_EQ(argument["layout"]["fields"][1],
              QJsonValue(QJsonObject{{"name", "at"}, {"type", "float3"}, {"offset", 16}, {"size", 16}}));

    const Finished text = runCli({"build", "k.cl", "--device", "pocl"}, sandbox.path());
    EXPECT_THAT(text.out, Has("k.cl:2:20: warning: Argument 'info'"));
    EXPECT_THAT(text.out, Has("     4     12  (padding)"));
}

} // namespace
} // namespace kiln::test
