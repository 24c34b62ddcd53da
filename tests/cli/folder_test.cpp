#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;

class FolderCommand : public testing::Test {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        sandbox.unregisterDriver("pocl");
        sandbox.write(
            "k/kiln-folder.json",
            "\xEF\xBB\xBF"
            R"({"format": 1, "exclude": ["old/*"], "optionSets": [)"
            R"({"name": "default", "options": "-I common -D N=4"}, {"name": "wide", "options": "-I common -D N=8"}]})");
        sandbox.write("k/common/共 享.h", "#define M N\n");
        sandbox.write("k/a.cl", "#include <共 享.h>\nkernel void a(global int *o) { *o = M; }\n");
        sandbox.write("k/sub/b.cl", "#include \"共 享.h\"\nkernel void b(global int *o) { *o = M; }\n");
        sandbox.write("k/own.kiln.json", R"({"format": 1, "sources": ["own.cl"]})");
        sandbox.write("k/own.cl",
                      "#ifdef N\n#error the folder's\n#endif\nkernel void c(global int *o) { o[1 << 20] = 1; }\n");
        sandbox.write("k/old/x.cl", "broken");
    }

    Finished cli(const QStringList &arguments) const { return runCli(arguments, sandbox.path()); }

    static QStringList outcomesOf(const Finished &finished, const QString &list = "builds")
    {
        QStringList outcomes;
        for (const QJsonValue &build : finished.json()[list].toArray())
            outcomes << build["program"].toString() + ' ' + build["status"].toString();
        return outcomes;
    }

    QJsonValue sarifRun() const { return QJsonDocument::fromJson(sandbox.read("r.sarif"))["runs"][0]; }

    Sandbox sandbox;
};

TEST_F(FolderCommand, BuildsEachProgramWithItsOptions)
{
    const Finished all = cli({"build", "k", "--json"});
    EXPECT_EQ(all.exitCode, 0);
    EXPECT_EQ(all.err, "");
    EXPECT_THAT(outcomesOf(all), ElementsAre("k/a.cl success", "k/own.kiln.json success", "k/sub/b.cl success"));
    EXPECT_THAT(cli({"build", "k/"}).out, Has("All 3 programs build."));
    EXPECT_THAT(outcomesOf(cli({"build", "k/a.cl", "--json"})), ElementsAre("k/a.cl error"))
        << "a file alone is as ever";

    const Finished wide = cli({"build", "k", "--option-set", "wide", "--json"});
    EXPECT_EQ(wide.json()["builds"][0]["options"], "-I common -D N=8");
    EXPECT_THAT(wide.err, Has("k/own.kiln.json lacks the option set"));
    EXPECT_THAT(outcomesOf(cli({"compare", "k", "--build-only", "--affected-by", "k/a.cl", "--json"}), "cells"),
                ElementsAre("k/a.cl success", "k/a.cl success"));
}

TEST_F(FolderCommand, ABrokenHeaderFailsThoseThatReachItAndIsOneResultInSarif)
{
    sandbox.write("k/common/共 享.h", "#define M N\r\n/* 中文 */ wrong x;\r\n");
    const Finished affected = cli({"build", "k", "--affected-by", "k/common/共 享.h", "--report", "r.sarif", "--json"});
    EXPECT_EQ(affected.exitCode, 1);
    EXPECT_THAT(outcomesOf(affected), ElementsAre("k/a.cl error", "k/sub/b.cl error"));

    const QJsonValue result = sarifRun()["results"][0];
    EXPECT_THAT(result["message"]["text"].toString(), Has("'wrong'"));
    EXPECT_EQ(result["level"], "error");
    EXPECT_EQ(result["properties"]["programs"], QJsonArray({"k/a.cl", "k/sub/b.cl"}));
    const QJsonValue location = result["locations"][0]["physicalLocation"];
    EXPECT_EQ(location["artifactLocation"]["uri"], "k/common/%E5%85%B1%20%E4%BA%AB.h");
    EXPECT_EQ(location["region"], QJsonObject({{"startLine", 2}, {"startColumn", 10}}));

    const Finished none = cli({"build", "k", "--affected-by", "k/A.CL"});
    EXPECT_EQ(none.exitCode, 0);
    EXPECT_THAT(none.err, Has("in another letter case"));
}

TEST_F(FolderCommand, CheckWritesItsFindingsAsSarif)
{
    EXPECT_EQ(cli({"check", "k/own.cl", "--report", "r.sarif"}).exitCode, 1);
    const QJsonValue result = sarifRun()["results"][0];
    EXPECT_EQ(result["ruleId"], "check");
    EXPECT_EQ(result["locations"][0]["physicalLocation"]["region"]["startLine"], 4);
}

TEST_F(FolderCommand, BadInputIsNamedAndKeepsNoOtherProgramFromBeingBuilt)
{
    sandbox.write("k/bad.kiln.json", "{,");
    const Finished finished = cli({"build", "k", "--json"});
    EXPECT_EQ(finished.exitCode, 2);
    EXPECT_THAT(finished.json()["error"].toString(), Has("bad.kiln.json:1"));
    EXPECT_THAT(outcomesOf(finished),
                ElementsAre(Has("success"), "k/bad.kiln.json error", Has("success"), Has("success")));

    sandbox.write("empty/readme.txt", "");
    const QList<std::pair<QStringList, QString>> refusals{
        {{"build", "empty"}, "has no program"},
        {{"build", "k", "k/a.cl"}, "Give one folder"},
        {{"build", "k/kiln-folder.json"}, "Give the folder"},
        {{"build", "k", "--output", "x.bin"}, "one program"},
        {{"build", "k", "--report", "k/a.cl"}, "ends in .sarif"},
        {{"build", "k", "--option-set", "nope"}, "no option set 'nope'"},
        {{"build", "k/a.cl", "--affected-by", "x.h"}, "Give a folder"},
        {{"compare", "k"}, "--build-only"},
        {{"run", "k"}, "Only build and compare"}};
    for (const auto &[arguments, reason] : refusals) {
        const Finished refused = cli(arguments);
        EXPECT_EQ(refused.exitCode, 2) << qPrintable(reason);
        EXPECT_THAT(refused.err, Has(reason));
    }
}

} // namespace
} // namespace kiln::test
