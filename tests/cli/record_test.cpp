#include "core/project/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/spirv_driver.h"

namespace kiln::test {
namespace {

class RecordCommand : public testing::Test {
public:
    Finished cli(const QStringList &arguments) const { return runCli(arguments, sandbox.path()); }

    Finished record(const QStringList &flags, const QStringList &command) const
    {
        return cli(QStringList{"record", "--json"} + flags + QStringList{"--"} + command);
    }

    /// A command that runs the script with a context and a queue at hand.
    QStringList python(const QByteArray &script) const
    {
        sandbox.write("app.py", "import os, shutil, numpy as np, pyopencl as cl\n"
                                "context = cl.Context(cl.get_platforms()[0].get_devices()[:1])\n"
                                "queue, mem = cl.CommandQueue(context), cl.mem_flags\n"
                                "def buffer(array, flags=mem.READ_WRITE):\n"
                                "    return cl.Buffer(context, flags | mem.COPY_HOST_PTR, hostbuf=array)\n"
                                "def attempt(call):\n"
                                "    try: call()\n"
                                "    except cl.Error: pass\n" +
                                    script);
        return {"/usr/bin/python3", "-Wignore", "app.py"};
    }

    static QString notesOf(const Finished &run) { return run.json()["notes"].toVariant().toStringList().join('\n'); }
    Project project(const QString &name) const { return loadProject(sandbox.path(name)).value_or(Project()); }
    QStringList entries(const QString &folder) const
    {
        return QDir(sandbox.path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    Sandbox sandbox;
};

TEST_F(RecordCommand, EveryKindOfArgumentReplaysWithTheApplicationsOutputs)
{
    sandbox.write("内 核/all.cl", R"(#include "gone.h"
        #include "here.h"
        typedef struct { char tag; float3 by; } Step;
        kernel void k(global const int *in, global int *same, global int *part, Step s, local int *t, global int *none,
                      read_only image2d_t image, sampler_t sampler, global int *svm, global ulong *where) {
            const int i = get_global_id(0);
            t[get_local_id(0)] = in[i] * GONE + HERE + N;
            same[i] = t[get_local_id(0)] + s.tag + (in == same);
            part[i] += s.by.z + (none == 0) + 255 * read_imagef(image, sampler, (float2)(1.3f, 0.1f)).y;
            svm[i] += i;
            where[0] = (ulong)where;
        })");
    sandbox.write("temporary/gone.h", "#define GONE 3\n");
    sandbox.write("here.h", "#define HERE 4\n");
    const Finished recorded = record({"--output", "录 制", "--skip", "1", "--count", "2", "--time"}, python(R"(
k = cl.Program(context, open('内 核/all.cl').read()).build('-I temporary -D N=5').k
shutil.rmtree('temporary')
data = np.arange(4096, dtype=np.int32) ** 2
both, whole, where = buffer(data), buffer(data), buffer(np.zeros(1, np.uint64))
part = whole.get_sub_region(4096, 512)
step = np.array([7, 0, 0, 0] + list(np.float32([1, 2, 3, 0]).view(np.int32)), np.int32)
image = cl.image_from_array(context, (data[:256] % 251).astype(np.uint8).reshape(8, 8, 4), 4, norm_int=True)
sampler = cl.Sampler(context, True, cl.addressing_mode.REPEAT, cl.filter_mode.NEAREST)
svm = cl.csvm_empty(context, 256, np.int32)
cl.enqueue_copy(queue, cl.SVM(svm), data[:256])
for _ in range(4):
    k(queue, (8,), (4,), both, both, part, step, cl.LocalMemory(16), None, image, sampler, cl.SVM(svm[64:]), where, global_offset=(2,))
queue.finish()
print('printed')
raise SystemExit(5)
)"));
    ASSERT_EQ(recorded.exitCode, 0) << qPrintable(recorded.out + recorded.err);
    EXPECT_EQ(recorded.err, "printed\n");
    const QJsonValue json = recorded.json();
    EXPECT_EQ(json["exitCode"], 5);
    ASSERT_EQ(json["projects"], QJsonValue(QJsonArray{"录 制/all/all.kiln.json"})) << qPrintable(recorded.out);
    EXPECT_EQ(json["programs"][0]["equals"], QJsonValue(QJsonArray{"内 核/all.cl"}));
    EXPECT_EQ(json["kernels"][0]["launches"], 4);
    EXPECT_GT(json["kernels"][0]["totalMs"].toDouble(), 0);
    EXPECT_THAT(notesOf(recorded), Has("launch 'k-2': where differs between"));
    EXPECT_EQ(entries("录 制"), (QStringList{"all", "data"}));

    const QList<Launch> launches = project("录 制/all/all.kiln.json").launches;
    ASSERT_EQ(launches.size(), 2);
    const QMap<QString, LaunchArgument> &second = launches[0].arguments;
    EXPECT_EQ(second["in"].sameAs, "same");
    EXPECT_FALSE(second["where"].expect.isGiven());
    EXPECT_EQ(sandbox.read("录 制/all/" + second["part"].file.value_or("")).size(), 512);
    EXPECT_EQ(second["same"].expect.toString(), launches[1].arguments["same"].file);
    // Three states each of two buffers and the SVM, and one image.
    EXPECT_EQ(entries("录 制/data").size(), 10);

    QFile::remove(sandbox.path("here.h"));
    QDir(sandbox.path()).rename("录 制", "moved");
    const Finished replayed = cli({"run", "moved/all/all.kiln.json", "--all", "--repeat", "1", "--json"});
    EXPECT_EQ(replayed.exitCode, 0) << qPrintable(replayed.out + replayed.err);
    EXPECT_EQ(replayed.json()["runs"][1]["expectations"].toArray().size(), 3);
}

TEST_F(RecordCommand, LinksFailedBuildsAndFailedCallsAreExplained)
{
    sandbox.write("inc/bad.h", "\nfloat half_of(float x) { return sqrtf(x); }\n");
    const Finished recorded = record({"--output", "out"}, python(R"(
if os.path.exists('cached'):
    cl.Program(context, context.devices, [open('cached', 'rb').read()]).build()
    raise SystemExit
attempt(lambda: cl.Program(context, '#include "bad.h"\nkernel void broken() {}').build('-I inc'))
header = cl.Program(context, 'int scaled(int x);')
library = cl.Program(context, 'int scaled(int x) { return x * N; }').compile('-D N=10')
main = cl.Program(context, '#include "lib/scale.h"\nkernel void sum(global int *out, int n) { out[0] = scaled(n) + N; }')
main.compile('-D N=1', headers=[('lib/scale.h', header)])
linked = cl.link_program(context, [library, main])
k, out = linked.sum, buffer(np.zeros(1, np.int32))
k(queue, (1,), None, out, np.int32(4)).wait()
attempt(lambda: k.set_arg(1, np.int64(4)))
for _ in range(2): attempt(lambda: cl.enqueue_nd_range_kernel(queue, k, (10,), (4,)))
attempt(lambda: cl.Kernel(linked, 'summ'))
open('cached', 'wb').write(linked.binaries[0])
os.execv('/usr/bin/python3', ['/usr/bin/python3', '-Wignore', 'app.py'])
)"));
    ASSERT_EQ(recorded.exitCode, 0) << qPrintable(recorded.out + recorded.err);
    const QJsonValue json = recorded.json();
    ASSERT_EQ(json["projects"], QJsonValue(QJsonArray{"out/broken/broken.kiln.json", "out/sum/sum.kiln.json"}))
        << qPrintable(recorded.out);
    const QJsonValue error = json["programs"][0]["diagnostics"][0];
    EXPECT_THAT(error["file"].toString(), Has("out/broken/include/"));
    EXPECT_EQ(error["line"], 2);
    EXPECT_THAT(error["hint"].toString(), Has("sqrt"));
    EXPECT_THAT(sandbox.read("out/broken/build.log"), Has("sqrtf"));

    for (const char *said : {"CL_BUILD_PROGRAM_FAILURE (-11)", "bad.h:2: ", "'int n', takes 4 bytes and was given 8",
                             "10 is not a multiple of the local size 4", "There is no kernel 'summ'. There are: sum",
                             "came as a driver's binary"})
        EXPECT_THAT(recorded.out, Has(said));
    EXPECT_EQ(project("out/sum/sum.kiln.json").launches.value(0).arguments["out"].expect, QJsonValue(QJsonArray{41}));
    EXPECT_EQ(cli({"run", "out/sum/sum.kiln.json", "--repeat", "1"}).exitCode, 0);
}

TEST_F(RecordCommand, AnEditRunsInTheApplicationOrIsRefusedBeforeItStarts)
{
    const QStringList example{"sh", "-c", "touch started; exec \"$0\"", builtProgram("kiln-example")};
    const QStringList replace{"--replace", "out/escape/escape.kiln.json"};
    const Finished recorded = record({"--output", "out", "--time", "--kernel", "shade", "--kernel", "shed"}, example);
    ASSERT_THAT(recorded.err, Has("####")) << qPrintable(recorded.out);
    EXPECT_EQ(recorded.json()["programs"][0]["launches"], QJsonValue(QJsonArray{"shade"}));
    EXPECT_THAT(notesOf(recorded), Has("no kernel 'shed'. It launched: escape, shade"));
    QFile::remove(sandbox.path("started"));

    const QByteArray source = sandbox.read("out/escape/escape.cl");
    const auto edit = [&](const char *from, const char *to) {
        sandbox.write("out/escape/escape.cl", QByteArray(source).replace(from, to));
    };
    for (const auto &[from, to, refusal] :
         {std::tuple("'#'", "nothing", "does not build"),
          std::tuple("float left,", "float top, left,", "Argument 1 of escape was")}) {
        edit(from, to);
        const Finished refused = record(replace, example);
        EXPECT_EQ(refused.exitCode, 1);
        EXPECT_THAT(refused.err, Has(refusal));
        EXPECT_TRUE(refused.err.startsWith("kiln-cli: The application was not started"));
        EXPECT_FALSE(QFile::exists(sandbox.path("started")));
    }

    edit("'#'", "\n#include \"ink.h\"\n");
    sandbox.write("out/escape/ink.h", "'@'\n");
    const Finished replaced = record(replace + QStringList{"--output", "out", "--no-replay"}, example);
    EXPECT_THAT(replaced.err, testing::AllOf(Has("@@@@"), testing::Not(Has("#")))) << qPrintable(replaced.out);
    EXPECT_EQ(replaced.json()["projects"][0], "out/escape_edited/escape_edited.kiln.json");
    const QJsonValue costliest = replaced.json()["kernels"][0];
    EXPECT_EQ(costliest["edited"], true);
    EXPECT_EQ(costliest["before"]["totalMs"], recorded.json()["kernels"][0]["totalMs"]);

    const Finished again = record({"--output", "out", "--count", "0"}, example);
    EXPECT_EQ(again.json()["projects"][0], "out/escape2/escape2.kiln.json");
    EXPECT_THAT(notesOf(again), Has("stays as it is"));
    EXPECT_THAT(sandbox.read("out/escape/escape.cl"), Has("ink.h"));

    const Finished unused = record(replace, {"true"});
    EXPECT_EQ(unused.exitCode, 1);
    EXPECT_THAT(notesOf(unused), Has("The edit had no effect"));
    EXPECT_EQ(sandbox.temporaryFiles(), QStringList());
}

TEST_F(RecordCommand, WhatACrashOrAMissingDeviceLeavesStaysUsable)
{
    const QStringList application = python(R"(
program = cl.Program(context, 'kernel void small(global int *a) { a[0] += 2; } kernel void large(global int *a) {}').build()
program.large(queue, (1,), None, buffer(np.arange(1 << 20, dtype=np.int32))).wait()
program.small(queue, (1,), None, buffer(np.int32([5]))).wait()
queue.finish()
os.kill(os.getpid(), 9)
)");
    // Only the application has a driver.
    sandbox.unregisterDriver("pocl");
    sandbox.setVariable("KILN_OCLGRIND", "");
    const QString vendors = "OCL_ICD_VENDORS=" + QFileInfo(sandbox.write("icd/pocl.icd", "libpocl.so.2\n")).path();
    const Finished recorded = record({"--output", "out", "--limit", "1"}, QStringList{"env", vendors} + application);
    EXPECT_EQ(recorded.exitCode, 0) << qPrintable(recorded.out + recorded.err);
    EXPECT_EQ(recorded.json()["exitCode"], 137);
    for (const char *said : {"signal 9", "Launches of large did not fit", "launches are not carried over", "--resume"})
        EXPECT_THAT(notesOf(recorded), Has(said));

    const QString path = "out/large/large.kiln.json";
    sandbox.write(path, sandbox.read(path).replace(R"("name": "recorded")", R"("name": "mine")"));
    sandbox.registerDriver("pocl", "libpocl.so.2");
    const Finished resumed = cli({"record", "--output", "out", "--resume", "--no-replay"});
    EXPECT_EQ(resumed.exitCode, 0) << qPrintable(resumed.out + resumed.err);
    EXPECT_EQ(project(path).optionSets.value(0).name, "mine");
    EXPECT_EQ(project(path).launches.value(0).arguments["a"].fill, QJsonValue(5));
    EXPECT_EQ(entries("out"), QStringList{"large"});
}

TEST_F(RecordCommand, ALaunchThatTheApplicationCancelsIsNamed)
{
    const QStringList application{builtProgram("kiln-recorded-host"), "cancelled"};
    EXPECT_THAT(notesOf(record({"--output", "first"}, application)), Has("A launch of add is counted but not kept"));

    const Finished second = record({"--output", "second", "--skip", "1", "--kernel", "add,absent"}, application);
    EXPECT_THAT(notesOf(second), testing::AllOf(Has("no kernel 'absent'"), testing::Not(Has("not kept"))));
    EXPECT_EQ(second.json()["programs"][0]["launches"], QJsonValue(QJsonArray{"add-2"}));
}

TEST_F(RecordCommand, ASpirVModuleBecomesAProject)
{
    KILN_REQUIRE_SPIRV_DRIVER(sandbox);
    sandbox.unregisterDriver("pocl");
    sandbox.write("k.cl", "kernel void k(global int *a) { a[0] *= 3; }");
    ASSERT_EQ(cli({"build", "k.cl", "--target", "spirv", "--output", "triple.spv"}).exitCode, 0);
    const Finished recorded = record({"--output", "out"}, python(R"(
cl.Program(context, open('triple.spv', 'rb').read()).build().k(queue, (1,), None, buffer(np.int32([5]))).wait()
)"));
    EXPECT_EQ(sandbox.read("out/triple/triple.spv"), sandbox.read("triple.spv"))
        << qPrintable(recorded.out + recorded.err);
    EXPECT_EQ(project("out/triple/triple.kiln.json").launches.value(0).arguments["a"].expect,
              QJsonValue(QJsonArray{15}));
    EXPECT_THAT(notesOf(recorded), testing::Not(Has("replay")));
}

TEST_F(RecordCommand, SaysWhyThereIsNothing)
{
    const Finished idle = record({"--output", "out"}, {"sh", "-c", "exit 3"});
    EXPECT_EQ(idle.exitCode, 1);
    EXPECT_EQ(idle.json()["exitCode"], 3);
    EXPECT_THAT(notesOf(idle), Has("No OpenCL call reached Kiln"));

    sandbox.write("mine.kiln.json", R"({"format": 1, "sources": ["k.cl"], "recorded": {"key": "../elsewhere"}})");
    const QList<std::pair<QString, QString>> refusals{{"--output out -- ./absent", "no such file"},
                                                      {"-- true", "--output DIR"},
                                                      {"--output out", "Name the application"},
                                                      {"--output out --count -1 -- true", "whole number"},
                                                      {"--output out --options=-w -- true", "need --replace"},
                                                      {"--output mine.kiln.json/out -- true", "cannot be made"},
                                                      {"--output out --resume", "no unfinished recording"},
                                                      {"--replace mine.kiln.json -- true", "not made by a recording"}};
    for (const auto &[arguments, refusal] : refusals) {
        const Finished refused = cli(QStringList("record") + arguments.split(' '));
        EXPECT_EQ(refused.exitCode, 2) << qPrintable(arguments);
        EXPECT_THAT(refused.err, Has(refusal));
    }
    EXPECT_EQ(entries("out"), QStringList());
}

} // namespace
} // namespace kiln::test
