#include "core/diagnostics/error_codes.h"
#include "core/inspect/argument_warnings.h"
#include "core/inspect/link_problems.h"
#include "tests/support/build_fixture.h"

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;

class ArgumentWarnings : public BuildFixture {
public:
    void SetUp() override { KILN_REQUIRE_DRIVER("oclgrind"); }

    QStringList warningsOf(const QByteArray &text, const QString &options = {})
    {
        const BuildResult result = buildText("oclgrind", text, options);
        EXPECT_THAT(result, Succeeded());
        QStringList warnings;
        for (const Diagnostic &diagnostic : result.diagnostics)
            warnings << QString::number(diagnostic.place.line) + ": " + diagnostic.message;
        return warnings;
    }

    QStringList warningsOfStruct(const QByteArray &body)
    {
        return warningsOf("typedef struct " + body + " S;\nkernel void k(global S *s) {}");
    }
};

TEST_F(ArgumentWarnings, SpareWhatPlainCWouldMatch)
{
    EXPECT_THAT(warningsOfStruct("{ char c; long l; short a[3]; union { int i; float f; }; }"), IsEmpty());
    EXPECT_THAT(warningsOfStruct("{ float4 a; int2 b; int c, d; }"), IsEmpty());
    EXPECT_THAT(warningsOf("typedef struct { int a; float3 v; } S; kernel void k(local S *s) {}"), IsEmpty());
}

TEST_F(ArgumentWarnings, NameTheFirstMismatchWithPlainC)
{
    EXPECT_THAT(warningsOfStruct("{ float3 v; float w; }"),
                ElementsAre(AllOf(Has("2: Argument 's'"), Has("'v' (float3) takes 16 bytes"), Has("12"))));
    EXPECT_THAT(warningsOfStruct("{ int a; struct { float2 v; } in; }"), ElementsAre(Has("offset 8")));
    EXPECT_THAT(warningsOfStruct("{ float4 v; int a; }"), ElementsAre(Has("It takes 32 bytes")));
    EXPECT_THAT(warningsOfStruct("__attribute__((packed)) { char c; int i; }"), ElementsAre(Has("offset 1")));
}

TEST_F(ArgumentWarnings, FindFieldsThatDoNotTravel)
{
    EXPECT_THAT(
        warningsOf("typedef size_t Index;\n"
                   "typedef struct { global int *p; struct { Index at[2]; } in; bool on; } S;\n"
                   "kernel void k(global S *s) {}",
                   "-cl-std=CL2.0"),
        ElementsAre(Has("'p' of S is a pointer"), Has("'in.at' of struct is a size_t"), Has("'on' of S is a bool")));
}

TEST_F(ArgumentWarnings, KnowTheLimitsOfTheDevice)
{
    EXPECT_THAT(warningsOf("typedef struct { char c[5000]; } S;\nkernel void k(int n,\nS s) {}"),
                ElementsAre(AllOf(Has("3: "), Has("5004 bytes"))));
    EXPECT_THAT(warningsOf("\nkernel void k(global int *o) { local int l[99999]; l[*o] = 1; barrier(1); *o = l[2]; }"),
                ElementsAre(AllOf(Has("2: "), Has("399996 bytes of local memory"))));

    Kernel kernel{.name = "k"};
    for (int line = 1; line <= 3; ++line)
        kernel.arguments << Argument{.address = AddressSpace::Constant, .place = {"k.cl", line}};
    EXPECT_THAT(argumentWarnings(kernel, {.maxConstantArgs = 3}, {}), IsEmpty());
    EXPECT_EQ(argumentWarnings(kernel, {.maxConstantArgs = 2}, {}).value(0).place.line, 3);
}

TEST_F(ArgumentWarnings, MentionAStructByValueOnlyWithoutOptimisation)
{
    const QByteArray text = "typedef struct { int a; } S; kernel void k(global S *p, S s) {}";
    EXPECT_THAT(warningsOf(text), IsEmpty());
    EXPECT_THAT(warningsOf(text, "-cl-opt-disable"), ElementsAre(AllOf(Has("'s'"), Has("-cl-opt-disable"))));
}

using LinkProblems = DriverFixture;
KILN_ON_EACH_DRIVER(LinkProblems);

TEST_P(LinkProblems, NameTheMissingFunctionAtItsCall)
{
    sandbox.write("a.cl", "int here(int); int gone(int); int unused(int);\n"
                          "kernel void k(global int *o) { *o = here(1) + gone(abs(*o)); }");
    sandbox.write("b.cl", "int here(int x) { return x; }");
    sandbox.write("alone.cl", "int gone(int);\nkernel void k(global int *o) { *o =           gone(*o); }");
    for (const QStringList &sources : {QStringList{"a.cl", "b.cl"}, QStringList{"alone.cl"}}) {
        const BuildResult result = build(request(driver(), sources));
        const bool linksInSilence = driver() == "oclgrind";
        EXPECT_EQ(result.status, linksInSilence ? Status::Success : Status::Error);
        ASSERT_EQ(result.diagnostics.size(), 1) << testing::PrintToString(result.diagnostics);
        EXPECT_EQ(result.diagnostics[0].severity, linksInSilence ? Severity::Warning : Severity::Error);
        EXPECT_EQ(result.diagnostics[0].place, (Place{sandbox.path(sources[0]), 2, 47}));
        EXPECT_THAT(result.diagnostics[0].message, Has("'gone'"));
        EXPECT_THAT(result.diagnostics[0].hint, Has("never defined"));
        EXPECT_EQ(result.kernels.value(0).arguments.size(), linksInSilence ? 1 : 0);
    }
}

TEST_P(LinkProblems, SpareAProgramThatIsWhole)
{
    sandbox.write("a.cl", "int here(int); static inline int near(int x) { return x; }\n"
                          "kernel void k(global int *o) { *o = here(near(1)); printf(\"%d\", *o); }");
    sandbox.write("b.cl", "int here(int x) { return x; }");
    EXPECT_THAT(build(request(driver(), {"a.cl", "b.cl"}, "-cl-opt-disable")).diagnostics, IsEmpty());
}

TEST_P(LinkProblems, BlamePlainInlineOnlyWhenTheLinkFails)
{
    BuildResult result = buildText(driver(),
                                   "inline int twice(int x) { return 2 * x; } extern int other(void);\n"
                                   "kernel void k(global int *o) { *o = twice(*o); }",
                                   "-cl-opt-disable");
    ASSERT_THAT(result.diagnostics, IsEmpty());

    // These two drivers take it for a definition, so here is the failure of one that follows C99.
    result.status = Status::Error;
    result.diagnostics = {{.message = describeErrorCode(LinkProgramFailure)}};
    const Question question = questionAbout(result.job->units[0], result.device, Question::Kind::Interface);
    explainLink(result, {waitFor(builder.languagePool().submit(jobOf(question))).answer<SourceInterface>().value()});
    ASSERT_EQ(result.diagnostics.size(), 1);
    EXPECT_EQ(result.diagnostics[0].place.line, 2);
    EXPECT_THAT(result.diagnostics[0].hint, Has("static inline"));
}

TEST_P(LinkProblems, NameAFunctionThatIsDefinedTwice)
{
    sandbox.write("a.cl", "int f(void) { return 1; }\nkernel void k(global int *o) { *o = f(); }");
    sandbox.write("b.cl", "\n\nint f(void) { return 2; }");
    const BuildResult result = build(request(driver(), {"a.cl", "b.cl"}));
    // Oclgrind dies of it, with the name in its last words.
    EXPECT_THAT(describeDiagnostics(result.diagnostics, {}),
                Has(driver() == "oclgrind" ? "'f'" : "b.cl:3:5: error: The link failed: 'f'"));
}

} // namespace
} // namespace kiln::test
