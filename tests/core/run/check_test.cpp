#include "core/base/tr.h"
#include "core/report/run_report.h"
#include "core/run/findings.h"
#include "tests/core/run/run_fixture.h"

namespace kiln::test {
namespace {

class Checking : public RunFixture {
public:
    void SetUp() override { KILN_REQUIRE_DRIVER("oclgrind"); }

    RunResult check(const QByteArray &body, int items = 8, bool uninitialized = false)
    {
        return runText("oclgrind",
                       "kernel void k(global int *a, local int *s) {\nconst int i = get_global_id(0);\n" + body + "\n}",
                       "{'global': [" + QByteArray::number(items) +
                           "], 'local': [8], 'args': {'a': {'count': 8}, 's': {'count': 8}}}",
                       {.check = true, .uninitialized = uninitialized});
    }

    /// Of each error, such as "3: tmp[-1] of 64 by 0".
    static QStringList accessesOf(const RunResult &result)
    {
        QStringList texts;
        for (const Diagnostic &each : result.diagnostics) {
            const ElementAccess access = each.access.value_or(ElementAccess{each.message});
            if (each.severity == Severity::Error) {
                texts << subst("%1: %2[%3] of %4 by %5", each.place.line, access.name, access.index, access.count,
                               each.item.value(0, -1));
            }
        }
        return texts;
    }
};

class NamingFindings : public Checking {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        KILN_REQUIRE(QFileInfo::exists(builtProgram("libkiln-oclgrind.so")), "Oclgrind's headers");
    }
};

TEST_F(Checking, ASoundKernelHasNoFinding)
{
    const RunResult result = check("s[i] = i;\nbarrier(CLK_LOCAL_MEM_FENCE);\na[i] = s[7 - i];", 8, true);
    EXPECT_THAT(result.overall(), Succeeded());
    EXPECT_EQ(numbersIn(result, "a"), "7 6 5 4 3 2 1 0");
}

TEST_F(Checking, InvalidAccessesAreCountedByPlaceAlsoOnAWarmWorker)
{
    for (int round = 0; round < 2; ++round) {
        const RunResult result = check("int v = a[i + 2048];\na[i] = v;", 1208);
        const QList<Diagnostic> &found = result.diagnostics;
        ASSERT_THAT(found, testing::SizeIs(2));
        EXPECT_EQ(result.status, Status::Error);
        EXPECT_EQ(found[0].place.file, sandbox.path("k.cl"));
        EXPECT_EQ(found[0].place.line, 3);
        EXPECT_THAT(found[0].message,
                    testing::AllOf(Has("Invalid read of size 4 in global memory"), Has("(1208 times)")));
        EXPECT_EQ(found[1].place.line, 4);
        EXPECT_THAT(found[1].message, testing::AllOf(Has("Invalid write"), Has("(1200 times)")));
    }
}

TEST_F(Checking, ARaceNamesBothPlaces)
{
    const RunResult result = check("s[i] = i + 1;\na[i] = s[7 - i];");
    const QList<Diagnostic> &found = result.diagnostics;
    ASSERT_THAT(found, testing::SizeIs(2));
    EXPECT_THAT(found[0].message, Has("data race in local memory"));
    EXPECT_EQ(found[0].place.line, 3);
    EXPECT_EQ(found[1].severity, Severity::Note);
    EXPECT_EQ(found[1].place.line, 4);
    EXPECT_EQ(result.findings, 1);
}

TEST_F(Checking, ADivergentBarrierIsFound)
{
    const RunResult result = check("if (i < 3)\nbarrier(CLK_LOCAL_MEM_FENCE);");
    ASSERT_THAT(result.diagnostics, testing::SizeIs(1));
    EXPECT_THAT(messagesOf(result), testing::AllOf(Has("k.cl:4:"), Has("3 out of 8 work-items")));
}

TEST_F(Checking, UninitialisedValuesAreFoundOnRequest)
{
    EXPECT_THAT(check("a[i] = s[i];").overall(), Succeeded());
    EXPECT_THAT(messagesOf(check("a[i] = s[i];", 8, true)), testing::AllOf(Has("k.cl:3:"), Has("Uninitialized")));
}

TEST_F(Checking, ThatRequestSuitsAProgramWithConstants)
{
    const RunResult result = check(R"(if (i == 0) printf("first\n");)", 8, true);
    EXPECT_THAT(result.overall(), Succeeded());
    EXPECT_EQ(result.printed, "first\n");
}

TEST_F(Checking, AFindingLiesInTheRightOneOfSeveralFiles)
{
    sandbox.write(
        "main.cl",
        "#include \"peek.h\"\nvoid poke(global int *a);\nkernel void k(global int *a) { poke(a); *a = peek(a); }");

#include <random>
    sandbox.write("peek.h", "\nstatic int peek(global int *a) { return a[5]; }");
    sandbox.write("poke.cl", "void poke(global int *a)\n{\n    a[9] = 1;\n}");
    const RunResult result = run(request("oclgrind", {"main.cl", "poke.cl"}),
                                 launchOf("{'global': 1, 'args': {'a': {'count': 1}}}"), {.check = true});
    EXPECT_THAT(messagesOf(result), testing::AllOf(Has(sandbox.path("poke.cl:3:")), Has(sandbox.path("peek.h:2:"))));
}

TEST_F(Checking, RunsWhatOclgrindsOptimiserBreaks)
{
    const QByteArray source = R"(__attribute__((reqd_work_group_size(1, 1, 1)))
        kernel void k(global uint *o, uint x, int y, int n) {
            o[0] = (x << 7) | (x >> 25); o[1] = y < 0 ? -y : y; o[2] = x > 5 ? x - 5 : 0; o[3] = (y & (y - 1)) == 0;
            int sum = 0; for (int i = 0; i < n; ++i) sum += i; o[4] = sum; })";
    const Launch launch = launchOf("{'global': 1, 'args': {'o': {'count': 5}, 'x': 9, 'y': -3, 'n': 5}}");
    for (const bool check : {true, false}) {
        const RunResult result = run(requestFor("oclgrind", source, "-O2"), launch, {.check = check});
        EXPECT_EQ(numbersIn(result, "o"), "1152 3 4 0 10");
        EXPECT_EQ(result.fellBack, !check);
        EXPECT_THAT(result.notes.join(' '), Has("Kiln added -cl-opt-disable"));
        EXPECT_EQ(result.build.options, "-cl-kernel-arg-info -O2");
        EXPECT_THAT(result.build.kernels.value(0).requiredWorkGroupSize, testing::ElementsAre(1, 1, 1));
    }
    EXPECT_THAT(runText("oclgrind", "kernel void k() {}", "{'global': 1}").notes, testing::IsEmpty());
}

TEST_F(Checking, RunsTheLaterLanguages)
{
    const QByteArray source = "void set(int *p) { *p = 3; }\n"
                              "kernel void k(global int *o) { int x; set(&x); o[0] = x + vload2(0, o).y; }";
    for (const char *options : {"-cl-std=CL2.0", "-cl-std=CL3.0", "-cl-std=cl3.0"}) {
        const RunResult result = run(requestFor("oclgrind", source, options),
                                     launchOf("{'global': 1, 'args': {'o': {'values': [0, 4]}}}"), {.check = true});
        EXPECT_EQ(numbersIn(result, "o"), "7 4");
        EXPECT_THAT(result.overall().notes.join(' '), Has("OpenCL C 3.0"));
    }
}

TEST_F(Checking, WhatOclgrindCannotExecuteIsToldInItsWordsAndIsNoFinding)
{
    const Launch launch = launchOf("{'global': 1, 'args': {'o': {'count': 1}}}");
    for (const auto &[source, words] :
         {std::pair("kernel void k(global int *o) { *o = work_group_reduce_add(*o < 0 ? -*o : *o); }",
                    "Undefined external function: work_group_reduce_add"),
          std::pair("__attribute__((noinline)) void set(int *p) { *p = 1; } kernel void k(global int *o) { set(o); }",
                    "Unsupported instruction: addrspacecast")}) {
        for (const bool check : {true, false}) {
            const RunResult result = run(requestFor("oclgrind", source, "-cl-std=CL2.0"), launch, {.check = check});
            EXPECT_THAT(messagesOf(result), testing::AllOf(Has("k.cl:1:"), Has(words)));
            EXPECT_EQ(summaryOf(result), "Oclgrind cannot execute it");
            EXPECT_FALSE(result.completed);
            EXPECT_EQ(result.findings, 0);
        }
    }
}

TEST_F(Checking, TakesTheLargerLimitsOfAnotherDevice)
{
    KILN_REQUIRE_DRIVER("pocl");
    const QByteArray source = "kernel void k(global float *o, constant float *c) { volatile local float t[12288];\n"
                              "const int i = get_local_id(0); t[i + 10000] = c[19999]; o[i] = t[i + 10000]; }";
    const QByteArray launch = "{'global': 2048, 'local': 2048, 'args': {'o': {'count': 2048}, 'c': {'count': 20000}}}";
    const Device roomy{.name = "Roomy",
                       .maxWorkGroupSize = 2048,
                       .maxWorkItemSizes = {2048, 1, 1},
                       .localMemSize = 49152,
                       .maxConstantBufferSize = 80000};
    EXPECT_EQ(messagesOf(runText("oclgrind", source, launch, {.check = true, .like = roomy})), "");
    EXPECT_THAT(runText("oclgrind", source, launch).overall(), Succeeded()) << "like PoCL, the default device";

    Device tight = roomy;
    tight.localMemSize = 40960;
    EXPECT_THAT(messagesOf(runText("oclgrind", source, launch, {.check = true, .like = tight})),
                testing::AllOf(Has("48.0 KiB of local memory"), Has("40.0 KiB"), Has("Roomy")));
}

TEST_F(Checking, AnUninitialisedSumIsFound)
{
    const RunResult result = check("int n;\nfor (int j = 0; j < 4; ++j) n += j;\na[i] = n;", 8, true);
    EXPECT_THAT(messagesOf(result), Has("k.cl:5:6: error: Uninitialized value written"));
}

TEST_F(Checking, EnforcesAccessAndUninitialisedFillsAlsoOnAWarmWorker)
{
    const auto checkCopy = [&](const QByteArray &from, const QByteArray &to, bool uninitialized = true) {
        return messagesOf(
            runText("oclgrind", "kernel void k(global int *from, global int *to) { *to = *from; }",
                    "{'global': 1, 'args': {'from': {'count': 1" + from + "}, 'to': {'count': 1" + to + "}}}",
                    {.check = true, .uninitialized = uninitialized}));
    };
    EXPECT_EQ(checkCopy(", 'access': 'read_only'", ", 'access': 'write_only', 'fill': 'uninitialized'"), "");
    EXPECT_THAT(checkCopy(", 'access': 'write_only'", ""), Has("Invalid read from write-only buffer"));
    EXPECT_THAT(checkCopy("", ", 'access': 'read_only'"), Has("Invalid write to read-only buffer"));
    EXPECT_THAT(checkCopy(", 'fill': 'uninitialized'", ""), Has("Uninitialized value written"));
    EXPECT_EQ(checkCopy(", 'fill': 'uninitialized'", "", false), "");
    EXPECT_THAT(checkCopy(", 'access': 'ro'", ""), Has("read_write, read_only, write_only"));
}

TEST_F(Checking, SaysWhatItCouldNotSeeAndHeedsNoVariableThatHidesFaults)
{
    sandbox.setVariable("OCLGRIND_QUICK", "1");
    sandbox.setVariable("OCLGRIND_LOG", sandbox.path("elsewhere.log"));
    const RunResult result = runText("oclgrind", "kernel void k(local int *s) { s[get_global_id(0) == 1] = 1; }",
                                     "{'global': 3, 'args': {'s': {'count': 1}}}", {.check = true});
    EXPECT_EQ(result.findings, 1);
    EXPECT_THAT(result.notes.join(' '), Has("has no local size"));
}

TEST_F(Checking, FindingsBeforeATimeOutAreKept)
{
    BuildRequest r = requestFor("oclgrind", "kernel void k(volatile global int *a) {\nint v = a[1]; while (*a) {}\n}");
    run(r, launchOf("{'global': 1, 'args': {'a': {'count': 2}}}"), {.check = true});
    r.runTimeout = std::chrono::seconds(1);
    const RunResult result = run(r, launchOf("{'global': 1, 'args': {'a': {'values': [1]}}}"), {.check = true});
    EXPECT_EQ(result.status, Status::Timeout);
    EXPECT_THAT(messagesOf(result), Has("k.cl:2:9: error: Invalid read"));
}

TEST_F(Checking, ARaceOnAWholeVectorIsExplainedAndTheAdviceWorks)
{
    const auto checkRead = [&](const QByteArray &read) {
        return messagesOf(runText("oclgrind",
                                  "kernel void k(global float4 *a, global float *o) {\n"
                                  "if (get_global_id(0) == 0) a[0].x = 1;\nelse *o = " +
                                      read + "; }",
                                  "{'global': 2, 'local': 2, 'args': {'a': {'count': 1}, 'o': {'count': 1}}}",
                                  {.check = true}));
    };
    EXPECT_THAT(checkRead("a[0].y"), testing::AllOf(Has("moves the whole vector"), Has("((global float *)a)[1]")));
    EXPECT_EQ(checkRead("((global float *)a)[1]"), "");
    EXPECT_THAT(checkRead("length(a[0])"), testing::AllOf(Has("data race"), testing::Not(Has("whole vector"))));
}

TEST_F(NamingFindings, EveryKindOfArrayHasItsNameIndexLengthAndWorkItem)
{
    const RunResult result = runText("oclgrind", R"(typedef struct { int tag; short ids[3]; int last; } Body;
        constant int table[4] = {1, 2, 3, 4};
        int peek(int *from, int at) { return from[at]; }
        kernel void k(global float4 *v, local short *s, constant char *c, global Body *bodies, global int *none,
                      global int *o, write_only image2d_t picture) {
            const int i = get_global_id(0), lid = get_local_id(0);
            local int tmp[64], tile[4][8];
            { int own[2] = {i, i}; o[i] = own[0]; }
            int own[5] = {i, 0, 0, 0, 0};
            o[i] = tmp[lid - 1];
            o[i] = v[i + 1].x;
            o[i] = s[lid * 2];
            o[i] = c[i + 5];
            o[i] = table[i];
            o[i] = own[i];
            o[i] = own[lid - 1u];
            o[i] = peek(own, i);
            o[i] = tile[1][lid + 5];
            o[i] = bodies[2].ids[lid];
            o[i] = none[3];
            o[i] = vload4(0, o + 126).x;
            atomic_inc(o + 121 + i);
            write_imagei(picture, (int2)(0, i), 0);
        })",
                                     R"({'global': 8, 'local': 4, 'args': {'v': {'count': 8}, 's': {'count': 4},
        'c': {'count': 6}, 'bodies': {'count': 3}, 'none': null, 'o': {'count': 128},
        'picture': {'size': [2, 7], 'channel': 'signed_int8'}}})",
                                     {.check = true});
    EXPECT_THAT(accessesOf(result),
                testing::ElementsAre("3: own[5] of 5 by 5", "10: tmp[-1] of 64 by 0", "11: v[8] of 8 by 7",
                                     "12: s[4] of 4 by 2", "13: c[6] of 6 by 1", "14: table[4] of 4 by 4",
                                     "15: own[5] of 5 by 5", "16: own[4294967295] of 5 by 0",
                                     "18: tile[1][8] of 8 by 3", "19: bodies[2].ids[3] of 3 by 3",
                                     "20: none[3] of 0 by 0", "21: o[128] of 128 by 0", "22: o[128] of 128 by 7",
                                     "22: o[128] of 128 by 7", "23: picture[14] of 14 by 7"));
    EXPECT_THAT(messagesOf(result), testing::AllOf(Has("tmp[-1] of 64 elements, first by work-item (0,0,0) (2 times)"),
                                                   Has("The index is -1 as an unsigned number")));
    const QJsonValue json = toJson(result, {})["diagnostics"][1];
    EXPECT_EQ(json["access"], QJsonValue(jsonOf("{'name': 'tmp', 'index': -1, 'count': 64}")));
    EXPECT_EQ(json["item"], QJsonValue(QJsonArray{0, 0, 0}));
}

TEST_F(NamingFindings, PixelsCountAsInitialisedAndWhatIsWrittenToThemMustBe)
{
    const auto checkWith = [&](const QByteArray &statement) {
        return messagesOf(runText("oclgrind",
                                  R"(kernel void k(read_only image2d_t in, write_only image2d_t out) {
            const int2 at = (int2)(get_global_id(0), get_global_id(1));
            float4 unset, pixel = read_imagef(in, at);
            if (pixel.x >= 0 && get_image_width(in) > at.x) )" +
                                      statement + "}",
                                  "{'global': [8, 8], 'args': {'in': {'size': [8, 8]}, 'out': {'size': [8, 8]}}}",
                                  {.check = true, .uninitialized = true}));
    };
    for (int round = 0; round < 2; ++round)
        EXPECT_EQ(checkWith("write_imagef(out, at, sqrt(pixel));"), "");
    EXPECT_THAT(checkWith("write_imagef(out, at, unset);"), Has("An argument of this built-in function"));
}

TEST_F(NamingFindings, ARaceHasItsElementAndBothSides)
{
    EXPECT_THAT(messagesOf(check("s[i] = i + 1;\na[i] = s[7 - i];")),
                testing::AllOf(Has("s[0] of 8 elements is written by work-item (0,0,0) and read by work-item (7,0,0)"),
                               Has("k.cl:4:8: note: the other access is here: read by work-item (7,0,0)")));
    EXPECT_THAT(messagesOf(check("local int sum;\nsum = i;")), Has("local memory: sum is written by work-item"));
    EXPECT_THAT(messagesOf(check("if (i % 8 == 0) a[3] = i;", 16)),
                testing::AllOf(Has("a[3] of 8 elements"), Has("(0,0,0)"), Has("(8,0,0)")));
}

TEST_F(NamingFindings, TheLowestWorkItemsAreNamedThoughAnotherGroupEndsFirst)
{
    const QByteArray delay = "for (volatile int n = 0; i == 0 && n < 5000; ++n) {}\n";
    EXPECT_THAT(messagesOf(check(delay + "s[3 - i % 8 / 2] = i;", 32)),
                Has("s[3] of 8 elements is written by work-item (0,0,0) and written by work-item (1,0,0)"));
    EXPECT_THAT(messagesOf(check(delay + "if (i % 8 <= i / 8) barrier(CLK_LOCAL_MEM_FENCE);", 32)),
                Has("Only 1 out of 8 work-items executed barrier, first in work-group (0,0,0) (4 times)"));
}

TEST_F(NamingFindings, IdsCountFromTheOffsetOfTheLaunch)
{
    const RunResult result =
        runText("oclgrind", R"(kernel void k(global int *a) {
            const int x = get_global_id(0), y = get_global_id(1);
            if (x == 13 && y >= 7) a[0] = y;
            if (x == 13 && y == 8) barrier(CLK_GLOBAL_MEM_FENCE);
        })",
                "{'global': [4, 4], 'local': [2, 2], 'offset': [10, 5], 'args': {'a': {'count': 1}}}", {.check = true});
    const QList<Diagnostic> &found = result.diagnostics;
    ASSERT_THAT(found, testing::SizeIs(2));
    EXPECT_THAT(found[0].message, Has("written by work-item (13,7,0) and written by work-item (13,8,0)"));
    EXPECT_THAT(found[0].item, testing::ElementsAre(13, 7, 0));
    EXPECT_THAT(found[1].message, Has("first in work-group (1,1,0)"));
    EXPECT_THAT(found[1].item, testing::ElementsAre(12, 7, 0));
}

TEST_F(NamingFindings, ARaceBetweenTwoGroupsIsFoundInALaunchOfAnyShape)
{
    const auto checkIn = [&](const QByteArray &shape, const QByteArray &body) {
        return messagesOf(runText("oclgrind", "kernel void k(global int *a) { local int t[1];\n" + body + "}",
                                  "{" + shape + ", 'args': {'a': {'count': 8}}}", {.check = true}));
    };
    const QByteArray byLast = "if (get_local_id(0) + get_local_id(1) == get_work_dim()) a[0] = get_global_id(0);";
    EXPECT_THAT(checkIn("'global': [4], 'local': [2], 'offset': [2]", byLast),
                Has("(3,0,0) and written by work-item (5,0,0)"));
    EXPECT_THAT(checkIn("'global': [4, 2], 'local': [2, 2]", byLast), Has("(1,1,0) and written by work-item (3,1,0)"));

    const auto byCopy = [](const QByteArray &target) {
        return "t[0] = get_group_id(0); barrier(CLK_LOCAL_MEM_FENCE); if (get_group_id(0) != get_group_id(1)) {"
               "event_t copy = async_work_group_copy(" +
               target + ", t, 1, 0); wait_group_events(1, &copy); }";
    };
    EXPECT_THAT(checkIn("'global': [2, 2], 'local': [1, 1]", byCopy("a")), Has("Write-write data race"));
    EXPECT_EQ(checkIn("'global': [2, 2], 'local': [1, 1]", byCopy("a + get_group_id(0)")), "");
}

TEST(OclgrindReports, AnyTextGivesFindingsThatWereSeenAtLeastOnce)
{
    const QStringList pieces{"\n",
                             "\n\t",
                             "\n\n",
                             "OCLGRIND FATAL ERROR (a:1)",
                             "Invalid read of size 4",
                             "When x",
                             "Entity: Global(1,2,3)",
                             "Second entity: Group(0,0,0)",
                             "At line 3 (column 4) of a:",
                             " data race at local memory address 0x10",
                             "Only 1",
                             "static array size"};
    std::mt19937 random(4);
    for (int round = 0; round < 500; ++round) {
        QString text;
        for (int count = int(random() % 30); count > 0; --count)
            text += pieces[qsizetype(random() % pieces.size())];
        for (const Finding &finding : readOclgrindReport({text.toUtf8(), round % 2 == 0}, {}).findings) {
            EXPECT_GE(finding.count, 1);
            EXPECT_THAT(diagnosticsOf(finding, false, {}).first().message, Has(finding.title));
        }
    }
}

} // namespace
} // namespace kiln::test
