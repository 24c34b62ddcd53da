#include "core/base/text_file.h"
#include "tests/support/build_fixture.h"
#include "tests/support/fake_driver.h"

namespace kiln::test {
namespace {

class Sources : public DriverFixture {};
KILN_ON_EACH_DRIVER(Sources);

TEST_P(Sources, KernelsAndArgumentsAreDescribed)
{
    const BuildResult result = buildText(driver(), R"(
        kernel __attribute__((reqd_work_group_size(N, 2, 1)))
        void k(global const float *restrict in, local volatile int *tile, constant uint *table,
               write_only image2d_t picture, float4 shift) { local int own[64]; own[*tile] = 1; *tile = own[*table]; }
        _Static_assert(LIMIT > 1, "");)",
                                         "-cl-kernel-arg-info -DN=4 -DLIMIT=${device.maxWorkGroupSize}");
    ASSERT_THAT(result, Succeeded());
    EXPECT_THAT(result.options, Has("-DLIMIT=" + QString::number(result.device.maxWorkGroupSize)));
    EXPECT_THAT(result.reportedOptions, Has("-DN=4"));
    const Kernel kernel = result.kernels.value(0);
    EXPECT_THAT(kernel.requiredWorkGroupSize, testing::ElementsAre(4, 2, 1));
    EXPECT_THAT(QString(kernel.attributes).remove(' '), Has("reqd_work_group_size(4,2,1)"));
    EXPECT_TRUE(kernel.workGroupSize > 0 && kernel.preferredMultiple > 0);
    const bool countsOwnArrays = driver() != "pocl" || result.device.driverVersion.startsWith("3."); // PoCL 6 says 0
    EXPECT_GE(kernel.localMemory, countsOwnArrays ? 256 : 0);
    QStringList described;
    for (const Argument &a : kernel.arguments)
        described << QStringList{a.name, a.type, keyOf(a.address), keyOf(a.access), a.qualifiers.join('+')}.join(' ');
    EXPECT_THAT(described, testing::ElementsAre("in float* global none const+restrict", "tile int* local none volatile",
                                                "table uint* constant none const",
                                                "picture image2d_t global write_only ", "shift float4 private none "));
}

TEST_P(Sources, EveryWayOfSavingGivesTheSamePlace)
{
    const QString text = "// 中文\nkernel void k(global int *o)\n{\n\t/* 中 */ *o = wrong;\n}";
    for (const TextFormat &format :
         {TextFormat{}, TextFormat{"UTF-8", true, "\r\n", 1}, TextFormat{"UTF-16LE", true, "\r\n"},
          TextFormat{"UTF-16BE", true, "\n", 1}, TextFormat{"UTF-8", false, "\r"}}) {
        const BuildResult result = buildText(driver(), encodeText(text, format).value());
        EXPECT_EQ(result.diagnostics.value(0).place, (Place{sandbox.path("k.cl"), 4, 17}));
        EXPECT_EQ(result.notes.isEmpty(), !format.byteOrderMark);
    }

    const BuildResult gbk = buildText(driver(), "// \xd6\xd0\x95\\\n#error swallowed\nkernel void k(global int *o) {}");
    EXPECT_THAT(gbk, Succeeded());
    EXPECT_THAT(gbk.notes, testing::Contains(Has("not valid UTF-8")));
    EXPECT_THAT(gbk.diagnostics.value(0).message, Has("0x5C"));
}

TEST_P(Sources, HeadersAreFoundBesideTheSourceAndInAnyFolderAndEmbeddedOnesWin)
{
    sandbox.write("src/k.cl", "#include \"sibling.h\"\n#include <far.h>\n#include \"both.h\"\nkernel void k(global int "
                              "*o) { *o = A + B + C; }");
    sandbox.write("src/sibling.h", "#error the unsaved edit is what gets built");
    sandbox.write("我的 头文件/far.h", "#include \"../up.h\"\n");
    sandbox.write("up.h", "#define B 2\n#warning up\n");
    sandbox.write("我的 头文件/both.h", "#error the embedded one wins");
    BuildRequest r = request(driver(), {"src/k.cl"}, "-I \"我的 头文件\"");
    r.project.headers = {{"both.h", sandbox.write("embedded.h", "#define C 3\n")}};
    r.unsaved[sandbox.path("src/sibling.h")] = "#define A 1\n";

    const BuildResult result = build(r);
    EXPECT_THAT(result, Succeeded());
    EXPECT_EQ(result.diagnostics.value(0).place, (Place{sandbox.path("up.h"), 2, 2}));
    EXPECT_THAT(result.notes, testing::Contains(Has("found sibling.h beside k.cl")));

    sandbox.write("chosen.h", "#define A 1\n");
    EXPECT_THAT(buildText(driver(), "#include NAME\nkernel void k(global int *o) { *o = A; }", "-DNAME=<chosen.h>"),
                Succeeded());
}

TEST_P(Sources, AStrangersFileInTheTemporaryFolderIsNeverIncluded)
{
    sandbox.write(qEnvironmentVariable("TMPDIR") + "/common.h", "#error a stranger");
    sandbox.write("common.h", "kernel void k(global int *o) {}");
    EXPECT_THAT(build(request(driver(), {sandbox.write("src/k.cl", "#include \"../common.h\"\n")})), Succeeded());
}

TEST_P(Sources, ACompilerCrashIsAResultAndTheNextBuildWorks)
{
    EXPECT_EQ(buildText(driver(), "#pragma clang __debug crash\n").status, Status::Crashed);
    EXPECT_THAT(buildText(driver(), "kernel void k(global int *o) {}"), Succeeded());
}

class SourceLimits : public BuildFixture {
public:
    SourceLimits() { useOnlyFakeDriver(sandbox); }
    QString errorOf(const QByteArray &text) { return buildText("fake", text).diagnostics.value(0).message; }
};

TEST_F(SourceLimits, SixteenMebibytesBuildAndMoreThanTheLimitIsRefused)
{
    EXPECT_THAT(buildText("fake", QByteArray(16 * limits::mebibyte, ' ')), Succeeded());
    QFile::resize(sandbox.path("k.cl"), limits::sourceBytes + 1);
    const BuildResult result = build(request("fake", {"k.cl"}));
    EXPECT_TRUE(result.badInput);
    EXPECT_THAT(result.diagnostics.value(0).message, Has("k.cl is larger than 32"));
}

TEST_F(SourceLimits, BinaryFilesCyclesAndDeepNestingAreNamed)
{
    EXPECT_THAT(errorOf(QByteArray("\177ELF\0\0\1", 7)), Has("binary file"));

    sandbox.write("a.h", "#include \"b.h\"\n");
    sandbox.write("b.h", "#include \"a.h\"\n");
    EXPECT_THAT(errorOf("#include \"a.h\"\n"), Has("a.h -> b.h -> a.h"));
    for (const QByteArray guarded :
         {"#pragma once\n#include \"b.h\"\n", "#ifndef A\n#define A\n#include \"b.h\"\n#endif\n"}) {
        sandbox.write("a.h", guarded);
        EXPECT_EQ(errorOf("#include \"a.h\"\n"), "");
    }

    for (int depth = 0; depth <= limits::includeDepth; ++depth)
        sandbox.write(QString("%1.h").arg(depth), "#include \"" + QByteArray::number(depth + 1) + ".h\"\n");
    EXPECT_THAT(errorOf("#include \"0.h\"\n"), Has("nested more than 200 deep"));
}

} // namespace
} // namespace kiln::test
