#include "core/assist/assistant.h"
#include "core/assist/built_ins.h"
#include "core/assist/candidates.h"
#include "core/assist/snippets.h"
#include "core/base/tr.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Assistance : public testing::Test {
public:
    /// An unsaved file. Returns the place of the "^" in its text, which is left out.
    Place edit(const QString &name, QByteArray text)
    {
        const QString path = sandbox.write("my 目录/" + name, "saved long ago");
        if (name.endsWith(".cl") && !request.project.sources.contains(path))
            request.project.sources << path;
        const QByteArray before = text.left(text.indexOf('^'));
        request.unsaved[path] = text.replace("^", "");
        return {path, int(before.count('\n')) + 1, int(before.size() - before.lastIndexOf('\n'))};
    }

    Analysis check()
    {
        const Expected<Analysis> analysis = waitFor(assistant.check(request));
        EXPECT_TRUE(analysis) << qPrintable(analysis.error());
        return analysis.value_or(Analysis());
    }

    QStringList completions(const Place &place, const TypedWord &word)
    {
        return namesOf(matching(waitFor(assistant.complete(request, place, word)), word.prefix));
    }

    Symbol describe(const Place &place) { return waitFor(assistant.describe(request, place)).value_or(Symbol()); }

    static QStringList namesOf(const QList<Symbol> &symbols)
    {
        QStringList names;
        for (const Symbol &symbol : symbols)
            names << symbol.name;
        return names;
    }

    Sandbox sandbox;
    BuildRequest request;
    Assistant assistant;
};

TEST_F(Assistance, ReportsAHeadersMistakeOnceWithItsFix)
{
    const Place place = edit("shared.h", "/* 注释 */ static int f(int count) { return ^cuont; }\r\n");
    request.project.headers = {{"lib/shared.h", place.file}};
    edit("a.cl", "#include <lib/shared.h>");
    edit("b.cl", "#include \"lib/shared.h\"");
    const QList<Diagnostic> diagnostics = check().diagnostics;
    ASSERT_EQ(countOf(Severity::Error, diagnostics), 1);
    EXPECT_EQ(diagnostics[0].place, place);
    ASSERT_EQ(diagnostics[0].fix.size(), 1);
    EXPECT_EQ(diagnostics[0].fix[0].text, "count");
    EXPECT_EQ(diagnostics[0].fix[0].end.column, place.column + 5);
}

TEST_F(Assistance, TakesTheViewOfTheDevice)
{
    edit("a.cl", "_Static_assert(sizeof(size_t) == 4, \"\");\ndouble twice(double x) { return 2 * x; }");
    request.device = {.name = "small", .addressBits = 32};
    EXPECT_THAT(describeDiagnostics(check().diagnostics, {}), AllOf(Has("cl_khr_fp64"), Not(Has("a.cl:1"))));
    request.device.extensions << "cl_khr_fp64";
    for (const QString version : {"CL1.1", "CL1.2", "CL2.0", "CL3.0"}) {
        request.options.options = "-w -cl-std=" + version + " -cl-nv-verbose -nonsense";
        EXPECT_THAT(check().diagnostics, IsEmpty()) << qPrintable(version);
    }

    edit("a.cl", R"(kernel void k(global long *p) { long t; asm("mov.u64 %0, %%clock64;" : "=l"(t)); *p = t; })");
    request.device = {.name = "GPU", .platform = "NVIDIA CUDA"};
    EXPECT_THAT(check().diagnostics, IsEmpty());
}

TEST_F(Assistance, FindsInactiveLinesAndTheOutline)
{
    edit("twice.h", "#ifdef SEEN\n#else\n#define SEEN\nenum { Red };\n#endif\n");
    const Place place = edit("a.cl", "#include \"twice.h\"\n#include \"twice.h\"\n#if N > 1\nint big();\n\n#else\n"
                                     "typedef struct { int a; } Small;\n#endif\nkernel void k(global float *out) {}");
    const Analysis analysis = check();
    EXPECT_THAT(analysis.inactive, ElementsAre(LineRange{place.file, 4, 5}));
    EXPECT_THAT(namesOf(analysis.symbols()), testing::UnorderedElementsAre("SEEN", "Red", "Small", "k"));
    EXPECT_EQ(analysis.symbols().last().declaration, "kernel void k(global float *out)");

    request.options.options = "-D N=2";
    EXPECT_THAT(check().inactive, ElementsAre(LineRange{place.file, 7, 7}));
}

TEST_F(Assistance, CompletesNamesMembersAndSwizzles)
{
    using enum TypedWord::Kind;
    const QByteArray head = "#define GAIN 2\ntypedef float8 Wide; typedef struct { float3 at; Wide wide; } P;\n"
                            "float gauss(float x);\nkernel void k(global P *p, float16 all, int gap) { max(1, ";
    EXPECT_THAT(completions(edit("a.cl", head + "^ga"), {Name, "ga"}).mid(0, 3), ElementsAre("gap", "gauss", "GAIN"));
    EXPECT_THAT(completions(edit("a.cl", head + "^ggi"), {Name, "ggi"}), Contains("get_global_id"));
    EXPECT_THAT(completions(edit("a.cl", head + "^CLK_L"), {Name, "CLK_L"}), Contains("CLK_LOCAL_MEM_FENCE"));
    EXPECT_THAT(completions(edit("a.cl", head + "p->^"), {Member}), testing::UnorderedElementsAre("at", "wide"));
    EXPECT_THAT(completions(edit("a.cl", head + "p[1].at.^"), {Member}), AllOf(Contains("xyz"), Not(Contains("w"))));
    EXPECT_THAT(completions(edit("a.cl", head + "p->wide.^s"), {Member, "s"}),
                AllOf(Contains("s7"), Not(Contains("s8"))));
    EXPECT_THAT(completions(edit("a.cl", head + "all.^"), {Member}), Contains("sf"));
    EXPECT_THAT(completions(edit("a.cl", head + "gap.^"), {Member}), IsEmpty());

    edit("a.cl", "typedef int Outer;\n#include \"in.h\"");
    EXPECT_THAT(completions(edit("in.h", "void f() { ^Ou }"), {Name, "Ou"}), Contains("Outer"));
}

TEST_F(Assistance, CompletesHeaderNames)
{
    edit("near.h", "");
    request.project.headers = {{"lib/far.h", edit("sub/deep.h", "").file}};
    const Place place = edit("a.cl", "#include \"^");
    EXPECT_THAT(completions(place, {TypedWord::Kind::Header}), ElementsAre("lib/far.h", "near.h", "sub/"));
    EXPECT_THAT(completions(place, {TypedWord::Kind::Header, "sub/"}), ElementsAre("sub/deep.h"));
}

TEST_F(Assistance, DescribesWhatANameMeans)
{
    const Place type =
        edit("t.h", "// A point.\ntypedef struct { float3 at; } ^P;\n#define SQ(x) ((x) * (x))\nint far(int n);");
    const Place body = edit("b.cl", "int ^far(int n) { return n; }");
    const auto inKernel = [&](const QByteArray &code) {
        return describe(edit("a.cl", "#include \"t.h\"\nkernel void k(global P *p, int n) { " + code + "; }"));
    };
    const Symbol point = inKernel("^P q");
    EXPECT_EQ(point.place, type);
    EXPECT_EQ(point.description, "A point.");
    EXPECT_EQ(point.size, 16);
    EXPECT_EQ(inKernel("^p->at = 0").declaration, "global P *p");
    EXPECT_EQ(inKernel("p->^at = 0").declaration, "float3 at");
    EXPECT_EQ(inKernel("p->at.^xy = 0").declaration, "global float2 xy");
    EXPECT_EQ(inKernel("n = ^SQ(n)").declaration, "#define SQ(x) ((x) * (x))");
    EXPECT_EQ(inKernel("n = SQ(^n)").declaration, "int n");
    EXPECT_EQ(inKernel("^far(n)").place, body);
    EXPECT_EQ(inKernel("/* ^far */").name, "");
    EXPECT_EQ(describe(edit("a.cl", "#include \"^t.h\"")).place.file, type.file);

    const Symbol builtIn = inKernel("n = ^popcount(n)");
    EXPECT_EQ(builtIn.place, Place());
    EXPECT_THAT(builtIn.description, Has("Needs OpenCL C 1.2"));
}

TEST_F(Assistance, RanksByTheParameter)
{
    const auto first = [&](const QByteArray &typed) {
        const TypedWord word = wordBefore(typed);
        const QByteArray head = "constant sampler_t smooth = 0;\nkernel void k(image2d_t in, int s) { ";
        return completions(edit("a.cl", head + typed.chopped(word.prefix.size()) + '^' + word.prefix.toUtf8()), word)
            .value(0);
    };
    EXPECT_EQ(first("barrier(CLK_L"), "CLK_LOCAL_MEM_FENCE");
    EXPECT_EQ(first("mem_fence(CLK_LOCAL_MEM_FENCE | CLK_"), "CLK_LOCAL_MEM_FENCE");
    EXPECT_EQ(first("read_imagef(in, "), "smooth");
    EXPECT_EQ(first("abs("), "s");
}

TEST_F(Assistance, KnowsConstantSamplersAndInactiveCode)
{
    const Place shared = edit("t.h", "// No filter.\nconstant sampler_t ^s0 = CLK_FILTER_NEAREST;");
    const QByteArray head = "#include \"t.h\"\nkernel void k(image2d_t in) {\n";
    EXPECT_EQ(describe(edit("a.cl", head + "read_imagef(in, ^s0, (int2)0); }")).place, shared);
    EXPECT_EQ(describe(edit("a.cl", head + " read_imagef(in, ^s0, (int2)0); }")).description, "No filter.");
    EXPECT_EQ(describe(edit("a.cl", head + "#if 0\n^s0;\n#endif\n}")).place, shared);
    EXPECT_EQ(
        describe(edit("a.cl", head + "constant sampler_t own = 0;\nread_imagef(in, ^own, (int2)0); }")).place.line, 3);
}

/// All that a check says.
QStringList linesOf(const Analysis &analysis)
{
    QStringList lines{describeDiagnostics(analysis.diagnostics, {})};
    for (const LineRange &range : analysis.inactive)
        lines << subst("%1:%2-%3", range.file, range.first, range.last);
    for (const Symbol &symbol : analysis.symbols())
        lines << keyOf(symbol.place) + ' ' + symbol.declaration;
    lines.sort();
    return lines;
}

TEST_F(Assistance, SaysAfterEditsWhatAFreshParseSays)
{
    edit("good.h", "#pragma once\n#define GOOD 1\n#ifdef WIDE\ntypedef long T;\n#else\ntypedef int T;\n#endif\n");
    edit("bad.h", "int bad() { return nothing; }\n#warning old\n");
    edit("items.h", "#ifdef LATE\nint late();\n#else\nint early();\n#endif\n");
    const QByteArrayList heads{
        "",
        "#include \"good.h\"\n#include \"bad.h\"\n",
        "// Top\r\n#define WIDE\r\n#if 0\r\n#include \"bad.h\"\r\n#endif\r\n#include \"good.h\"\r\n",
        "#include \"missing.h\"\n#include \"good.h\"\n",
        "#include \"good.h\"\n#ifdef NEVER\n#define X\nint never();\n#endif\n",
        "#ifndef GUARD\n#define GUARD\n#include \"items.h\"\nint guarded();\n#endif\n",
        "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#include \"good.h\"\nhalf h();\n"};
    const QByteArrayList bodies{"int a;\n#define LATE\n#include \"items.h\"\n",
                                "T f() { return GOOD + oops; }\n#if !GOOD\nint no();\n#endif\n#include \"items.h\"\n"};
    for (const QByteArray &head : heads) {
        for (const QByteArray &body : bodies) {
            for (const QByteArray more : {"", "\n", "#define MORE\nkernel void more() { x; }"}) {
                edit("a.cl", head + body + more);
                check();
            }
            const Analysis edited = check();
            request.options.options += " -DFRESH";
            EXPECT_EQ(linesOf(edited), linesOf(check())) << (head + body).toStdString();
        }
    }
}

TEST_F(Assistance, NoticesHeadersThatChangeBetweenEdits)
{
    int edits = 0;
    const auto problems = [&] {
        edit("a.cl", "#include \"sub/t.h\"\nint f() { return N; }" + QByteArray(++edits, ' '));
        return describeDiagnostics(check().diagnostics, {});
    };
    const auto settle = [&] {
        QThread::msleep(40); // until the file's time can be trusted
        problems();
        return problems();
    };
    sandbox.write("my 目录/sub/other.h", "");
    EXPECT_THAT(settle(), Has("file not found"));
    sandbox.write("my 目录/sub/t.h", "#define N 1");
    EXPECT_EQ(settle(), "");
    sandbox.write("my 目录/sub/t.h", "#define N x");
    EXPECT_THAT(problems(), Has("'x'"));
    settle();
    request.unsaved[sandbox.path("my 目录/sub/t.h")] = "#define N y";
    EXPECT_THAT(problems(), Has("'y'"));
    assistant.pool().releaseIdleWorkers();
    EXPECT_THAT(problems(), Has("'y'"));
}

TEST_F(Assistance, PreprocessesOnlyTheUsersText)
{
    const Place header = edit("t.h", "int first = N;\n");
    const Place source = edit("a.cl", "#include \"t.h\"\n#if N > 9\nhidden\n#endif\nint second = N + 1;");
    request.options.options = "-DN=7";
    const Preprocessed result = waitFor(assistant.preprocess(request, header.file)).value_or(Preprocessed());
    EXPECT_EQ(result.text,
              "// " + header.file + ":1\nint first = 7;\n\n// " + source.file + ":5\nint second = 7 + 1;\n");
    EXPECT_EQ(result.errors, "");
}

TEST_F(Assistance, DropsSupersededChecksAndKeepsTheHelper)
{
    edit("a.cl", "int f() { return 0; }");
    check();
    const QList<qint64> helpers = assistant.pool().processIds();
    const QFuture<Expected<Analysis>> first = assistant.check(request);
    edit("a.cl", "int f() { return late; }");
    EXPECT_EQ(check().diagnostics.size(), 1);
    EXPECT_FALSE(waitFor(first));
    EXPECT_EQ(assistant.pool().processIds(), helpers);
}

TEST_F(Assistance, OutlivesACrashOfTheHelper)
{
    const Place place = edit("a.cl", "#pragma clang __debug crash\nvoid f() { ^barr }");
    EXPECT_THAT(waitFor(assistant.check(request)), FailsWith("crashed"));
    EXPECT_THAT(completions(place, {TypedWord::Kind::Name, "barr"}), Contains("barrier"));
    edit("a.cl", "void f() {}");
    EXPECT_THAT(namesOf(check().symbols()), ElementsAre("f"));
}

TEST_F(Assistance, ReadsTheLanguageThatTheOptionsName)
{
    const auto problemsOf = [&](const QString &language, const QByteArray &text) {
        request.options.options = "-cl-std=" + language;
        edit("a.cl", text);
        return check().diagnostics;
    };
    EXPECT_THAT(problemsOf("CL3.1", "#if __OPENCL_C_VERSION__ != CL_VERSION_3_1 || CL_VERSION_3_1 != 310\n#error\n"
                                    "#endif\nint f(int x) { return work_group_reduce_add(ctz(x)); }"),
                IsEmpty());
    const QByteArray generic = "template <class T> T twice(T x) { return 2 * x; }\n"
                               "kernel void k(global int *o) { *o = twice(__OPENCL_CPP_VERSION__); }";
    for (const QString language : {"CLC++", "clc++1.0", "CLC++2021"})
        EXPECT_THAT(problemsOf(language, generic), IsEmpty()) << qPrintable(language);
    EXPECT_THAT(problemsOf("CL3.0", generic), Not(IsEmpty()));
}

TEST_F(Assistance, ReadsAClcppFileAsCppOnADeviceWithNoGenericPointers)
{
    request.device = {.name = "plain", .version = "OpenCL 1.2", .languageVersions = {"CL1.2"}};
    request.project.sources << edit("k.ClCpp", "constexpr int one = 1;\nstruct A { int f() const { return one; } };\n"
                                               "kernel void k(global A *a, global int *o) { *o = a->f(); }")
                                   .file;
    for (const QString options : {"", "-cl-std=CL1.2", "-cl-std=CLC++2021"}) {
        request.options.options = options;
        EXPECT_THAT(check().diagnostics, IsEmpty()) << qPrintable(options);
    }
}

TEST_F(Assistance, OffersSnippetsThatCompile)
{
    for (const Snippet &snippet : snippets()) {
        const ExpandedSnippet expanded = expand(snippet, "", "  ");
        edit("a.cl", expanded.text.toUtf8());
        const Analysis analysis = check();
        EXPECT_THAT(analysis.diagnostics, IsEmpty());
        EXPECT_THAT(
            namesOf(analysis.symbols()),
            Contains(expanded.text.mid(expanded.selectionStart, expanded.selectionEnd - expanded.selectionStart)));
    }
}

} // namespace
} // namespace kiln::test
