#include "tests/support/build_fixture.h"

namespace kiln::test {
namespace {

class Headers : public DriverFixture {};
KILN_ON_EACH_DRIVER(Headers);

TEST_P(Headers, EmbeddedOnesAreFoundByBothSpellingsAndNested)
{
    sandbox.write("k.cl",
                  "#include <foo.h>\n#include \"mydir/myinc.h\"\nkernel void k(global int *o) { *o = FOO + NESTED; }");
    BuildRequest r = request(driver(), {"k.cl"});
    r.project.headers = {{"foo.h", sandbox.write("x/1.h", "#define FOO 1\n")},
                         {"mydir/myinc.h", sandbox.write("x/2.h", "#include \"inner.h\"\n")},
                         {"mydir/inner.h", sandbox.write("x/3.h", "#define NESTED 2\n")}};

    const BuildResult result = build(r);
    EXPECT_THAT(result, Succeeded());
    EXPECT_EQ(result.notes.join(' ').contains("Your host program will need that too"), driver() == "oclgrind");
}

TEST_P(Headers, TheNullDeviceServesAsAnEmptyOne)
{
    sandbox.write("k.cl", "#include \"stub.h\"\nkernel void k(global int *o) { *o = 1; }");
    BuildRequest r = request(driver(), {"k.cl"});
    r.project.headers = {{"stub.h", "/dev/null"}};
    EXPECT_THAT(build(r), Succeeded());
}

TEST_P(Headers, TwoWithOneBaseNameStayApart)
{
    sandbox.write("k.cl", "#include \"a/x.h\"\n#include \"b/x.h\"\n#include \"x.h\"\n");
    BuildRequest r = request(driver(), {"k.cl"});
    r.project.headers = {{"a/x.h", sandbox.write("first.h", "#error one\n")},
                         {"b/x.h", sandbox.write("second.h", "\n#error two\n")}};
    sandbox.write("x.h", "\n\n#error three\n");

    const QList<Diagnostic> diagnostics = build(r).diagnostics;
    ASSERT_THAT(diagnostics, testing::SizeIs(3));
    EXPECT_EQ(diagnostics[0].place, (Place{sandbox.path("first.h"), 1, 2}));
    EXPECT_EQ(diagnostics[1].place, (Place{sandbox.path("second.h"), 2, 2}));
    EXPECT_EQ(diagnostics[2].place, (Place{sandbox.path("x.h"), 3, 2}));
}

TEST_P(Headers, IncludeNextReachesTheLaterFolder)
{
    sandbox.write("a/x.h", "#include_next <x.h>\n");
    sandbox.write("b/x.h", "#define LATER 1\n");
    EXPECT_THAT(buildText(driver(), "#include <x.h>\nkernel void k(global int *o) { *o = LATER; }", "-I a -I b"),
                Succeeded());
}

TEST_P(Headers, OneThatCannotBeReadMattersOnlyWhereItIsIncluded)
{
    sandbox.write("blob.h", QByteArray("a\0b\0\0c", 6));
    const QByteArray text = "#ifdef BLOB\n#include \"blob.h\"\n#endif\nkernel void k(global int *o) { *o = 1; }";
    EXPECT_THAT(buildText(driver(), text), Succeeded());
    const BuildResult included = buildText(driver(), text, "-DBLOB");
    EXPECT_EQ(included.status, Status::Error);
    EXPECT_THAT(included.notes, testing::Contains(Has("NUL")));
}

} // namespace
} // namespace kiln::test
