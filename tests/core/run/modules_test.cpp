// C++ for OpenCL and SPIR-V, on drivers that take SPIR and on one that takes SPIR-V.
#include "core/compilers/spirv_module.h"
#include "core/export/exporter.h"
#include "core/targets/targets.h"
#include "core/targets/toolchain.h"
#include "tests/core/run/run_fixture.h"
#include "tests/support/spirv_driver.h"
#include "tests/support/targets.h"

#include <random>

namespace kiln::test {
namespace {

using testing::Contains;

const QByteArray sumHeader = "template <typename T> struct Sum {\n"
                             "    T total = 0;\n"
                             "    void add(T value) { total += value; }\n"
                             "};\n";
const QByteArray bodiesInCpp = R"(#include "sum.h"
#include <lib/twice.h>
struct Body { char tag; float4 at; int mass() const { return tag + BONUS; } };
kernel void k(global uint *out, global const Body *bodies, global const int *in, Body one) {
    const size_t i = get_global_id(0);
    Sum<int> sum;
    const auto add = [&](int value) { sum.add(value); };
    const Body copy = bodies[i];
    add(bodies[i].mass() + copy.tag + one.tag);
    add(twice(vload2(i, in).y));
    local int totals[3];
    totals[i] = sum.total;
    out[i] = totals[i];
    if (i == 0) printf("sum %d\n", sum.total);
})";
const QByteArray launchOfBodies =
    "{'global': [3], 'repeat': 0, 'args': {'out': {'count': 3}, 'bodies': {'count': 3, "
    "'fill': 2}, 'in': {'count': 6, 'fill': 'ramp'}, 'one': {'tag': 1, 'at': [0, 0, 0, 0]}}}";

class ModuleFixture : public RunFixture {
public:
    void SetUp() override { KILN_REQUIRE_TARGET("spirv"); }

    /// Oclgrind reads the bitcode of no later one.
    static bool hasClang15() { return buildsWithClang15(Vendor::SpirV); }

    static BuildRequest forTarget(BuildRequest request, const QString &selector)
    {
        request.device = selectTargets(allTargets(), {selector})->first().device;
        request.wantBinary = true;
        return request;
    }

    /// The options name another language, as those of a folder may.
    BuildRequest bodiesOn(const QString &driver)
    {
        sandbox.write("内 核/sum.h", sumHeader);
        sandbox.write("内 核/k.CLCPP", "\xEF\xBB\xBF" + QByteArray(bodiesInCpp).replace("\n", "\r\n"));
        BuildRequest made = request(driver, {"内 核/k.CLCPP"}, "-cl-std=CL1.2 -D BONUS=100 -cl-mad-enable");
        made.project.headers = {
            {.name = "lib/twice.h", .path = sandbox.write("t.h", "template <class T> T twice(T x) { return 2 * x; }")}};
        return made;
    }

    QByteArray moduleOf(const QByteArray &text)
    {
        const BuildResult built = build(forTarget(requestFor("pocl", text), "spirv"));
        EXPECT_THAT(built, Succeeded());
        return built.binary;
    }
};

class ModulesOn : public ModuleFixture, public testing::WithParamInterface<const char *> {
public:
    void SetUp() override
    {
        if (driver == "pocl7") {
            KILN_REQUIRE_SPIRV_DRIVER(sandbox);
        } else {
            KILN_REQUIRE_DRIVER(GetParam());
        }
        KILN_REQUIRE(driver != "oclgrind" || hasClang15(), "Clang 15");
        ModuleFixture::SetUp();
    }

    const QString driver = GetParam();
};
INSTANTIATE_TEST_SUITE_P(Driver, ModulesOn, testing::Values("pocl", "oclgrind", "pocl7"),
                         [](const auto &info) { return info.param; });

TEST_P(ModulesOn, CppRunsWithItsOptionsAndHeadersAndTheCacheFollowsThem)
{
    const BuildRequest bodies = bodiesOn(driver);
    const RunResult result = run(bodies, launchOf(launchOfBodies));
    EXPECT_EQ(numbersIn(result, "out"), "107 111 115");
    EXPECT_EQ(result.printed, "sum 107\n");
    const bool takesSpirV = bodies.device.extensions.contains("cl_khr_il_program");
    EXPECT_THAT(result.build.notes, Contains(Has(takesSpirV ? "clCreateProgramWithIL" : "-x spir")));
    const Argument body = result.build.kernels.value(0).arguments.value(3);
    EXPECT_EQ(body.name + ' ' + body.type, "one Body");
    EXPECT_EQ(body.size, 32);

    EXPECT_TRUE(build(bodies).fromCache);
    const QString header = sandbox.write("内 核/sum.h", QByteArray(sumHeader).replace("+= value", "+= valve"));
    const BuildResult broken = build(bodies);
    EXPECT_EQ(broken.status, Status::Error);
    EXPECT_THAT(broken.diagnostics, Contains(testing::Field(&Diagnostic::place, Place{header, 3, 34})));
}

TEST_P(ModulesOn, SpirVRunsAloneAndLinksWithSources)
{
    sandbox.write("k.SPV", moduleOf("kernel void k(global uint *out, local uint *spare, uchar add) {\n"
                                    "  spare[get_local_id(0)] = get_global_id(0) + add;\n"
                                    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
                                    "  out[get_global_id(0)] = spare[1 - get_local_id(0)]; }"));
    const Launch launch = launchOf("{'kernel': 'k', 'global': [2], 'local': [2], 'repeat': 0, 'args': {'out': "
                                   "{'count': 2}, 'spare': {'count': 2}, 'add': 200}}");
    EXPECT_EQ(numbersIn(run(request(driver, {"k.SPV"}), launch), "out"), "201 200");

    sandbox.write("a.clcpp", "extern \"C\" int f();\nkernel void g(global int *x) { *x = f(); }");
    sandbox.write("b.cl", "int f(void) { int class = 7; return class; }");
    const BuildResult linked = build(request(driver, {"k.SPV", "a.clcpp", "b.cl"}));
    ASSERT_THAT(linked, Succeeded());
    EXPECT_EQ(linked.kernels.size(), 2);
}

TEST_P(ModulesOn, OneConditionChoosesBetweenVectors)
{
    sandbox.write("k.spv", moduleOf("constant int4 even = (int4)(1, 2, 3, 4), odd = (int4)(5, 6, 7, 8);\n"
                                    "kernel void k(global int *out) { const size_t i = get_global_id(0);\n"
                                    "  out[i] = (i % 2 ? odd : even).w; }"));
    const Launch launch = launchOf("{'global': [2], 'repeat': 0, 'args': {'out': {'count': 2}}}");
    EXPECT_EQ(numbersIn(run(request(driver, {"k.spv"}), launch), "out"), "4 8");
}

using Modules = ModuleFixture;

TEST_F(Modules, CheckFindsTheLineInAMemberFunction)
{
    KILN_REQUIRE_DRIVER("oclgrind");
    KILN_REQUIRE(hasClang15(), "Clang 15");
    const QString source =
        sandbox.write("k.clcpp", "struct Cell { int value;\n"
                                 "    void set(int to) { value = to; } };\n"
                                 "kernel void k(global Cell *cells) { cells[get_global_id(0)].set(1); }");
    const auto check = [&](const QByteArray &count) {
        return run(request("oclgrind", {"k.clcpp"}),
                   launchOf("{'global': [4], 'args': {'cells': {'count': " + count + "}}}"), {.check = true});
    };
    EXPECT_THAT(check("4").overall(), Succeeded());
    const RunResult past = check("3");
    EXPECT_THAT(messagesOf(past), Has(source + ":2:"));
    EXPECT_THAT(messagesOf(past), Has("cells[3]"));
}

TEST_F(Modules, CppBuildsForEveryTargetAndSpirVForThoseThatTakeIt)
{
    const BuildRequest bodies = bodiesOn("pocl");
    sandbox.write("k.spv", moduleOf("kernel void k(global float *x) { *x = 1; }"));
    for (const QString vendor : {"amd", "intel", "nvidia", "spirv"}) {
        if (!forTarget(bodies, vendor).device.compilerAvailable)
            continue;
        const BuildResult built = build(forTarget(bodies, vendor));
        EXPECT_THAT(built, Succeeded()) << qPrintable(vendor);
        EXPECT_EQ(built.kernels.value(0).arguments.value(1).type, "Body*") << qPrintable(vendor);

        const BuildResult module = build(forTarget(request("pocl", {"k.spv"}), vendor));
        if (vendor == "intel" || vendor == "spirv")
            EXPECT_EQ(module.kernels.value(0).arguments.value(0).type, "float*") << qPrintable(vendor);
        else
            EXPECT_THAT(module.diagnostics.value(0).message, Has("takes no SPIR-V"));
    }
}

TEST_F(Modules, WhatCannotWorkSaysWhy)
{
    const auto errorOf = [&](const BuildRequest &refused) {
        return describeDiagnostics(build(refused).diagnostics, {});
    };
    sandbox.write("k.clcpp", "kernel void k(global int *x) { *x = 1; }");
    const BuildRequest sound = request("pocl", {"k.clcpp"});
    BuildRequest changed = sound;
    changed.device.extensions.clear();
    EXPECT_THAT(errorOf(changed), Has("takes neither SPIR-V nor SPIR"));
    changed = sound;
    changed.project.output = BinaryType::Library;
    EXPECT_THAT(errorOf(changed), Has("with the target spirv"));
    EXPECT_THAT(exportLaunch(waitFor(runner.prepare({sound, {launchOf("{'global': [1]}")}})), sound, HostLanguage::C),
                FailsWith("--target spirv"));

    sandbox.write("c.clcpp", "struct S { int v; S() { v = get_work_dim(); } };\nglobal S s;\n"
                             "kernel void k(global int *x) { *x = s.v; }");
    EXPECT_THAT(errorOf(request("pocl", {"c.clcpp"})), Has("no driver calls it"));
    EXPECT_THAT(errorOf(requestFor("pocl", "kernel void k() {}", "-cl-std=CLC++")), Has(".clcpp"));

    const QByteArray module = moduleOf("kernel void k(global int *x) { *x = 1; }");
    QByteArray swapped = module;
    for (auto word = swapped.begin(); word != swapped.end(); word += 4)
        std::reverse(word, word + 4);
    const auto withModel = [&](const char *words) {
        return QByteArray(module).replace(QByteArray::fromHex("0e000300 02000000 02000000"),
                                          QByteArray::fromHex("0e000300") + QByteArray::fromHex(words));
    };
    for (const auto &[bytes, words] : {std::pair(module.chopped(4), "cut short"),
                                       {module.left(30), "cut short"},
                                       {swapped, "big-endian"},
                                       {withModel("00000000 01000000"), "Vulkan"},
                                       {withModel("01000000 02000000"), "32 bits"},
                                       {"; SPIR-V\n", "spirv-as"}}) {
        const BuildResult refused = build(request("pocl", {sandbox.write("bad.spv", bytes)}));
        EXPECT_TRUE(refused.badInput);
        EXPECT_THAT(refused.diagnostics.value(0).message, Has(words));
    }

    sandbox.setVariable("KILN_TOOLS", sandbox.path("none"));
    EXPECT_THAT(errorOf(sound), Has("sudo apt install"));
}

TEST_F(Modules, AModuleDescribesItsArgumentsAsTheSourceDoesAndNoPartOfItPassesForWhole)
{
    const BuildResult source = build(
        forTarget(requestFor("pocl", "typedef struct { char c; short s[3]; float3 v; } A;\n"
                                     "typedef struct __attribute__((packed)) { char c; double d; } B;\n"
                                     "int f(int x) { return x; }\n"
                                     "kernel void k(global const A *a, A b, constant B *c, local ushort4 *d, ulong e,\n"
                                     "    write_only image2d_t g, read_only image1d_array_t h, sampler_t i) {\n"
                                     "    f(e + a->c + c->c); }"),
                  "spirv"));
    const auto described = [](const Kernel &kernel) {
        QStringList lines;
        for (const Argument &each : kernel.arguments) {
            const DataType data = each.data.value_or(DataType());
            lines << QStringList{each.name, each.type, keyOf(each.address), keyOf(each.access)}.join(' ');
            for (const qint64 figure : {each.size, data.size, data.alignment, qint64(data.scalar)})
                lines.last() += ' ' + QString::number(figure);
            for (const DataType &member : data.members)
                lines.last() += ' ' + QString::number(member.offset);
        }
        return lines;
    };
    const SpirVModule module = readSpirV(source.binary);
    ASSERT_EQ(source.kernels.value(0).arguments.size(), 8);
    EXPECT_EQ(described(module.kernels.value(0)), described(source.kernels.value(0)));
    EXPECT_TRUE(module.isWhole);
    const QByteArray declaredOtherwise = QByteArray(source.binary).replace(",ushort4*,", ",double2*,");
    EXPECT_EQ(described(readSpirV(declaredOtherwise).kernels.value(0)).value(3).section(' ', 0, 5),
              "d double2* local none 8 16");

    std::mt19937 random(5);
    for (int round = 0; round < 300; ++round) {
        QByteArray bytes = source.binary;
        EXPECT_FALSE(readSpirV(bytes.left(qsizetype(random() % bytes.size()))).isWhole);
        for (int count = 0; count < 5; ++count)
            bytes[qsizetype(random() % (bytes.size() / 4) * 4)] = char(random() % 64);
        const Kernel kernel = readSpirV(bytes).kernels.value(0);
        for (const Argument &argument : kernel.arguments) {
            const DataType data = argument.data.value_or(DataType());
            for (const DataType &member : data.members)
                EXPECT_LE(member.offset + member.size, data.size);
        }
    }
}

} // namespace
} // namespace kiln::test
