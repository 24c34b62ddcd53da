#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/folder/file_finder.h"
#include "core/folder/folder.h"
#include "core/folder/folder_options.h"
#include "core/project/project_file.h"
#include "core/sources/gather.h"
#include "tests/support/checks.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"

#include <QDir>

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Folders : public testing::Test {
public:
    Folder read()
    {
        const Expected<FolderListing> listing = listFolder(sandbox.path());
        EXPECT_TRUE(listing) << qPrintable(listing.error());
        return mapFolder(listing.value_or(FolderListing()), scanned);
    }

    /// All of them, or those that reach a file.
    QStringList programs(const QString &reaching = {})
    {
        const Folder folder = read();
        const QList<qsizetype> indices = folder.programsReaching(sandbox.path(reaching));
        QStringList names;
        for (qsizetype index = 0; index < folder.programs.size(); ++index) {
            if (reaching.isEmpty() || indices.contains(index))
                names << pathWithin(folder.programs[index].key(), folder.path);
        }
        return names;
    }

    void writeSettings(const QByteArray &keys) const
    {
        sandbox.write("kiln-folder.json", R"({"format": 1, )" + keys + '}');
    }

    Sandbox sandbox;
    ScannedFiles scanned;
};

TEST_F(Folders, ProgramsAreProjectsAndTheSourcesThatNothingListsOrIncludes)
{
    sandbox.write("a.cl", "\xEF\xBB\xBF#include \"lib/part.cl\"\r\n// #include \"b.CL\"\r\n#include \"a.cl\"\r\n");
    sandbox.write("b.CL", "");
    sandbox.write("lib/part.cl", "#include \"deep.h\"");
    sandbox.write("lib/deep.h", "");
    sandbox.write("内 核/c.clcpp", "");
    sandbox.write("p/p.kiln.json", R"({"format": 1, "sources": ["one.cl", "..\\two.cl"], "headers": {"e.h": "e.cl"}})");
    for (const char *name : {"p/one.cl", "two.cl", "p/e.cl", ".git/x.cl", ".hidden.cl", "notes.txt", "data.json"})
        sandbox.write(name, "");
    EXPECT_THAT(programs(), ElementsAre("a.cl", "b.CL", "p/p.kiln.json", "内 核/c.clcpp"));
    EXPECT_THAT(programs("lib/deep.h"), ElementsAre("a.cl"));
    EXPECT_THAT(programs("two.cl"), ElementsAre("p/p.kiln.json"));
    EXPECT_THAT(programs("p/p.kiln.json"), ElementsAre("p/p.kiln.json"));
    EXPECT_THAT(programs("kiln-folder.json"), ElementsAre("a.cl", "b.CL", "内 核/c.clcpp"));
    EXPECT_THAT(programs("notes.txt"), IsEmpty());
    EXPECT_THAT(read().notes, IsEmpty());

    sandbox.write("a.cl", "");
    EXPECT_THAT(programs("lib/deep.h"), ElementsAre("lib/part.cl")) << "a changed file is read again";
}

TEST_F(Folders, AHeaderIsTheOneThatTheOptionsLeadTo)
{
    writeSettings(R"("optionSets": [{"options": "-I x"}, {"name": "y", "options": "-I y -D FILE=<other.h>"}])");
    sandbox.write("a.cl", "#include <same.h>");
    sandbox.write("b.cl", "#ifdef FILE\n#include FILE\n#endif");
    sandbox.write("z/c.cl", "#include \"same.h\"\n#include \"../gone.h\"");
    for (const char *name : {"x/same.h", "y/same.h", "z/same.h", "y/other.h"})
        sandbox.write(name, "");
    EXPECT_THAT(programs("x/same.h"), ElementsAre("a.cl"));
    EXPECT_THAT(programs("y/same.h"), ElementsAre("a.cl"));
    EXPECT_THAT(programs("z/same.h"), ElementsAre("z/c.cl"));
    EXPECT_THAT(programs("y/other.h"), ElementsAre("b.cl"));
    EXPECT_THAT(programs("gone.h"), ElementsAre("z/c.cl")) << "a deleted header breaks those that included it";
}

TEST_F(Folders, ANameInAMacroCountsBeforeTheOptionsAreKnown)
{
    sandbox.write("main.cl", "#include TEXT(WHERE/part-1.cl)\n#define LATER TEXT(WHERE/tail.cl)\n#include LATER\n");
    sandbox.write("part-1.cl", "");
    sandbox.write("elsewhere/tail.cl", "");
    sandbox.write("any.cl", "#define S(x) #x\n#define T(x) S(x)\n#include T(__OPENCL_C_VERSION__)\n");
    EXPECT_THAT(programs(), ElementsAre("any.cl", "main.cl"));
    EXPECT_THAT(programs("part-1.cl"), ElementsAre("any.cl", "main.cl")) << "only a driver knows what any.cl includes";
}

TEST_F(Folders, ASourceThatIsNeverBuiltIsNamed)
{
    sandbox.write("a.cl", "#include \"b.cl\"");
    sandbox.write("b.cl", "#include \"a.cl\"");
    sandbox.write("unused.h", "#include \"c.cl\"");
    sandbox.write("c.cl", "");
    EXPECT_THAT(programs(), IsEmpty());
    EXPECT_THAT(read().notes, ElementsAre(Has("a.cl is not built"), Has("b.cl is"), Has("c.cl is")));
}

TEST_F(Folders, PatternsExcludeAsPeopleWriteThem)
{
    for (const char *name : {"old/a.cl", "old/deep/b.cl", "new/old/c.cl", "x_test.cl", "new/y_test.cl", "new/tmp/d.cl",
                             "gen/e.cl", "gen/1/2/e.cl", "gen/scale.cl", "keep.cl", "older.cl"})
        sandbox.write(name, "");
    writeSettings(R"("exclude": ["old\\*", "*_TEST.cl", "tmp/", "./gen/**/e.cl"])");
    EXPECT_THAT(programs(), ElementsAre("gen/scale.cl", "keep.cl", "new/old/c.cl", "older.cl"));
    writeSettings(R"("exclude": "old")");
    EXPECT_THAT(read().trouble, Has("\"exclude\" must be a list"));
}

TEST_F(Folders, AFileThatIsOnlyBegunSaysWhatItLacks)
{
    sandbox.write("kiln-folder.json", "\r\n");
    EXPECT_THAT(read().trouble, Has("kiln-folder.json is empty"));
    for (const QByteArray text : {R"({"exclude": []})", R"({"format": "1"})"}) {
        sandbox.write("kiln-folder.json", text);
        EXPECT_THAT(read().trouble, Has(R"(A folder's options need "format": 1, as a number)"));
    }
}

TEST_F(Folders, AnyPatternGivesAListingOrAMessage)
{
    sandbox.write("a/b.cl", "");
    QRandomGenerator random(14);
    for (int round = 0; round < 300; ++round) {
        const QString pattern =
            randomText(random, {"*", "**", "/", "\\", "[", "]", "!", "(", "|", "?", ".", "a", "中"}, 6);
        writeSettings(R"("exclude": )" + QJsonDocument(QJsonArray{pattern}).toJson());
        const Folder folder = read();
        EXPECT_TRUE(folder.trouble.isEmpty() || folder.trouble.contains("\"exclude\"")) << qPrintable(pattern);
        if (!pattern.contains(QRegularExpression("[*?a[]"))) {
            EXPECT_EQ(folder.programs.size(), 1) << qPrintable(pattern);
        }
    }
}

TEST_F(Folders, LinksAreFollowedOnceAndALoopIsNamed)
{
    sandbox.write("top/sub/a.cl", "#include \"shared/x.h\"");
    sandbox.write("outside/x.h", "");
    sandbox.write("outside/b.cl", "");
    for (const auto &[target, link] : {std::pair{"..", "top/sub/up"},
                                       {"sub", "top/again"},
                                       {"../../outside", "top/sub/shared"},
                                       {"self", "top/self"},
                                       {"/", "top/root"}})
        ASSERT_TRUE(QFile::link(target, sandbox.path(link)));
    const Folder folder = mapFolder(*listFolder(sandbox.path("top")), scanned);
    EXPECT_THAT(folder.files, ElementsAre(Has("top/sub/a.cl"), Has("top/sub/shared/b.cl"), Has("top/sub/shared/x.h")));
    EXPECT_THAT(folder.notes,
                ElementsAre(Has("root is a link"), Has("self is a broken link or a loop"), Has("makes a loop")));
    EXPECT_THAT(folder.programsReaching(sandbox.path("outside/x.h")), ElementsAre(0));
}

TEST_F(Folders, OnePastTheLimitIsRefusedUnread)
{
    for (qint64 size = 0; size <= limits::folderSourceBytes; size += limits::sourceBytes)
        QFile::resize(sandbox.write(QString("big/%1.h").arg(size), ""), limits::sourceBytes);
    EXPECT_THAT(listFolder(sandbox.path()), FailsWith("the limit for a folder"));
    writeSettings(R"("exclude": ["big"])");
    EXPECT_TRUE(listFolder(sandbox.path())) << "the advice works";
}

TEST_F(Folders, AProgramReachesWhatABuildGathers)
{
    QRandomGenerator random(15);
    const QStringList folders{"", "inc/", "sub/"};
    QStringList lines;
    for (const QString name : {"a.h", "b.h", "c.h", "sub/a.h", "../b.h"})
        lines << "#include \"" + name + "\"\n" << "#include <" + name + ">\n" << "#define M \"" + name + "\"\n";
    lines << "#include M\n";
    writeSettings(R"("optionSets": [{"options": "-I inc"}])");
    for (int round = 0; round < 40; ++round) {
        for (const QString &folder : folders) {
            for (const QString name : {"a.h", "b.h", "c.h", "k.cl"})
                sandbox.write(folder + name, ("#pragma once\n" + randomText(random, lines, 3)).toUtf8());
        }
        scanned = {};
        for (const FolderProgram &program : read().programs) {
            const Expected<GatheredUnit> gathered = gatherUnit(program.key(), program.project, "-I inc", {});
            ASSERT_TRUE(gathered);
            if (!gathered->cacheable)
                continue; // it may have taken everything in reach
            for (const SourceFile &header : gathered->unit.headers)
                EXPECT_TRUE(program.reach.files.contains(header.path)) << round << qPrintable(header.path);
        }
    }
}

TEST_F(Folders, SavedOptionsKeepTheRestOfTheFileAndHaveNoPathOfTheMachine)
{
    writeSettings(
        R"("exclude": ["old/*"], "comment": "ours", "optionSets": [{"name": "a", "options": "-w"}, {"name": "b"}])");
    const Project program{.folder = sandbox.path("sub"),
                          .sources = {sandbox.path("sub/k.cl")},
                          .optionSets = {{"b", "-I inc -I " + sandbox.path("common") + " -D N=4"}}};
    ASSERT_TRUE(saveOptionsForFolder(sandbox.path("kiln-folder.json"), program));
    const Project settings = read().settings;
    EXPECT_THAT(settings.optionSets, ElementsAre(OptionSet{"a", "-w"}, OptionSet{"b", "-I sub/inc -I common -D N=4"}));
    EXPECT_THAT(settings.unknown.keys(), ElementsAre("comment", "exclude"));
    EXPECT_THAT(sandbox.read("kiln-folder.json"), testing::Not(Has("sources")));
}

TEST(FileFinder, TheNameCountsBeforeThePath)
{
    const QStringList paths{"/f/blur/a.cl", "/f/b_l_u_r.cl", "/f/deblur.cl", "/f/x/Blur.cl", "/f/other.cl"};
    EXPECT_THAT(findFiles(paths, "/f", "blur", 9),
                ElementsAre(Place{paths[3]}, Place{paths[2]}, Place{paths[0]}, Place{paths[1]}));
    EXPECT_THAT(findFiles(paths, "/f", " /f/other.cl:12:3", 9), ElementsAre(Place{paths[4], 12, 3}));
    EXPECT_THAT(findFiles(paths, "/f", "f", 9), IsEmpty()) << "the folder's own name does not count";
}

} // namespace
} // namespace kiln::test
