#include "core/project/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/fake_driver.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

#include <QRegularExpression>

namespace kiln::test {
namespace {

template <typename T>
QByteArray capturedBytes(const QList<T> &values)
{
    return {reinterpret_cast<const char *>(values.constData()), values.size() * qsizetype(sizeof(T))};
}

class ImportCommand : public testing::Test {
public:
    Finished cli(const QStringList &arguments) const { return runCli(arguments, sandbox.path()); }
    Finished import(const QString &path) const { return cli({"import", path, "--output", "out"}); }

    void writeCapture() const
    {
        const auto write = [&](const QString &name, const QByteArray &bytes) { sandbox.write(capture + name, bytes); };
        write("kernel.cl", QByteArray("typedef struct { char tag; int add; } Step;\n"
                                      "kernel void k(global int *a, Step s, local int *t, global int *none) {\n"
                                      "  t[get_local_id(0)] = s.add; int i = get_global_id(0);\n"
                                      "  a[i] = a[i] * F + t[get_local_id(0)] + (none != 0); }") +
                               '\0');
        write("kernelName.txt", "k");
        write("buildOptions.txt", "-DF=2 -I /nowhere/include\r\n");
        write("worksizes.txt", "2 \r\n0 \r\n1 \r\n");
        write("Argument0.bin", "handle-0");
        write("Argument1.bin", capturedBytes<int>({1, 100}));
        write("Local2.txt", "8");
        write("Argument3.bin", QByteArray(8, '\0'));
        write("Pre/Enqueue_0003_Kernel_k_Arg_0_Buffer_0000.bin", capturedBytes<int>({5, 6, 8}));
        write(post, capturedBytes<int>({5, 112, 116}));
    }

    Sandbox sandbox;
    const QString capture = "app/Replay/Enqueue_3_k/";
    const QString post = "Post/Enqueue_0003_Kernel_k_Arg_0_Buffer_0000.bin";
};

TEST_F(ImportCommand, ASimFileGivesTheBuffersOfOclgrindKernel)
{
    KILN_REQUIRE_PROGRAM("oclgrind-kernel");
    KILN_REQUIRE_DRIVER("oclgrind");
    sandbox.write("仿 真/twice.h", "#define TWICE(x) (2 * (x))\n");
    sandbox.write("仿 真/k.cl", R"(#include "twice.h"
        typedef struct { int a; int b; } Pair;
        kernel void k(global uint *out, global const float *steps, constant short *listed, global uchar *bytes,
                      global Pair *pairs, Pair pair, float3 scale, local int *scratch, global int *none,
                      global ulong *wide, global const double *fill) {
            int i = get_global_id(0);
            scratch[get_local_id(0)] = TWICE(i);
            barrier(CLK_LOCAL_MEM_FENCE);
            out[i] = as_uint(steps[i] * scale.z) + listed[i % 4] + scratch[3 - get_local_id(0)] + get_work_dim();
            bytes[i] += pair.b + (none == 0);
            pairs[i].a += pairs[i].b * (int)(fill[i] * 10);
            if (i < 2) wide[i] -= 1;
        })");
    sandbox.write("仿 真/test.sim", "# every form\nk.cl k\n64 1 1\n4 1 1\n<size=256 noinit dump>\n"
                                    "<size=256 range=-4:0.25:11.75 ro>\n<size=8> -1 +2 # comment\n3\n010\n"
                                    "<size=64 hex fill=0x1F dump>\n<size=512 int range=127:-1:0 dump>\n"
                                    "<size=8 int> 3 4\n<size=16> 1 2 0.1 0\n<size=16>\n<null>\n"
                                    "<size=16 dump> 18446744073709551615 -2\n<size=512 fill=0.7>\n");
    const Finished reference = runProgram("oclgrind-kernel", {"test.sim"}, sandbox.path("仿 真"));
    ASSERT_EQ(reference.err, "");

    const Finished imported = cli({"import", "仿 真/test.sim", "--output", "out", "--device", "oclgrind"});
    ASSERT_EQ(imported.exitCode, 0) << qPrintable(imported.err);
    EXPECT_THAT(imported.out, Has("--save wide="));
    QDir(sandbox.path("仿 真")).removeRecursively();
    const Finished run = cli({"run", "out/test.kiln.json", "--device", "oclgrind", "--save", "out=out.bin", "--save",
                              "bytes=bytes.bin", "--save", "pairs=pairs.bin", "--save", "wide=wide.bin"});
    ASSERT_EQ(run.exitCode, 0) << qPrintable(run.out + run.err);

    for (const auto &[name, size] :
         QList<std::pair<QString, int>>{{"out", 4}, {"bytes", 1}, {"pairs", 4}, {"wide", 8}}) {
        QByteArray dumped;
        for (const auto &match : QRegularExpression(name + R"(\[\d+\] = (\w+))").globalMatch(reference.out))
            dumped += capturedBytes<quint64>({match.captured(1).toULongLong(nullptr, 0)}).first(size);
        EXPECT_FALSE(dumped.isEmpty());
        EXPECT_EQ(sandbox.read(name + ".bin"), dumped) << qPrintable(name);
    }
}

TEST_F(ImportCommand, ASimKeepsItsFlagsAndTakesOptions)
{
    KILN_REQUIRE_DRIVER("oclgrind");
    sandbox.write("k.cl", "kernel void k(global int *ro, global int *wo, global int *fresh, global int *empty) {\n"
                          "*ro = N;\nif (*wo == 0)\n*wo = *fresh; }");
    sandbox.write("k.sim",
                  "k.cl k 1 1 1 1 1 1\n<size=4 fill=0 ro>\n<size=4 fill=0 wo>\n<size=4 noinit>\n<size=0 fill=0>\n");
    const Finished imported = cli({"import", "k.sim", "--output", "out", "--device", "oclgrind", "--options", "-DN=2"});
    ASSERT_EQ(imported.exitCode, 0) << qPrintable(imported.out + imported.err);
    EXPECT_THAT(cli({"check", "out/k.kiln.json", "--uninitialized"}).out,
                testing::AllOf(Has("3 faults"), Has("read-only"), Has("write-only"), Has("Uninitialized value")));
}

TEST_F(ImportCommand, ACapturedLaunchIsHeldAgainstItsPostBuffers)
{
    writeCapture();
    const Finished imported = import("app");
    ASSERT_EQ(imported.exitCode, 0) << qPrintable(imported.err);
    EXPECT_THAT(imported.out, Has("/nowhere/include is not on this machine"));
    const Finished run = cli({"run", "out/Enqueue_3_k.kiln.json"});
    EXPECT_EQ(run.exitCode, 0) << qPrintable(run.out + run.err);

    sandbox.write(capture + post, capturedBytes<int>({5, 112, 117}));
    const QByteArray before = sandbox.read("out/Enqueue_3_k.kiln.json");
    EXPECT_THAT(import(capture).err, Has("--force"));
    EXPECT_EQ(sandbox.read("out/Enqueue_3_k.kiln.json"), before);
    ASSERT_EQ(cli({"import", capture + "kernel.cl", "--output", "out", "--force"}).exitCode, 0);
    EXPECT_EQ(cli({"run", "out/Enqueue_3_k.kiln.json", "--json"}).json()["runs"][0]["mismatches"], 1);
}

TEST_F(ImportCommand, ImagesAndSamplersAreCarriedOver)
{
    sandbox.write("c/kernel.cl", "kernel void k(read_only image2d_t in, sampler_t s, global float *out) {"
                                 " out[0] = read_imagef(in, s, (int2)(9, 0)).y; }");
    sandbox.write("c/kernelName.txt", "k\n");
    sandbox.write("c/worksizes.txt", "1\n1\n0\n");
    sandbox.write("c/Image_MetaData_0.txt", "2\n1\n1\n16\n0\n0\n4318\n4277\n4337");
    sandbox.write("c/Sampler1.txt", "CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST");
    sandbox.write("c/Pre/Enqueue_0000_Kernel_k_Arg_0_Image_0000_2x1x1_128bpp.raw",
                  capturedBytes<float>({1, 2, 3, 4, 5, 6, 7, 8}));
    sandbox.write("c/Pre/Enqueue_0000_Kernel_k_Arg_2_Buffer_0001.bin", capturedBytes<float>({0}));
    sandbox.write("c/Post/Enqueue_0000_Kernel_k_Arg_2_Buffer_0001.bin", capturedBytes<float>({6}));
    EXPECT_THAT(import("c").out, Has("does not have in after the launch"));
    const Finished run = cli({"run", "out/c.kiln.json"});
    EXPECT_EQ(run.exitCode, 0) << qPrintable(run.out + run.err);
}

TEST_F(ImportCommand, SharedMemoryNullPointersAndDefaultSamplersRunAsInTheApplication)
{
    sandbox.write("c/kernel.cl", "kernel void k(global const int *in, global int *out, global int *none, sampler_t s) {"
                                 " out[0] = in[0] + in[1] + (none == 0); }");
    sandbox.write("c/kernelName.txt", "k");
    sandbox.write("c/worksizes.txt", "1\n1\n0\n");
    for (const int index : {0, 1}) {
        sandbox.write(QString("c/Argument%1.bin").arg(index), "one-base");
        sandbox.write(QString("c/SVM_Arg_Offset_%1.txt").arg(index), index == 0 ? "4\n" : "12\n");
        const QString dump = QString("Enqueue_0000_Kernel_k_Arg_%1_Buffer_0000.bin").arg(index);
        sandbox.write("c/Pre/" + dump, capturedBytes<int>({1, 20, 300, 0}));
        sandbox.write("c/Post/" + dump, capturedBytes<int>({1, 20, 300, 321}));
    }
    sandbox.write("c/Local2.txt", "8");
    sandbox.write("c/Sampler3.txt", "CL_SAMPLER_MIP_FILTER_MODE = CL_FILTER_LINEAR");
    EXPECT_THAT(import("c").out, testing::AllOf(Has("out pointed 12 bytes"), Has("Nothing is expected of in")));

    const QJsonValue arguments = QJsonDocument::fromJson(sandbox.read("out/c.kiln.json"))["launches"][0]["args"];
    EXPECT_EQ(arguments["out"]["expect"], QJsonValue(QJsonArray{321}));
    EXPECT_EQ(arguments["s"].toObject(),
              (QJsonObject{{"normalized", true}, {"addressing", "clamp"}, {"filter", "nearest"}}));
    const Finished run = cli({"run", "out/c.kiln.json"});
    EXPECT_EQ(run.exitCode, 0) << qPrintable(run.out + run.err);

    sandbox.write("c/kernel.cl", QByteArray(1, '\0'));
    EXPECT_THAT(import("c").err, Has("made from a binary"));
}

TEST_F(ImportCommand, ABufferThatIsPassedTwiceStaysOne)
{
    sandbox.write("c/kernel.cl", "kernel void k(global const int *in, global int *out, global int *twin) {"
                                 " out[0] = in[0] + 1; twin[1] = in[0] * 2; }");
    sandbox.write("c/kernelName.txt", "k");
    sandbox.write("c/worksizes.txt", "1\n1\n0\n");
    for (const int index : {0, 1, 2}) {
        sandbox.write(QString("c/Argument%1.bin").arg(index), "one-base");
        const QString dump = QString("Enqueue_0000_Kernel_k_Arg_%1_Buffer_0000.bin").arg(index);
        sandbox.write("c/Pre/" + dump, capturedBytes<int>({4, 7}));
        sandbox.write("c/Post/" + dump, capturedBytes<int>({5, 10}));
    }
    EXPECT_THAT(import("c").out, testing::Not(Has("note")));

    const QJsonValue arguments = QJsonDocument::fromJson(sandbox.read("out/c.kiln.json"))["launches"][0]["args"];
    EXPECT_EQ(arguments["in"]["sameAs"], "out");
    EXPECT_EQ(arguments["twin"]["sameAs"], "out");
    EXPECT_EQ(arguments["out"]["expect"], QJsonValue(QJsonArray{5, 10}));
    const Finished run = cli({"run", "out/c.kiln.json"});
    EXPECT_EQ(run.exitCode, 0) << qPrintable(run.out + run.err);
}

TEST_F(ImportCommand, ASourceThatWasCompiledApartGetsTheOptionsOfTheNextLink)
{
    sandbox.write("d/CLI_0000_00000000_0000_11111111_link_options.txt", "-cl-no-signed-zeros");
    sandbox.write("d/CLI_0001_AB12CD34_source.cl", "kernel void k() {}");
    sandbox.write("d/CLI_0001_AB12CD34_0000_22222222_compile_options.txt", "-DN=2");
    sandbox.write("d/CLI_0002_00000000_0000_33333333_link_options.txt", "-cl-finite-math-only");
    const Finished imported = import("d");
    EXPECT_THAT(imported.out, Has("not carried over: CLI_0000_00000000_0000_11111111_link_options.txt\n"));
    EXPECT_EQ(loadProject(sandbox.path("out/CLI_0001_AB12CD34.kiln.json"))->optionSets,
              (QList<OptionSet>{{"build 1", "-DN=2", "-cl-finite-math-only"}}));
}

TEST_F(ImportCommand, WhatACaptureLacksIsNamed)
{
    writeCapture();
    QFile::remove(sandbox.path(capture + "Local2.txt"));
    sandbox.write(capture + "Argument3.bin", "handle-0");
    sandbox.write(capture + "Pre/Enqueue_0003_Kernel_k_Arg_3_Buffer_0000.bin", "12345");
    EXPECT_THAT(import(capture).out, testing::AllOf(Has("t is not carried over"), Has("a and none overlap"),
                                                    Has("none had 5 bytes, and has 8")));

    sandbox.write(capture + "buildOptions.txt", "");
    const Finished broken = cli({"import", capture, "--output", "broken"});
    EXPECT_EQ(broken.exitCode, 1);
    EXPECT_THAT(broken.out, testing::AllOf(Has("The launch is not carried over"), Has("kernel.cl:4:")));
    EXPECT_TRUE(loadProject(sandbox.path("broken/Enqueue_3_k.kiln.json")));
}

TEST_F(ImportCommand, EachDumpedProgramBecomesAProjectWithItsBuildsAsOptionSets)
{
    sandbox.write("d/CLI_0000_AB12CD34_source.cl", "kernel void k(global int *a) { *a = N; }");
    sandbox.write("d/CLI_0000_AB12CD34_0000_11111111_options.txt", "-DN=1\n");
    sandbox.write("d/CLI_0000_AB12CD34_0001_22222222_compile_options.txt", "-DN=2");
    sandbox.write("d/CLI_0000_AB12CD34_0001_22222222_link_options.txt", "-cl-finite-math-only");
    sandbox.write("d/CLI_0001_00000001_source.cl", "kernel void other() {}");
    sandbox.write("d/CLI_0002_00000002_0000.spv", "spirv");
    const QJsonValue json = cli({"import", "d", "--output", "out", "--json"}).json();
    ASSERT_EQ(json["projects"].toArray().size(), 2);
    EXPECT_THAT(json["notes"][0].toString(), Has("CLI_0002_00000002_0000.spv"));

    const Project project = loadProject(sandbox.path(json["projects"][0].toString())).value();
    EXPECT_EQ(project.optionSets,
              (QList<OptionSet>{{"build 1", "-DN=1"}, {"build 2", "-DN=2", "-cl-finite-math-only"}}));
    EXPECT_EQ(cli({"build", project.path}).exitCode, 0);
}

TEST_F(ImportCommand, ACrashOutranksALaterBuildError)
{
    useOnlyFakeDriver(sandbox);
    sandbox.write("d/a.cl", "@crash");
    sandbox.write("d/a.sim", "a.cl k 1 1 1 1 1 1");
    sandbox.write("d/b.cl", "@fail");
    sandbox.write("d/b.sim", "b.cl k 1 1 1 1 1 1");
    EXPECT_EQ(import("d").exitCode, 3);
}

TEST_F(ImportCommand, BadInputWritesNothing)
{
    sandbox.write("k.cl", "kernel void k(global int *a) {}");
    sandbox.write("few.sim", "k.cl k 1 1 1 1 1 1");
    sandbox.write("value.sim", "k.cl k 1 1 1 1 1 1\n<size=4>\nx");
    sandbox.write("lost.sim", "lost.cl k 1 1 1 1 1 1");
    for (const auto &[path, message] : QList<std::pair<QString, QString>>{{"few.sim", "has 1 arguments"},
                                                                          {"value.sim", "value.sim:3: 'x'"},
                                                                          {"lost.sim", "lost.cl is neither"},
                                                                          {"k.cl", "nothing that Kiln imports"},
                                                                          {"absent", "absent"}}) {
        const Finished finished = import(path);
        EXPECT_EQ(finished.exitCode, 2);
        EXPECT_THAT(finished.err, Has(message));
    }
    EXPECT_FALSE(QFileInfo::exists(sandbox.path("out")));
}

} // namespace
} // namespace kiln::test
