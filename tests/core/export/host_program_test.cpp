#include "core/base/files.h"
#include "core/data/difference.h"
#include "core/export/exporter.h"
#include "core/project/project_file.h"
#include "core/run/runner.h"
#include "core/targets/targets.h"
#include "tests/support/build_fixture.h"
#include "tests/support/program.h"
#include "tests/support/spirv_driver.h"

#include <QRandomGenerator>

namespace kiln::test {
namespace {

class HostProgramFixture : public BuildFixture {
public:
    /// Exports the project's last launch to "out dir" and compiles it. Returns Kiln's own result.
    RunResult exportAndCompile(const QString &projectFile, const QString &language, const QString &driver = "pocl")
    {
        const Project project = loadProject(projectFile).value();
        const BuildRequest request{
            .project = project, .options = project.optionSets.value(0), .device = device(driver)};
        Runner runner(builder);
        const PreparedRun prepared = waitFor(runner.prepare({request, {project.launches.last()}}));
        RunResult result = waitFor(runner.execute(prepared, {.repeat = 0}));
        EXPECT_TRUE(result.completed) << qPrintable(describeDiagnostics(result.overall().diagnostics, {}));
        const Export made = exportLaunch(prepared, request, *hostLanguageOf(language)).value();
        EXPECT_TRUE(writeFolder(sandbox.path("out dir"), made.files));
        m_program = made.program;
        compile();
        return result;
    }

    void compile() const
    {
        if (m_program == "main.py")
            return;
        const bool isC = m_program == "main.c";
        const Finished compiled = runProgram(isC ? "cc" : "c++",
                                             {isC ? "-std=c11" : "-std=c++17", "-O0", "-Wall", "-Wextra", "-Wpedantic",
                                              "-Werror", m_program, "-o", "main", "-lOpenCL", "-lm"},
                                             sandbox.path("out dir"));
        EXPECT_EQ(compiled.exitCode, 0) << qPrintable(compiled.err);
    }

    /// From another folder than its own.
    Finished runHost(const QStringList &flags) const
    {
        // Debian 13's PyOpenCL warns of an optional module as it is imported.
        const QStringList python{"-Wignore:Unable to import recommended hash", "out dir/main.py"};
        if (m_program == "main.py")
            return runProgram("/usr/bin/python3", python + flags, sandbox.path());
        return runProgram(sandbox.path("out dir/main"), flags, sandbox.path());
    }

    void expectSameResult(const RunResult &kilns, const Tolerance &tolerance = {}) const
    {
        const Finished run = runHost({"--save", "."});
        ASSERT_EQ(run.exitCode, kilns.mismatches() > 0 ? 1 : 0) << qPrintable(run.out + run.err);
        EXPECT_EQ(run.err, "");
        for (const Buffer &buffer : kilns.buffers) {
            const Buffer saved{.type = buffer.type, .bytes = sandbox.read(buffer.name + ".bin")};
            EXPECT_EQ(differenceOf(buffer, saved, tolerance).mismatches, 0) << qPrintable(buffer.name);
        }
        for (const Expectation &each : kilns.expectations)
            EXPECT_THAT(run.out,
                        Has(QString("%1: %2 mismatches").arg(each.expected.name).arg(each.difference.mismatches)));
    }

    QString m_program;
};

TEST_F(HostProgramFixture, LoadsASpirVModuleInEachLanguage)
{
    KILN_REQUIRE_SPIRV_DRIVER(sandbox);
    sandbox.unregisterDriver("pocl");
    sandbox.write("k.clcpp", "kernel void k(global uint *x, uint y) { [&] { x[get_global_id(0)] += y; }(); }");
    BuildRequest saving = request("pocl7", {"k.clcpp"});
    saving.device = selectTargets(allTargets(), {"spirv"})->first().device;
    saving.wantBinary = true;
    sandbox.write("k.spv", build(saving).binary);
    const QString project = sandbox.write("k.kiln.json", R"({"format": 1, "sources": ["k.spv"], "launches": [{"name":
        "l", "kernel": "k", "global": [4], "args": {"x": {"count": 4, "fill": "ramp"}, "y": 4000000000}}]})");
    for (const char *language : {"c", "cpp", "python"})
        expectSameResult(exportAndCompile(project, language, "pocl7"));
}

using ExampleInLanguage = std::tuple<std::string, const char *>;
class ExportedExample : public HostProgramFixture, public testing::WithParamInterface<ExampleInLanguage> {};

std::vector<std::string> examplesWithLaunches()
{
    std::vector<std::string> names;
    for (const QFileInfo &folder :
         QDir(sourcePath("resources/examples")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Expected<Project> project = loadProject(folder.filePath() + '/' + folder.fileName() + ".kiln.json");
        if (project && !project->launches.isEmpty())
            names.push_back(folder.fileName().toStdString());
    }
    return names;
}

TEST_P(ExportedExample, GivesKilnsResult)
{
    const QString project = sandbox.copyExample(QString::fromStdString(std::get<0>(GetParam())));
    const RunResult kilns = exportAndCompile(project, std::get<1>(GetParam()));
    expectSameResult(kilns, kilns.tolerance);
}

INSTANTIATE_TEST_SUITE_P(Every, ExportedExample,
                         testing::Combine(testing::ValuesIn(examplesWithLaunches()),
                                          testing::Values("c", "cpp", "python")),
                         [](const auto &info) {
                             const std::string name = std::get<0>(info.param) + '_' + std::get<1>(info.param);
                             return identifierOf(QString::fromStdString(name)).toStdString();
                         });

class ExportedProgram : public HostProgramFixture, public testing::WithParamInterface<const char *> {};
INSTANTIATE_TEST_SUITE_P(In, ExportedProgram, testing::Values("c", "cpp", "python"),
                         [](const auto &info) { return info.param; });

TEST_P(ExportedProgram, CarriesEveryKindOfArgumentAndHeader)
{
    sandbox.write("my inc/a/types.h", R"(#include "../inner.h"
        typedef struct { char class; float3 v; Inner in[2]; union { int i; short s[3]; }; ulong errno; } FILE_;)");
    sandbox.write("my inc/inner.h", "typedef struct __attribute__((packed)) { uchar a; double d; } Inner;");
    sandbox.write("embedded.h", "int twice(int x);");
    sandbox.write("twice.cl", "#include \"lib/twice.h\"\nint twice(int x) { return FACTOR * x; }");
    sandbox.write("k.cl", R"(#include <a/types.h>
        #include "lib/twice.h"
        kernel void first(global int *out) { out[get_global_id(0)] = twice(get_global_id(0)); }
        kernel void second(global int *queue, FILE_ lambda, global FILE_ *new, global FILE_ *ramp, float3 error,
                           global half *halves, global half *steps, global long *wide, global ulong *full,
                           global float *low,
                           global float3 *main, global float *odd, global char *bytes, global int *none,
                           local int *scratch, long least, read_only image2d_array_t layers, global FILE_ *got) {
            scratch[0] = none == 0;
            queue[get_global_id(0)] += scratch[0];
            *got = lambda;
            main[0] = error + read_imagef(layers, (int4)(1, 0, 2, 0)).xyz;
            wide[0] = least;
        })");
    const QString project = sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl", "twice.cl"],
        "headers": {"lib/twice.h": "embedded.h"}, "optionSets": [{"name": "a", "options": "-DFACTOR=2 -I \"my inc\""}],
        "launches": [{"name": "one */", "kernel": "first", "global": [4], "args": {"out": {"count": 4}}},
          {"name": "two\n\\", "kernel": "second", "global": [2], "local": [1], "offset": [1], "tolerance": {"absolute": 1},
           "args": {"queue": {"from": "one */.out", "expect": [1, 3, 5, 8]},
            "lambda": {"class": -3, "v": [0.1, "nan", 1e30], "in": [[1, 0.3], [2, "-inf"]], "s": [1, 2, 3],
                       "errno": "18446744073709551615"},
            "new": {"count": 9, "fill": "random", "seed": 3}, "ramp": {"count": 40, "fill": "ramp"}, "error": [1, 2, 3],
            "halves": {"count": 999, "fill": "random", "min": -0.001, "max": 0.001}, "steps": {"count": 5000, "fill": "ramp"},
            "wide": {"count": 50, "fill": "random", "min": "-9223372036854775808", "max": "9223372036854775807"},
            "full": {"count": 2, "fill": "18446744073709551615", "expect": ["18446744073709551613", "18446744073709551615"]},
            "low": {"count": 2, "fill": -1e19},
            "main": {"count": 3, "fill": 0.1}, "odd": {"values": ["nan", "inf", 1e-40], "expect": ["nan", "inf", 0]},
            "bytes": {"count": 300, "fill": "random", "min": -128, "max": 127}, "none": null, "scratch": {"count": 1},
            "least": "-9223372036854775808", "layers": {"size": [2, 2, 3], "fill": "ramp"}, "got": {"count": 1}}}]})");
    const RunResult kilns = exportAndCompile(project, GetParam());
    EXPECT_EQ(kilns.mismatches(), 2);
    QDir(sandbox.path("my inc")).removeRecursively();
    expectSameResult(kilns);
}

TEST_P(ExportedProgram, FindsItsHeadersThroughLinksAndAbsolutePaths)
{
    sandbox.write("lib/third/pkg/a.h", "#include \"../cfg.h\"\n");
    sandbox.write("lib/third/cfg.h", "#define A 1\n");
    sandbox.write("lib/i/cfg.h", "#define B 20\n");
    sandbox.write("lib/far.h", "#define C 300\n");
    ASSERT_TRUE(QFile::link("../third/pkg", sandbox.path("lib/i/pkg")));
    sandbox.write("k.cl", "#include <pkg/a.h>\n#include <cfg.h>\n#include \"" + sandbox.path("lib/far.h").toUtf8() +
                              "\"\nkernel void k(global int *out) { *out = A + B + C; }");
    const QString project = sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"],
        "optionSets": [{"name": "a", "options": "-I lib/i"}],
        "launches": [{"name": "a", "global": [1], "args": {"out": {"count": 1, "expect": [321]}}}]})");
    const RunResult kilns = exportAndCompile(project, GetParam());
    EXPECT_EQ(kilns.mismatches(), 0);
    QDir(sandbox.path("lib")).removeRecursively();
    expectSameResult(kilns);
}

TEST_P(ExportedProgram, EmbedsAnySourceTextAndReportsWhatGoesWrong)
{
    // The kernel copies its own string, so that a changed byte of the source changes the result.
    QByteArray comment = "// \"\"\" ''' )c\" */ ?\?= %1 \t\x01"
                         "7 中文 \xE2\x80\xAE \xF0\x9F\x98\x80 \xC2\x85";
    comment += QByteArray(5000, 'x') + "\r\n/*\n@launches@\n*/\n";
    QByteArray noise;
    QRandomGenerator random(5);
    while (noise.size() < 300)
        noise += char(random.bounded(0x80, 0x100));
    for (const QByteArray &extra : {QByteArray(), "// " + noise + '\n'}) {
        sandbox.write("k.cl", comment + extra + R"(constant char text[] = "\"\\ %2 @build@ ? é中\x41";
            kernel void k(global char *out) { for (int i = 0; i < sizeof text; \
                ++i) out[i] = text[i]; out[31] = __LINE__; })");
        const QString project = sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"],
            "launches": [{"name": "a", "global": [1], "args": {"out": {"count": 32}}}]})");
        expectSameResult(exportAndCompile(project, GetParam()));
    }
    EXPECT_EQ(runHost({}).exitCode, 0);
    EXPECT_EQ(runHost({"--device", "PORTABLE"}).exitCode, 0);
    EXPECT_EQ(runHost({"--device", "abacus"}).exitCode, 3);

    sandbox.write("out dir/" + m_program, sandbox.read("out dir/" + m_program).replace("= text[i]", "= misspelt[i]"));
    compile();
    const Finished broken = runHost({});
    EXPECT_EQ(broken.exitCode, 1);
    EXPECT_THAT(broken.err, Has("undeclared identifier 'misspelt'"));
}

TEST_P(ExportedProgram, CarriesImagesAndAnAngledEmbeddedHeader)
{
    sandbox.write("one.h", "#define ONE 1");
    sandbox.write("k.cl", R"(#include <lib/one.h>
        kernel void k(read_only image1d_t a, write_only image1d_t b, read_only image3d_t c, sampler_t s,
                      write_only image2d_array_t out) {
            const float4 sum = read_imagef(a, s, 1.7f) + read_imagef(c, (int4)(1));
            write_imagef(b, 2, sum);
            write_imagef(out, (int4)(2, ONE, 3, 0), sum);
        })");
    const QString project = sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"],
        "headers": {"lib/one.h": "one.h"}, "launches": [{"name": "a", "global": [1], "args": {
          "a": {"size": [4], "fill": "ramp", "channel": "unorm_int8"}, "b": {"size": [3], "fill": "ramp"},
          "c": {"size": [2, 3, 4], "fill": "ramp"}, "s": {"normalized": true, "addressing": "repeat"},
          "out": {"size": [3, 2, 4]}}}]})");
    expectSameResult(exportAndCompile(project, GetParam()));
    EXPECT_EQ(sandbox.read("out dir/embedded/lib/one.h"), "#define ONE 1");
}

TEST_P(ExportedProgram, CarriesAReferenceLaunchUlpsPointersToArraysAndOneBufferTwice)
{
    sandbox.write("in.csv", "1;2;3;4\n5;6;7;8\n");
    sandbox.write("k.cl", R"(#define ROWS 2
        kernel void k(global const float (*in)[2][2], global float (*twin)[4], global float (*out)[4], int step) {
            for (int i = 0; i < 4; ++i)
                twin[get_global_id(0)][i] = as_float(as_int(in[get_global_id(0)][i / 2][i % 2]) - step * (int)get_global_id(0) - step);
        })");
    const QString project = sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"], "launches": [
        {"name": "first", "global": "ROWS", "args": {"twin": {"sameAs": "out"}, "in": {"file": "in.csv"}, "out": {"count": "ROWS"}, "_cl_step": 0}},
        {"name": "plain", "global": "ROWS", "args": {"twin": {"sameAs": "out"}, "in": {"from": "first.out"}, "out": {"count": "ROWS"}, "step": 0}},
        {"name": "fast", "global": "in.count", "tolerance": {"ulp": 3}, "args": {"twin": {"sameAs": "out"}, "in": {"from": "first.out"},
            "out": {"count": "in.count", "expect": {"from": "plain.out"}}, "step": 2}}]})");
    const RunResult kilns = exportAndCompile(project, GetParam());
    EXPECT_EQ(kilns.mismatches(), 1);
    expectSameResult(kilns);
}

TEST_P(ExportedProgram, FindsAHeaderAboveItsSource)
{
    sandbox.write("common/one.h", "#define ONE 1\n");
    sandbox.write("src/k.cl", "#include \"../common/one.h\"\nkernel void k(global int *out) { *out = ONE; }");
    const QString project = sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["src/k.cl"],
        "launches": [{"name": "a", "global": [1], "args": {"out": {"count": 1}}}]})");
    const RunResult kilns = exportAndCompile(project, GetParam());
    QDir(sandbox.path("common")).removeRecursively(); // PoCL also looks from the current folder
    expectSameResult(kilns);
}

TEST_P(ExportedProgram, CarriesAnArrayOf1DImagesOrSaysWhyNot)
{
    sandbox.write("k.cl", "kernel void k(write_only image1d_array_t out) { write_imagef(out, (int2)(2, 1), 7.0f); }");
    const QString project = sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"],
        "launches": [{"name": "a", "global": [1], "args": {"out": {"size": [3, 2], "fill": "ramp"}}}]})");
    if (GetParam() == QString("python"))
        EXPECT_THAT(runCli({"export", project, "--language=python", "--output=o"}, sandbox.path()).err,
                    Has("C or C++"));
    else
        expectSameResult(exportAndCompile(project, GetParam()));
}

TEST(ExportCommand, WritesAFolderThatCMakeBuilds)
{
    const Sandbox sandbox;
    const QString project = sandbox.copyExample("vector-add");
    const auto cli = [&](const QStringList &flags) { return runCli(QStringList{"export"} + flags, sandbox.path()); };
    EXPECT_EQ(cli({project, "--language", "rust", "--output", "out"}).exitCode, 2);
    EXPECT_EQ(cli({project, "--language", "c", "--output", "out", "--options=-Dkernel=5"}).exitCode, 1);
    EXPECT_FALSE(QFileInfo::exists(sandbox.path("out")));

    EXPECT_THAT(cli({project, "--language", "c", "--output", "out"}).out, Has("out/main.c\n"));
    EXPECT_EQ(runProgram("cmake", {"-S", "out", "-B", "build", "-G", "Ninja"}, sandbox.path()).exitCode, 0);
    EXPECT_EQ(runProgram("cmake", {"--build", "build"}, sandbox.path()).exitCode, 0);
    EXPECT_THAT(runProgram(sandbox.path("build/main"), {}, sandbox.path()).out, Has(": 0 mismatches"));

    sandbox.write("out/main.c", "the user's own work");
    EXPECT_EQ(cli({project, "--language", "c", "--output", "out"}).exitCode, 2);
    EXPECT_EQ(sandbox.read("out/main.c"), "the user's own work");
}

} // namespace
} // namespace kiln::test
