#include "core/base/text_file.h"
#include "core/project/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"

#include <QDirIterator>

namespace kiln::test {
namespace {

Expected<Project> projectWith(const QByteArray &keys)
{
    return parseProject("/p/a.kiln.json", R"({"format": 1, "sources": ["k.cl"])" + keys + '}');
}

Finished validateProjects(const QStringList &files)
{
    QStringList arguments{"-m", "jsonschema", sourcePath("resources/schema/kiln.schema.json")};
    for (const QString &file : files)
        arguments << "-i" << file;
    return runProgram("/usr/bin/python3", arguments, {});
}

TEST(ProjectFile, KeepsUnknownKeysAndLaysOutForDiffs)
{
    const QByteArray text = R"({
  "format": 1,
  "sources": ["k.cl", "../lib/util.bin"],
  "headers": {"my/x.h": "include/x.h"},
  "output": "library",
  "optionSets": [
    {"name": "fast", "options": "-w", "linkOptions": "-enable-link-options", "colour": "red"}
  ],
  "launches": [
    {"name": "default", "kernel": "k", "global": [64], "future": 9007199254740993}
  ],
  "team": [1, 2.5, null]
}
)";
    const Project project = parseProject("/p/q/a.kiln.json", text).value();
    EXPECT_THAT(project.sources, testing::ElementsAre("/p/q/k.cl", "/p/lib/util.bin"));
    EXPECT_EQ(serializeProject(project), text);
    for (const TextFormat &format : {TextFormat{"UTF-8", true, "\r\n"}, TextFormat{"UTF-16LE", true, "\r\n"}})
        EXPECT_TRUE(parseProject(project.path, encodeText(text, format).value()) == project);
}

TEST(ProjectFile, NumbersOfAnyLengthSurviveASave)
{
    QRandomGenerator random(3);
    QByteArrayList numbers{"18446744073709551615", "-9223372036854775809", "0.1234567890123456789012", "1e999"};
    for (int round = 0; round < 200; ++round)
        numbers << "1234567890123456" + randomText(random, {"0", "1", "9"}, 20).toLatin1();
    for (const QByteArray &number : std::as_const(numbers)) {
        const QByteArray key = "\"team\": [" + number + ", \"\\\" " + number + "\"]";
        const QByteArray saved = serializeProject(projectWith(", " + key).value());
        EXPECT_THAT(saved, Has(key));
    }
}

TEST(ProjectFile, AnyNamesSurviveASave)
{
    const QStringList pieces{"a", " ", "中", "%1", "'", ",", "{", "é", "\U0001F600"};
    QRandomGenerator random(9);
    const auto name = [&] { return 'n' + randomText(random, pieces, 40); };
    for (int round = 0; round < 200; ++round) {
        const Project project{.path = "/p/a.kiln.json",
                              .folder = "/p",
                              .sources = {"/p/" + name(), "/q/" + name()},
                              .headers = {{name(), "/p/d/" + name()}},
                              .optionSets = {{name(), name() + "\"\\\n", name()}},
                              .unknown = {{name() + '!', QJsonArray{name(), QJsonObject(), QJsonArray()}}}};
        ASSERT_TRUE(parseProject(project.path, serializeProject(project)) == project)
            << serializeProject(project).constData();
    }
}

TEST(ProjectFile, SavedElsewhereItMeansTheSame)
{
    const Project moved = relocated(projectWith(R"(, "optionSets": [{"options": "-I inc -I /abs"}],
        "launches": [{"args": {"in": {"file": "in.npy"}, "n": 3}}])")
                                        .value(),
                                    "/p/sub/b.kiln.json");
    EXPECT_THAT(serializeProject(moved),
                testing::AllOf(Has("\"../k.cl\""), Has("-I ../inc -I /abs"), Has("\"../in.npy\"")));
}

TEST(ProjectFile, EachMistakeIsNamed)
{
    EXPECT_THAT(projectWith(",\n\n\"output\" \"object\"\n"), FailsWith("a.kiln.json:3:"));
    EXPECT_THAT(parseProject("a.kiln.json", R"({"format": 7})"), FailsWith("format 7"));
    EXPECT_THAT(parseProject("a.kiln.json", "[]"), FailsWith("no Kiln project"));
    EXPECT_THAT(parseProject("a.kiln.json", R"({"format": 1, "sources": "k.cl"})"),
                FailsWith("\"sources\" must be a list"));
    EXPECT_THAT(parseProject("a.kiln.json", QByteArray(100'000, '[')), FailsWith("nested"));
    EXPECT_THAT(projectWith(", \"x\": \"\xd6\xd0\""), FailsWith("not valid UTF-8"));
    EXPECT_THAT(projectWith(R"(, "output": "dll")"), FailsWith("\"output\" must be"));
    EXPECT_THAT(projectWith(R"(, "optionSets": [{"name": "a"}, {"name": "a"}])"), FailsWith("\"a\" twice"));
    EXPECT_THAT(projectWith(R"(, "optionSets": [{"options": ["-w"]}])"), FailsWith("optionSets[0].options"));
    EXPECT_THAT(loadProject("/kiln-nowhere/a.kiln.json"), FailsWith("a.kiln.json: no such file"));
}

TEST(ProjectFile, ATrailingCommaAndACommentAreCalledThat)
{
    const auto parse = [](const QByteArray &rest) {
        return parseProject("/p.kiln.json", R"({"format": 1, "note": "中文 // \",]",)"
                                            "\n" +
                                                rest);
    };
    EXPECT_THAT(parse("\"sources\": [\"a\",\n\n]}"), FailsWith("line 2: a trailing comma"));
    EXPECT_THAT(parse("\"sources\": [],\r\n}"), FailsWith("line 2: a trailing comma"));
    for (const char *comment : {"// old\n\"a\": 1}", "\"a\": /* old */ 1}", "\"a\": 1 # old\n}", "\"a\": 1} // end"})
        EXPECT_THAT(parse(comment), FailsWith("line 2: a comment"));
    EXPECT_THAT(parse("\"a\" 1,\n}"), FailsWith("line 2: missing name separator"));
}

TEST(ProjectFile, IncludeNamesAreRefusedWithTheReason)
{
    const QList<EmbeddedHeader> others{{"dir/x.h", "/x.h"}};
    EXPECT_TRUE(checkIncludeName("dir/中 文.h", others));
    for (const auto &[name, reason] :
         {std::pair("", "empty"), std::pair("/x.h", "absolute"), std::pair("a/../x.h", "'..'"),
          std::pair("dir/x.h", "already used"), std::pair("dir", "a file and a folder")})
        EXPECT_THAT(checkIncludeName(name, others), FailsWith(reason));
    EXPECT_THAT(projectWith(R"(, "headers": {"../x.h": "x.h"})"), FailsWith("'..'"));
}

TEST(ProjectSchema, AcceptsTheExamplesAndTheManualsProject)
{
    const Sandbox sandbox;
    const QString manual = sandbox.read(sourcePath("docs/project-format.md"));
    QStringList files{sandbox.write("manual.kiln.json", manual.section("```json", 1, 1).section("```", 0, 0).toUtf8())};
    EXPECT_TRUE(loadProject(files[0]));
    for (QDirIterator found(sourcePath("resources/examples"), {"*.kiln.json"}, QDir::Files,
                            QDirIterator::Subdirectories);
         found.hasNext();)
        files << found.next();
    ASSERT_GT(files.size(), 10);
    const Finished validated = validateProjects(files);
    EXPECT_EQ(validated.exitCode, 0) << qPrintable(validated.err);
}

TEST(ProjectSchema, RefusesWhatKilnRefuses)
{
    const Sandbox sandbox;
    const Finished validated = validateProjects({sandbox.write("bad.json", R"({"format": 1, "output": "dll",
        "headers": {"../up.h": "x.h"}, "launches": [{"kernel": "k", "global": [1], "args": {"a": {"fill": "stripes"}}}]})")});
    EXPECT_THAT(validated.err,
                testing::AllOf(Has("'sources' is a required"), Has("dll"), Has("../up.h"), Has("stripes")));
}

TEST(ProjectFile, AByteOrderMarkPastedBeforeAKeyChangesNothing)
{
    for (const QByteArray mark : {"\xEF\xBB\xBF", "\\uFEFF"})
        EXPECT_EQ(projectWith(", \"" + mark + R"(output": "library")").value().output, BinaryType::Library);
}

} // namespace
} // namespace kiln::test
