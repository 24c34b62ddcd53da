#include "tests/support/build_fixture.h"
#include "tests/support/fake_driver.h"

namespace kiln::test {
namespace {

class Hints : public DriverFixture {
public:
    QString hintFor(const QByteArray &text, const QString &options = {})
    {
        const BuildResult result = buildText(driver(), text, options);
        const auto error = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
        if (error == result.diagnostics.end())
            return "no error";
        return error->hint.isEmpty() ? "no hint for: " + error->message : error->hint;
    }

    /// A kernel with each statement on a line of its own, from line 2 on.
    static QByteArray kernelOf(const QByteArrayList &statements)
    {
        return "kernel void k(global float *o, global int *p, int n, uint u, float x, float4 v, int4 w) {\n" +
               statements.join('\n') + "\n}\n";
    }

    /// All lines are built at once, and must each get a hint with this in it.
    void expectHints(const QList<std::pair<QByteArray, QString>> &cases, bool areStatements,
                     const QString &options = {})
    {
        QByteArrayList lines;
        for (const auto &[line, part] : cases)
            lines << (areStatements ? "{ " + line + " }" : line);
        const BuildResult result =
            buildText(driver(), areStatements ? kernelOf(lines) : '\n' + lines.join('\n'), options);
        QHash<int, QString> said;
        for (const Diagnostic &diagnostic : result.diagnostics)
            said[diagnostic.place.line] += diagnostic.message + " => " + diagnostic.hint + '\n';
        for (int index = 0; index < cases.size(); ++index)
            EXPECT_THAT(said[index + 2].section(" => ", 1), Has(cases[index].second)) << qPrintable(said[index + 2]);
    }

    static QByteArray withFixes(const QByteArray &text, const QList<Diagnostic> &diagnostics)
    {
        QList<TextEdit> edits;
        for (const Diagnostic &diagnostic : diagnostics)
            edits << diagnostic.fix;
        std::ranges::sort(edits, std::greater(), [](const TextEdit &edit) { return edit.begin.column; });
        QByteArrayList lines = text.split('\n');
        for (const auto &[begin, end, replacement] : std::as_const(edits))
            lines[begin.line - 1].replace(begin.column - 1, end.column - begin.column, replacement.toUtf8());
        return lines.join('\n');
    }
};
KILN_ON_EACH_DRIVER(Hints);

TEST_P(Hints, TurnTheUsualFailuresIntoANextStep)
{
    EXPECT_THAT(hintFor("global int counter; kernel void k(global int *o) { *o = counter; }", "-cl-std=CL1.2"),
                Has("-cl-std"));
    EXPECT_THAT(hintFor("kernel void k(global int *o) { memory_order m; }", "-cl-std=CL1.2"), Has("-cl-std"));
    EXPECT_THAT(hintFor("kernel void k(global int *o) { local int *p = o; }"), Has("keeps its address space"));
    EXPECT_THAT(hintFor("kernel void k(size_t n) {}", "-cl-std=CL1.2"), Has("Pass a uint or a ulong"));
    EXPECT_THAT(hintFor("kernel void k(bool b) {}"), Has("Pass a uchar or an int"));
    EXPECT_THAT(hintFor("kernel void k(global int *o) { *o = V; }", "-DV=1+loud"), Has("-DV=1+loud"));
    EXPECT_THAT(hintFor("", "-cl-mad-enabel"), Has("Did you mean -cl-mad-enable?"));
    EXPECT_THAT(hintFor("", "-w -cl-std=CL9.9"), Has("has no language version CL9.9"));

    EXPECT_THAT(hintFor("#include <x.h>\n"), Has("Embed the header under the name x.h"));
    sandbox.write("X.h", "");
    EXPECT_THAT(hintFor("#include \"x.h\"\n"), Has("in another letter case"));
    EXPECT_THAT(hintFor("#include <X.h>\n"), Has("lies beside this file"));
}

TEST_P(Hints, ExplainWhatOpenClCForbids)
{
    expectHints({{"half h = o[0];", "vload_half"},
                 {"o[0] = abs(x);", "fabs"},
                 {"atomic_add(o, x);", "atomic_cmpxchg"},
                 {"v = (float4)w;", "convert_float4()"},
                 {"v = v * w;", "never convert by themselves"},
                 {"v = v * 0.5;", "0.5f"},
                 {"if (v > 0.0f) n++;", "any() or all()"},
                 {"o[0] = x % 2;", "fmod"},
                 {"o[0] = x ^ 2;", "pow(x, y)"},
                 {"o[0] = v;", "Take one lane"},
                 {"n = x ? 1 : 2;", "x != 0.0f"},
                 {"o[0][1] = x;", "y * width + x"},
                 {"global float g[4];", "Drop the qualifier"},
                 {"o[0] = float(n);", "(float)(...)"},
                 {"float a[n];", "must be known at the build"},
                 {"local float t[4];", "top of the kernel"},
                 {"o[0] = sqrtf(x);", "write sqrt"},
                 {"uint32_t z;", "write uint"},
                 {"n = threadIdx.x;", "get_local_id(0)"},
                 {"memcpy(o, p, 4);", "no C library"},
                 {"n = WIDTH;", "-D WIDTH=VALUE"},
                 {"char *s = \"x\";", "constant char *"},
                 {"int local = 1;", "local is a keyword"}},
                true);
    expectHints({{"const float table[2] = {1, 2};", "declare it 'constant'"},
                 {"kernel int a() { return 1; }", "Return void"},
                 {"kernel void b(float *p) {}", "must be global, constant or local"},
                 {"kernel void c(image2d_t i) { write_imagef(i, (int2)0, (float4)0); }", "write_only"},
                 {"float step(float a, float b) { return a; }", "name of a built-in"},
                 {"float d() { return later(); }", "on line 8"},
                 {"float later() { return 1; }", ""},
                 {"void e(float &a) {}", "no references"},
                 {"struct g { sampler_t s; };", "argument of its own"},
                 {"real f();", "-D real=TYPE"},
                 {"#pragma OPENCL EXTENSION cl_amd_printf : enable", "#ifdef cl_amd_printf"}},
                false, "-cl-std=CL1.2");
    EXPECT_THAT(hintFor("#include <math.h>\n"), Has("header for the host"));
}

TEST_P(Hints, GiveTheCastThatMakesACallBuild)
{
    const QByteArray text = kernelOf({"o[0] = sqrt(n);", "o[1] = max(x, 0);", "p[0] = min(n, u);", "o[2] = log(n + 1);",
                                      "p[1] = min(get_global_id(0), p[2]);", "o[3] = clamp(o[0], 0, 1.0);"});
    const QList<Diagnostic> diagnostics = buildText(driver(), text).diagnostics;
    QStringList hints;
    for (const Diagnostic &diagnostic : diagnostics)
        hints << diagnostic.hint;
    EXPECT_EQ(diagnostics.value(0).message, "call to 'sqrt' is ambiguous");
    EXPECT_THAT(hints, testing::ElementsAre(Has("sqrt((float)n)"), Has("max(x, 0.0f)"), Has("min((uint)n, u)"),
                                            Has("log((float)(n + 1))"), Has("(size_t)p[2]"), Has("0.0f, 1.0f")));
    EXPECT_THAT(buildText(driver(), withFixes(text, diagnostics)), Succeeded());
}

TEST_P(Hints, NameAStrayCharacterAndReplaceIt)
{
    const QByteArray text = kernelOf({"o[0] = 1 \u2212 x; // \u2212", "\u00a0 o[1] =\u00a0x;", "o[2] = x\uff1b",
                                      "printf(\u201chi\u201d);", "printf(\"\u00a0\");"});
    const QList<Diagnostic> diagnostics = buildText(driver(), text).diagnostics;
    EXPECT_THAT(describeDiagnostics(diagnostics, {}),
                testing::AllOf(Has("Line 2 has U+2212 MINUS SIGN at column 10"),
                               Has("Line 3 has U+00A0 NO-BREAK SPACE"), Has("U+FF1B"), Has("U+201C")));
    EXPECT_EQ(withFixes(text, diagnostics), kernelOf({"o[0] = 1 - x; // \u2212", "  o[1] = x;", "o[2] = x;",
                                                      "printf(\"hi\");", "printf(\"\u00a0\");"}));
}

TEST_P(Hints, NameOnlyOptionsThatWork)
{
    const QByteArrayList statements{"n = work_group_reduce_add(n);",
                                    "n = sub_group_elect();",
                                    "n = ctz(n);",
                                    "n = get_global_linear_id();",
                                    "work_group_barrier(CLK_LOCAL_MEM_FENCE);",
                                    "atomic_fetch_add((global atomic_int *)p, 1);",
                                    "generic int *g;",
                                    "static int s;",
                                    "n = popcount(n);"};
    const QRegularExpression advice(R"(Build with (\S+)\.)");
    int followed = 0;
    for (const QString options : {"-cl-std=CL1.1", "-cl-std=CL1.2"}) {
        QMap<QString, QSet<QByteArray>> cured;
        for (const Diagnostic &diagnostic : buildText(driver(), kernelOf(statements), options).diagnostics) {
            if (const auto match = advice.match(diagnostic.hint); match.hasMatch())
                cured[match.captured(1)] << statements.value(diagnostic.place.line - 2);
        }
        for (const auto &[option, lines] : cured.asKeyValueRange()) {
            EXPECT_THAT(buildText(driver(), kernelOf(lines.values()), option), Succeeded()) << qPrintable(option);
            ++followed;
        }
    }
    EXPECT_GT(followed, 0);

    // A refused version is answered with those that work.
    for (const QString &version : hintFor("", "-cl-std=CL9.9").section("It has ", 1).chopped(1).split(", "))
        EXPECT_THAT(buildText(driver(), kernelOf({}), "-cl-std=" + version), Succeeded()) << qPrintable(version);
}

TEST_P(Hints, NameTheFeatureThatNoOptionBrings)
{
    const QString feature = "__opencl_c_work_group_collective_functions";
    if (device(driver()).features.contains(feature))
        GTEST_SKIP() << "this version of the driver has it";
    EXPECT_THAT(hintFor(kernelOf({"n = work_group_reduce_add(n);"})),
                testing::AllOf(Has(feature), Has("local memory"), testing::Not(Has("-cl-std="))));
}

class LostCompiler : public BuildFixture {};

TEST_F(LostCompiler, IsAnsweredWithWhatToTry)
{
    useOnlyFakeDriver(sandbox);
    EXPECT_THAT(buildText("fake", "@crash").diagnostics.value(0).hint, Has("Try -cl-opt-disable"));
    EXPECT_THAT(buildText("fake", "@crash", "-cl-opt-disable").diagnostics.value(0).hint,
                testing::AllOf(Has("another device"), testing::Not(Has("-cl-opt-disable"))));
    BuildRequest slow = request("fake", {sandbox.write("slow.cl", "@hang")});
    slow.timeout = std::chrono::milliseconds(200);
    EXPECT_THAT(build(slow).diagnostics.value(0).hint, Has("--timeout"));
}

class InlineHint : public BuildFixture {};

// PoCL and Oclgrind give plain inline a definition, so the log is NVIDIA's.
TEST_F(InlineHint, TellsPlainInlineFromAMissingDefinition)
{
    useOnlyFakeDriver(sandbox);
    const auto hintAfter = [&](const QByteArray &text) {
        return buildText("fake", text + "// @fail @log ptxas fatal   : Unresolved extern function 'f'")
            .diagnostics.value(0)
            .hint;
    };
    EXPECT_THAT(hintAfter("int f(int);"), Has("f is declared but never defined"));
    EXPECT_THAT(hintAfter("inline int f(int x) { return x; }"), Has("Write 'static inline'"));
}

} // namespace
} // namespace kiln::test
