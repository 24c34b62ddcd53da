#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

namespace kiln::test {
namespace {

QByteArray ciDocument(const QString &name)
{
    return readFile(sourcePath("docs/" + name), 1 << 20).value();
}

TEST(CiExample, ThePageShowsTheScriptThatIsTested)
{
    EXPECT_THAT(ciDocument("ci.md"), Has(ciDocument("ci-example/check-kernels")));
}

TEST(CiExample, PassesAndCatchesEachKindOfFault)
{
    KILN_REQUIRE_DRIVER("oclgrind");
    Sandbox sandbox;
    sandbox.setVariable("PATH", folderOf(builtProgram("kiln-cli")) + ':' + qEnvironmentVariable("PATH"));
    for (const char *name : {"check-kernels", "kernels/reverse.kiln.json"})
        sandbox.write(name, ciDocument(QString("ci-example/") + name));
    const auto checkWith = [&](const char *before, const char *after) {
        sandbox.write("kernels/reverse.cl", ciDocument("ci-example/kernels/reverse.cl").replace(before, after));
        return runProgram("sh", {"check-kernels"}, sandbox.path());
    };

    const Finished intact = checkWith("tile", "tile");
    EXPECT_EQ(intact.exitCode, 0) << qPrintable(intact.out);
    EXPECT_EQ(intact.err, "");
    for (const auto &[before, after, message] :
         {std::tuple("tile[i]", "tiles[i]", "kernels/reverse.cl:5:5: error"), std::tuple("- 1 - i", "- 1", "mismatch"),
          std::tuple("CLK_LOCAL_MEM_FENCE", "CLK_GLOBAL_MEM_FENCE", "race")}) {
        const Finished faulty = checkWith(before, after);
        EXPECT_EQ(faulty.exitCode, 1);
        EXPECT_THAT(faulty.out, Has(message));
    }
}

} // namespace
} // namespace kiln::test
