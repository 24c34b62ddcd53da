#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/codebase/file_edits.h"
#include "core/codebase/occurrences.h"
#include "core/codebase/search.h"
#include "core/codebase/structure.h"
#include "core/codebase/symbol_index.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

#include <QRandomGenerator>

namespace kiln::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

EditPlan planToSwap(const Codebase &codebase)
{
    const auto found = searchFiles(codebase, {.text = R"(f\((\w+), (\w+)\))", .isRegularExpression = true});
    return planOf(found.value(), [](const Match &match) { return expandReplacement(R"(g($2,\n\1$$))", match); });
}

TEST(Searching, ReachesHeadersAndUnsavedEditsInAnyEncoding)
{
    const Sandbox sandbox;
    const QString source = sandbox.write("k.cl", "tile");
    const QString header = sandbox.write("t.h", "\xEF\xBB\xBF/* 注 */ TILE\r\ntiles\r\n");
    const QString other = sandbox.write("gbk.h", "/* \xD7\xA2 */ tile");
    const BuildRequest request{.project = {.sources = {source}}, .unsaved = {{source, "#include \"t.h\"\n tile"}}};
    const Codebase codebase = withReachedFiles({.files = {other}, .programs = {{request}}, .texts = request.unsaved});
    const auto find = [&](const SearchQuery &query) {
        QList<Place> places;
        for (const FileMatches &file : searchFiles(codebase, query).value_or(QList<FileMatches>())) {
            for (const Match &match : file.matches)
                places << match.place;
        }
        return places;
    };
    EXPECT_THAT(find({.text = "tile", .wholeWords = true}),
                ElementsAre(Place{other, 1, 10}, Place{source, 2, 2}, Place{header, 1, 11}));
    EXPECT_THAT(find({.text = "T.*E$", .matchesCase = true, .isRegularExpression = true}),
                ElementsAre(Place{header, 1, 11}));
    EXPECT_THAT(searchFiles(codebase, {.text = "(", .isRegularExpression = true}), FailsWith("not valid"));
}

TEST(Replacing, KeepsEachFilesFormatAndCanBeUndone)
{
    const Sandbox sandbox;
    const QList<TextFormat> formats{
        {}, {.byteOrderMark = true, .lineEnd = "\r\n"}, {.lineEnd = "\r"}, {"UTF-16LE", true, "\r\n"}};
    const QString before = "/* 注释 */ f(a, b) f(c, d)\n\nf(e, f)";
    Codebase codebase;
    for (const TextFormat &format : formats)
        codebase.files << sandbox.write(subst("%1 文件.cl", codebase.files.size()), *encodeText(before, format));
    const QList<FileChange> changes = changesOf(planToSwap(codebase)).value();
    EXPECT_THAT(writeChanges(changes, false), IsEmpty());
    for (qsizetype index = 0; index < formats.size(); ++index)
        EXPECT_EQ(sandbox.read(codebase.files[index]),
                  *encodeText("/* 注释 */ g(b,\na$) g(d,\nc$)\n\ng(f,\ne$)", formats[index]));

    sandbox.write(codebase.files[0], "theirs");
    EXPECT_THAT(writeChanges(changes, true), ElementsAre(Has("0 文件.cl")));
    EXPECT_EQ(sandbox.read(codebase.files[0]), "theirs");
    EXPECT_EQ(sandbox.read(codebase.files[3]), *encodeText(before, formats[3]));
}

TEST(Replacing, RefusesAFileThatHasChangedOrIsGarbled)
{
    const Sandbox sandbox;
    const Codebase codebase{.files = {sandbox.write("a.cl", "f(a, b)")}};
    const EditPlan plan = planToSwap(codebase);
    sandbox.write("a.cl", "\nf(a, b)");
    EXPECT_THAT(changesOf(plan), FailsWith("a.cl has changed"));
    sandbox.write("a.cl", "/* \xD6\xD0 */ f(a, b)");
    EXPECT_EQ(planToSwap(codebase).files[0].edits[0].begin.column, 10);
    EXPECT_THAT(changesOf(planToSwap(codebase)), FailsWith("encoding"));
}

TEST(SymbolIndex, FindsDefinitionsByTheirShape)
{
    const UnsavedFiles texts{{"/a.cl", R"(#define ENTRY __kernel
        #error it's not read
        typedef struct tag { int field; } __attribute__((packed)) Pair, *Ref;
        enum { Red = F(1, x), Green };
        constant int table[N] = {1, Red}, last = table[0];
        int declared(int n); // int commented() {}
        #if A
        static int twice(int n) {
        #else
        static int twice(long n) {
        #endif
            int local = 0; }
        ENTRY void HINT(1) first(ARGS()) { "}"; }
        kernel __attribute__((reqd_work_group_size(1, 1, 1))) void second() {})"}};
    QStringList found;
    for (const Symbol &symbol : SymbolIndex{{indexFile("/a.cl", texts, {})}}.definitions())
        found << subst("%1 %2 %3", symbol.place.line, titleOf(symbol.kind), symbol.name);
    EXPECT_THAT(found, ElementsAre("1 macro ENTRY", "3 type tag", "3 type Pair", "3 type Ref", "4 constant Red",
                                   "4 constant Green", "5 variable table", "5 variable last", "8 function twice",
                                   "10 function twice", "13 kernel first", "14 kernel second"));
}

TEST(SymbolIndex, PlacesEveryNameOfAnyText)
{
    const QByteArrayList pieces = QByteArray("name| |\n|\r\n|\\\n|\\|/*|*/|//|\"|'|#|##|#define |#if "
                                             "|#else|#endif|#error|#include <|(|)|{|}|,|;|=|struct |1.")
                                      .split('|');
    QRandomGenerator random(14);
    int seen = 0;
    for (int round = 0; round < 2000; ++round) {
        QByteArray text;
        for (int count = random.bounded(30); count > 0; --count)
            text += pieces[random.bounded(int(pieces.size()))];
        indexFile("/a.cl", {{"/a.cl", text}}, {});
        for (const Occurrence &found : occurrencesOf("name", structureOf(text))) {
            ASSERT_EQ(text.split('\n').value(found.place.line - 1).mid(found.place.column - 1, 4), "name")
                << text.toStdString();
            ++seen;
        }
    }
    EXPECT_GT(seen, 200);
}

} // namespace
} // namespace kiln::test
