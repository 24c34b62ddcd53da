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
