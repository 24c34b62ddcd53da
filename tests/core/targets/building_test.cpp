#include "core/assist/question.h"
#include "core/base/files.h"
#include "core/compare/comparison.h"
#include "core/compilers/elf_file.h"
#include "core/compilers/spirv_module.h"
#include "core/project/risky_flags.h"
#include "tests/core/targets/target_fixture.h"
#include "tests/support/fake_driver.h"

#include <random>

namespace kiln::test {
namespace {

using TargetBuild = VendorFixture;

TEST_P(TargetBuild, TakesHeadersAndOptionsAndDescribesTheKernels)
{
    sandbox.write("my 头/disk.h", "typedef struct { int a; float b; } Pair;");
    sandbox.write("k.cl", "\xEF\xBB\xBF#include \"disk.h\"\r\n#include <lib/one.h>\r\n"
                          "__attribute__((reqd_work_group_size(8, 4, 1)))\r\n"
                          "kernel void n(global Pair *p, int unused) { p->b = sqrt(p->b) + ONE + SUM; }\r\n"
                          "kernel void empty() {}\r\n");
    BuildRequest request = requestFor(vendor(), {"k.cl"}, R"(-I "my 头" -D SUM="1 + 2" -cl-mad-enable)");
    request.project.headers = {{"lib/one.h", sandbox.write("embedded.h", "#define ONE 1")}};
    const BuildResult result = build(request);
    ASSERT_THAT(result, Succeeded());
    EXPECT_THAT(result.report.compiler.toStdString(), testing::ContainsRegex("(clang|ocloc) [0-9]+"));
    EXPECT_EQ(result.device.isEstimate, vendor() == "nvidia");
    ASSERT_EQ(result.kernels.size(), 2);
    const Kernel &kernel = result.kernels[0];
    EXPECT_EQ(kernel.name, "n");
    EXPECT_THAT(kernel.requiredWorkGroupSize, testing::ElementsAre(8, 4, 1));
    ASSERT_EQ(kernel.arguments.size(), 2);
    EXPECT_EQ(kernel.arguments[0].type, "Pair*");
    EXPECT_EQ(kernel.arguments[1].name, "unused");
    EXPECT_THAT(result.kernels[1].arguments, testing::IsEmpty());

    const BuildResult again = build(request);
    EXPECT_TRUE(again.fromCache);
    EXPECT_EQ(again.report.compiler, result.report.compiler);

    sandbox.write("embedded.h", "#define ONE 1\nint broken = missing;");
    EXPECT_EQ(firstError(build(request)).place.file, sandbox.path("embedded.h"));
    request.options.options += " -cl-fast-relaxed-maths";
    EXPECT_EQ(firstError(build(request)).hint, "Did you mean -cl-fast-relaxed-math?");
}

TEST_P(TargetBuild, LinksSourcesAndLibrariesAndPlacesWhatIsUndefined)
{
    sandbox.write("main.cl", "float twice(float x);\nkernel void k(global float *x)\n{ *x = twice(*x); }");
    sandbox.write("twice.cl", "float twice(float x) { return 2 * x; }");
    const BuildResult linked = build(requestFor(vendor(), {"main.cl", "twice.cl"}));
    ASSERT_THAT(linked, Succeeded());
    EXPECT_EQ(linked.stages.size(), 3);
    EXPECT_EQ(linked.kernels.size(), 1);

    BuildRequest library = requestFor(vendor(), {"twice.cl"});
    library.project.output = BinaryType::Library;
    sandbox.write("twice.bin", build(library).binary);
    const BuildResult withLibrary = build(requestFor(vendor(), {"main.cl", "twice.bin"}));
    ASSERT_THAT(withLibrary, Succeeded());
    EXPECT_TRUE(withLibrary.stages[0].reused);

    const Diagnostic undefined = firstError(build(requestFor(vendor(), {"main.cl"})));
    EXPECT_THAT(undefined.message, Has("'twice' is called here"));
    EXPECT_EQ(undefined.place.line, 3);
    sandbox.write("again.cl", "float twice(float x) { return x + x; }");
    EXPECT_THAT(firstError(build(requestFor(vendor(), {"main.cl", "twice.cl", "again.cl"}))).message,
                Has("defined in two sources"));
}

KILN_ON_EACH_VENDOR(TargetBuild);

using Targets = TargetFixture;

TEST_F(Targets, AreFoundByIdVendorOrTheNameOnTheBox)
{
    const QList<std::pair<QString, QString>> cases{{"AMD", "amd:gfx1030"},
                                                   {"gfx906", "amd:gfx906"},
                                                   {"RX 6800", "amd:gfx1030"},
                                                   {"rx580", "amd:gfx803"},
                                                   {"Arc A770", "intel:dg2-g10"},
                                                   {"Intel Iris Xe", "intel:tgllp"},
                                                   {"RTX 4090", "nvidia:sm_89"},
                                                   {"rtx 3060 Ti", "nvidia:sm_86"},
                                                   {"A100", "nvidia:sm_80"},
                                                   {"RX 7900", "amd:gfx1100"},
                                                   {"spirv", "spirv"},
                                                   {"SPIR-V", "spirv"}};
    for (const auto &[selector, id] : cases)
        EXPECT_EQ(target(selector).id(), id) << qPrintable(selector);
    EXPECT_THAT(selectTargets(allTargets(), {"Radeon"}), FailsWith("several targets"));
    EXPECT_THAT(selectTargets(allTargets(), {"RX 68"}), FailsWith("No target matches"));
    EXPECT_THAT(selectTargets(allTargets(), {""}), FailsWith("No target matches"));
    EXPECT_EQ(selectTargets(allTargets(), {"all", "amd"})->size(), target("intel").compilerAvailable ? 3 : 2);
    EXPECT_TRUE(allTargets().first().matches("amd radeon rx68"));
}

/// The table, the compiler and the editor must agree on what a chip has.
TEST_F(Targets, EveryChipBuildsWithTheExtensionsOfItsRow)
{
    QList<QFuture<BuildResult>> builds;
    sandbox.write("k.cl",
                  "#if defined(cl_khr_fp64) != DOUBLES || defined(cl_khr_fp16) != HALVES\n#error differs\n#endif\n"
                  "kernel void k(global float *x) { *x = sin(*x); }");
    for (const Target &each : allTargets()) {
        if (!each.device.compilerAvailable && !qEnvironmentVariableIsSet("CI"))
            continue;
        const QStringList &has = each.device.extensions;
        builds << builder.build(
            requestFor(each.device.id(), {"k.cl"},
                       subst("-DDOUBLES=%1 -DHALVES=%2", has.count("cl_khr_fp64"), has.count("cl_khr_fp16"))));
    }
    for (const QFuture<BuildResult> &pending : std::as_const(builds)) {
        const BuildResult result = waitFor(pending);
        EXPECT_THAT(result, Succeeded()) << qPrintable(result.device.id());
        EXPECT_THAT(result.notes, testing::IsEmpty()) << qPrintable(result.device.id());
    }
}

TEST_F(Targets, TheEditorReadsTheSourceAsTheyDo)
{
    const Unit unit{.source = {sandbox.path("k.cl"), "#ifdef __gfx1030__\n#error amd\n#endif\n"
                                                     "#ifdef __NV_CL_C_VERSION\n#error nvidia\n#endif\n"
                                                     "kernel void k(global double *x) {}"}};
    for (const auto &[vendor, words] : {std::pair("amd", "amd"), {"nvidia", "nvidia"}, {"intel", "cl_khr_fp64"}}) {
        Reply reply =
            waitFor(builder.languagePool().submit(jobOf(questionAbout(unit, target(vendor), Question::Kind::Check))));
        const QList<Diagnostic> found = reply.answer<Reading>().value_or(Reading()).diagnostics;
        ASSERT_THAT(found, testing::SizeIs(1)) << vendor;
        EXPECT_THAT(found[0].message, Has(words));
    }
}

TEST_F(Targets, WriteNoFileOnceTheRiskyFlagsAreOut)
{
    const QString written = sandbox.path("written");
    const QString flags = sandbox.write("flags", "-MD -MF " + written.toUtf8());
    const QByteArray text = "kernel void k() {}";
    for (const QString &options : {"-MD -MF " + written, '@' + flags, "-include @" + flags}) {
        EXPECT_THAT(buildFor("spirv", text, withoutRiskyFlags(OptionSet{.options = options}).options), Succeeded());
        EXPECT_FALSE(QFile::exists(written)) << qPrintable(options);
    }
    EXPECT_THAT(buildFor("spirv", text, subst(R"(-D "A=1 -MD -MF %1" -I @%2)", written, flags)), Succeeded());
    EXPECT_FALSE(QFile::exists(written)) << "a value stays one word";
    buildFor("spirv", text, '@' + flags);
    EXPECT_TRUE(QFile::exists(written)) << "what the user has allowed reaches the compiler";
}

TEST_F(Targets, IntelRefusesDoubleInPlace)
{
    KILN_REQUIRE_TARGET("intel");
    const Diagnostic error =
        firstError(buildFor("Iris Xe", "kernel void k(global float *x)\n{ double d = *x; *x = d; }"));
    EXPECT_EQ(error.place, (Place{sandbox.path("k.cl"), 2, 3}));
    EXPECT_THAT(error.hint, Has("has no double precision"));
}

TEST_F(Targets, TheEstimateDoesNotBlameTheUserForItsLibrary)
{
    const BuildResult images = buildFor("nvidia", R"(kernel void k(read_only image2d_t in, write_only image3d_t out) {
        const sampler_t sampler = CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;
        write_imagef(out, (int4)(get_work_dim()), native_exp(read_imagef(in, sampler, (float2)(get_image_width(in)))));
    })");
    ASSERT_THAT(images, Succeeded());
    EXPECT_THAT(images.notes, testing::IsEmpty());
    EXPECT_THAT(images.binary, testing::AllOf(Has("tex.2d"), Has("ex2.approx"), Has("sust.p.3d")));

    const BuildResult printing = buildFor("nvidia", R"(kernel void k(int n) { printf("%d", n); })");
    ASSERT_THAT(printing, Succeeded());
    EXPECT_THAT(printing.notes.join(' '), Has("lacks printf"));
}

TEST_F(Targets, AreRowsOfAComparisonWithBlameAndRunNothing)
{
    KILN_REQUIRE_TARGET("intel");
    sandbox.write("k.cl", "#ifdef WIDE\ndouble wide(void);\n#endif\nkernel void k(global float *x) { *x = 1; }");
    const BuildRequest request = requestFor("intel", {"k.cl"});
    const LaunchChoice launch{.fit = LaunchChoice::Fit::FromSignature};
    Comparison comparison(builder, {request, {request.device}, {{"plain", ""}, {"wide", "-w -D WIDE"}}, launch});
    waitFor(comparison.run());
    const QList<Cell> &cells = comparison.matrix().cells;
    EXPECT_FALSE(cells[0].isFaulty());
    EXPECT_EQ(cells[0].resources.value(0).registers, 128);
    ASSERT_EQ(cells[1].blame.culprits.size(), 1);
    EXPECT_EQ(cells[1].blame.culprits[0].added, "-D WIDE");

    Runner runner(builder);
    EXPECT_THAT(waitFor(runner.run({request, launch}, {})).diagnostics.value(0).message,
                Has("cannot run anything there"));
}

/// With a script in the place of ocloc, and none of the other programs.
class BrokenCompiler : public TargetFixture {
public:
    void install(const QByteArray &commands)
    {
        const QString script = sandbox.write("tools/ocloc", "#!/bin/sh\n[ $1 = query ] && exit\n" + commands);
        QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        sandbox.setVariable("KILN_TOOLS", sandbox.path("tools"));
    }
};

TEST_F(BrokenCompiler, CostsOneResultAndLeavesNothing)
{
    KILN_REQUIRE_TARGET("intel");
    const QString real = findToolchain(Vendor::Intel).compiler;
    install("grep -q crash kiln-source.cl && echo oops && kill -SEGV $$\n"
            "grep -q hang kiln-source.cl && echo $$ >'" +
            sandbox.path("pid").toUtf8() +
            "' && exec sleep 600\n"
            "exec " +
            real.toUtf8() + R"( "$@")");
    const BuildResult crashed = buildFor("intel", "// crash");
    EXPECT_EQ(crashed.status, Status::Crashed);
    EXPECT_THAT(firstError(crashed).message, Has("The compiler crashed. Its last words: ocloc: oops"));

    const std::stop_source stop;
    const QFuture<BuildResult> hanging =
        builder.build(requestFor("intel", {sandbox.write("k.cl", "// hang")}), stop.get_token());
    ASSERT_TRUE(eventually([&] { return QFileInfo(sandbox.path("pid")).size() > 0; }));
    stop.request_stop();
    EXPECT_EQ(waitFor(hanging).status, Status::Cancelled);
    EXPECT_TRUE(eventually([&] { return !isProcessAlive(sandbox.read("pid").trimmed().toLongLong()); }));
    EXPECT_TRUE(eventually([&] {
        builder.languagePool().releaseIdleWorkers();
        return sandbox.temporaryFiles().isEmpty();
    }));

    const QByteArray sound = "kernel void k() {}";
    EXPECT_THAT(buildFor("intel", sound), Succeeded());
    EXPECT_TRUE(buildFor("intel", sound).fromCache);
    install("exec " + real.toUtf8() + R"( "$@")");
    EXPECT_FALSE(buildFor("intel", sound).fromCache) << "another compiler";
    EXPECT_THAT(firstError(buildFor("amd", sound)).message, Has("sudo apt install"));
}

TEST_F(BrokenCompiler, ThatMakesAModuleForADeviceIsNotTakenForItsDriver)
{
    const Toolchain tools = findToolchain(Vendor::SpirV);
    install("echo oops; kill -SEGV $$");
    const auto placeOf = [&](const QString &tool) { return sandbox.path("tools/" + fileNameOf(tool)); };
    for (const QString &tool : {tools.compiler, tools.finisher, tools.disassembler, tools.validator})
        QFile::link(tool, placeOf(tool));
    QFile::rename(placeOf("ocloc"), placeOf(tools.irLinker));

    const BuildResult crashed = build(
        request("pocl", {sandbox.write("a.clcpp", "kernel void a() {}"), sandbox.write("b.cl", "kernel void b() {}")}));
    EXPECT_EQ(crashed.status, Status::Crashed);
    EXPECT_THAT(firstError(crashed).message, Has("The compiler crashed. Its last words: llvm-link"));
    EXPECT_THAT(firstError(crashed).hint, testing::Not(Has("Oclgrind")));
}

TEST_F(Targets, WithoutNvidiasAssemblerStopAtPtx)
{
    const Toolchain tools = findToolchain(Vendor::Nvidia);
    QDir().mkpath(sandbox.path("tools"));
    for (const QString &program : {tools.compiler, tools.irLinker})
        QFile::link(program, sandbox.path("tools/" + QFileInfo(program).fileName()));
    sandbox.setVariable("KILN_TOOLS", sandbox.path("tools"));
    const BuildResult result = buildFor("nvidia", "kernel void k(global int *x) { *x = 1; }");
    ASSERT_THAT(result, Succeeded());
    EXPECT_THAT(result.notes.join(' '), Has("micromamba create"));
    EXPECT_EQ(result.report.resources.value(0).registers, std::nullopt);
}

TEST_F(Targets, TheirBinariesAreReadWhateverTheDamage)
{
    KILN_REQUIRE_TARGET("intel");
    const QByteArray text = "kernel void k(global int *x, int y) { *x = y; }";
    const QByteArray elf = buildFor("intel", text).binary;
    const QByteArray module = buildFor("spirv", text).binary;
    ASSERT_THAT(ElfFile(elf).section(".ze_info"), Has("grf_count"));
    ASSERT_EQ(readSpirV(module).kernels.value(0).arguments.size(), 2);
    std::mt19937 random(15);
    const auto damaged = [&](QByteArray bytes) {
        for (int count = 0; count < 20; ++count)
            bytes[qsizetype(random() % bytes.size())] = char(random());
        return random() % 2 ? bytes : bytes.left(qsizetype(random() % bytes.size()));
    };
    for (int round = 0; round < 500; ++round) {
        EXPECT_LE(ElfFile(damaged(elf)).undefinedSymbols().size(), elf.size());
        EXPECT_LE(readSpirV(damaged(module)).kernels.size(), module.size());
    }
}

} // namespace
} // namespace kiln::test
