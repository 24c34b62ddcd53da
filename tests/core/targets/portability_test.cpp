#include "core/compare/portability.h"
#include "tests/core/targets/target_fixture.h"

namespace kiln::test {
namespace {

struct Unportable {
    const char *name;
    const char *here;  ///< A driver or a target.
    const char *there; ///< A target.
    const char *options;
    const char *text; ///< The problem is in its second line.
    const char *words;
    const char *from; ///< Following the hint replaces this
    const char *to;   ///< with this.
};

// clang-format off
constexpr std::array unportables{
    Unportable{"Inline", "pocl", "amd", "",
               "__attribute__((noinline)) inline int twice(int x) { return 2 * x; }\nkernel void k(global int *x) { *x = twice(*x); }",
               "only 'inline'", " inline", " static inline"},
    Unportable{"Double", "pocl", "intel", "", "kernel void k(global float *x)\n{ double d = *x; *x = d * d; }",
               "without double precision", "double", "float"},
    Unportable{"Half", "amd", "nvidia", "", "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nkernel void k(global float *x) { half h = *x; *x = h; }",
               "needs cl_khr_fp16", "half h", "float h"},
    Unportable{"Generic", "intel", "nvidia", "-cl-std=CL3.0", "void set(int *p) { *p = 1; }\nkernel void k(global int *x) { set(x); }",
               "generic pointers", "(int *p", "(global int *p"},
    Unportable{"Constant", "pocl", "nvidia", "", "#define N 20000\nconstant int table[N] = {1, 2};\nkernel void k(global int *x) { *x = table[*x]; }",
               "constant memory", "20000", "16000"},
    Unportable{"Local", "amd", "nvidia", "",
               "\nkernel void k(global int *x) { local int t[14000]; t[x[0]] = 1; barrier(CLK_LOCAL_MEM_FENCE); *x = t[x[1]]; }",
               "56000 bytes of local memory", "14000", "8000"},
    Unportable{"Group", "pocl", "intel", "", "\n__attribute__((reqd_work_group_size(64, 32, 1))) kernel void k(global int *x) { *x = 1; }",
               "work-groups of 2048", "32", "4"},
    Unportable{"Depth", "pocl", "nvidia", "", "\n__attribute__((reqd_work_group_size(1, 1, 128))) kernel void k(global int *x) { *x = 1; }",
               "128 deep", "1, 1, 128", "128, 1, 1"},
};
// clang-format on

const char *textOfUnportable(std::string_view name)
{
    return std::ranges::find(unportables, name, &Unportable::name)->text;
}

class PortabilityWarning : public TargetFixture, public testing::WithParamInterface<Unportable> {};
INSTANTIATE_TEST_SUITE_P(Of, PortabilityWarning, testing::ValuesIn(unportables),
                         [](const auto &info) { return info.param.name; });

TEST_P(PortabilityWarning, ComesWhereATargetRefusesAndGoesWithItsHint)
{
    const Unportable &each = GetParam();
    if (QByteArrayList{each.here, each.there}.contains("intel"))
        KILN_REQUIRE_TARGET("intel");
    const auto buildHere = [&](const QByteArray &text) {
        return QByteArray(each.here) == "pocl" ? buildText(each.here, text, each.options)
                                               : buildFor(each.here, text, each.options);
    };
    const BuildResult here = buildHere(each.text);
    ASSERT_THAT(here, Succeeded());
    ASSERT_THAT(here.diagnostics, testing::SizeIs(1));
    EXPECT_THAT(here.diagnostics[0].message, Has(each.words));
    EXPECT_EQ(here.diagnostics[0].place.line, 2);
    EXPECT_EQ(buildHere(each.text).diagnostics.size(), 1) << "from the cache";

    const BuildResult there = buildFor(each.there, each.text, each.options);
    EXPECT_EQ(there.status, Status::Error);
    EXPECT_NE(firstError(there).hint, "") << qPrintable(firstError(there).message);

    const QByteArray mended = QByteArray(each.text).replace(each.from, each.to);
    EXPECT_THAT(buildHere(mended).diagnostics, testing::IsEmpty());
    EXPECT_THAT(buildFor(each.there, mended, each.options), Succeeded());
}

using Portability = TargetFixture;

TEST_F(Portability, LocalMemoryIsWarnedOfFromADriversFigureToo)
{
    const BuildResult result = buildText("pocl", textOfUnportable("Local"));
    KILN_REQUIRE(result.kernels.value(0).localMemory > 0, "a PoCL that counts local arrays");
    ASSERT_THAT(result.diagnostics, testing::SizeIs(1));
    EXPECT_THAT(result.diagnostics[0].message, Has("56000 bytes of local memory"));
}

TEST_F(Portability, TheEstimateSaysWhereNvidiasDriverIsLessStrict)
{
    const QByteArray generic = "void set(int *p) { *p = 1; } kernel void k(global int *x) { set(x); }";
    EXPECT_THAT(firstError(buildFor("nvidia", generic)).hint, Has("driver takes generic pointers"));
    EXPECT_THAT(firstError(buildFor("nvidia", generic, "-cl-std=cl1.2")).hint, testing::Not(Has("estimate")));
    EXPECT_THAT(firstError(buildFor("nvidia", "kernel void k(global float *x) { half h = *x; }")).hint,
                Has("takes arithmetic"));
}

TEST_F(Portability, SoundCodeGetsNoWarning)
{
    const QByteArray text = R"(
        #if 0
        double unused; inline void never(void) {}
        #endif
        #ifdef cl_khr_fp16
        #pragma OPENCL EXTENSION cl_khr_fp16 : enable
        half squared(half h) { return h * h; }
        #endif
        constant int unread[20000] = {1};
        static
        inline int twice(int *x) { return 2 * *x; }
        inline int thrice(int x) { return 3 * x; }
        extern int thrice(int x);
        __attribute__((reqd_work_group_size(16, 16, 1))) kernel void k(global half *h, global int *x)
        { int own = vload_half(0, h); *x = twice(&own) + thrice(own) * 0.5; })";
    EXPECT_THAT(buildFor("amd", text, "-cl-std=CL3.0").diagnostics, testing::IsEmpty());
    EXPECT_THAT(buildText("pocl", textOfUnportable("Double"), "-w").diagnostics, testing::IsEmpty());
}

TEST_F(Portability, ListsEachProblemOnceWithWhereItCameUp)
{
    KILN_REQUIRE_TARGET("intel");
    QList<BuildResult> builds;
    for (const char *vendor : {"amd", "intel", "nvidia"})
        builds << buildFor(vendor, "#warning old\nkernel void k(global double *x) {}");
    const QList<SharedProblem> problems = problemsAcross(builds);
    ASSERT_EQ(problems.size(), 2);
    EXPECT_THAT(problems[0].diagnostics[0].hint, Has("Use float"));
    ASSERT_EQ(problems[0].devices.size(), 1);
    EXPECT_EQ(problems[0].devices[0].id(), "intel:dg2-g10");
    EXPECT_EQ(problems[1].devices.size(), 3);
}

} // namespace
} // namespace kiln::test
