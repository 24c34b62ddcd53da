#include "core/base/files.h"
#include "core/compare/generated_code.h"
#include "core/compare/line_diff.h"
#include "tests/core/targets/target_fixture.h"

#include <QScopeGuard>

#include <random>

namespace kiln::test {
namespace {

using GeneratedCode = DriverFixture;

/// Holds that each listing has one kernel and what it calls, and that its lines lead to those of the user.
void expectTiedListings(BuildFixture &fixture, BuildRequest request, qsizetype languages)
{
    const QString header = fixture.sandbox.write("my inc/h.h", "__attribute__((noinline)) float callee(float x)\n"
                                                               "{ return x * x - 3; }");
    const QString source =
        fixture.sandbox.write("k.cl", "#include \"my inc/h.h\"\n"
                                      "kernel void first(global float *x)\n{\n"
                                      "    x[get_global_id(0)] = callee(x[0]);\n}\n"
                                      "kernel void second(global int *x)\n{ x[get_global_id(0)] *= 5; }\n");
    request.project.sources = {source};
    const auto listings = waitFor(generatedCodeOf(fixture.builder, request));
    ASSERT_TRUE(listings) << listings.error().toStdString();
    EXPECT_EQ(listings->size(), 2 * languages);
    for (const Listing &listing : *listings) {
        SCOPED_TRACE(qPrintable(keyOf(listing.language) + ' ' + listing.kernel + '\n' + listing.texts().join('\n')));
        QList<Place> places;
        for (const CodeLine &line : listing.lines)
            places << line.place;
        const bool isFirst = listing.kernel == "first";
        EXPECT_EQ(places.contains(Place{source, 4}), isFirst);
        EXPECT_EQ(places.contains(Place{header, 2}), isFirst);
        EXPECT_EQ(places.contains(Place{source, 7}), !isFirst);
        EXPECT_EQ(listing.note, "");
    }
}

TEST_P(GeneratedCode, IsOfOneKernelAndTiedToItsLines)
{
    expectTiedListings(*this, request(driver(), {}), driver() == "pocl" ? 2 : 1);
}

TEST_P(GeneratedCode, SaysWhereItHasNoLines)
{
    sandbox.write("k.cl", "float twice(float x); kernel void k(global float *x) { *x = twice(*x); }");
    sandbox.write("twice.cl", "float twice(float x) { return 2 * x; }");
    const Listing listing = waitFor(generatedCodeOf(builder, request(driver(), {"k.cl", "twice.cl"})))->last();
    EXPECT_FALSE(listing.lines.isEmpty());
    EXPECT_THAT(listing.note, Has("which of several sources"));
}

KILN_ON_EACH_DRIVER(GeneratedCode);

using TargetCode = VendorFixture;

TEST_P(TargetCode, IsOfOneKernelAndTiedToItsLines)
{
    expectTiedListings(*this, requestFor(vendor(), {}), vendor() == "nvidia" ? 2 : 1);
}

TEST_P(TargetCode, TellsLinkedSourcesApart)
{
    const QString first = sandbox.write("a.cl", "kernel void a(global int *x) { *x += 1; }");
    const QString second = sandbox.write("b.cl", "kernel void b(global int *x) { *x *= 3; }");
    const auto listings = waitFor(generatedCodeOf(builder, requestFor(vendor(), {first, second})));
    ASSERT_TRUE(listings) << listings.error().toStdString();
    for (const Listing &listing : *listings) {
        QSet<QString> files;
        for (const CodeLine &line : listing.lines)
            files << line.place.file;
        EXPECT_THAT(files, testing::UnorderedElementsAre("", listing.kernel == "a" ? first : second));
    }
}

KILN_ON_EACH_VENDOR(TargetCode);

using SlowLister = BuildFixture;

TEST_F(SlowLister, HoldsUpNoSave)
{
    const QString lister = sandbox.write("bin/objdump", "#!/bin/sh\ntouch \"$0.runs\"\n"
                                                        "until [ -e \"$0.saved\" ]; do sleep 0.05; done\necho '<k>:'");
    QFile::setPermissions(lister, QFile::ReadOwner | QFile::ExeOwner);
    sandbox.setVariable("PATH", sandbox.path("bin") + ':' + qEnvironmentVariable("PATH"));
    QThreadPool *pool = QThreadPool::globalInstance();
    const auto restore = qScopeGuard([pool, threads = pool->maxThreadCount()] { pool->setMaxThreadCount(threads); });
    pool->setMaxThreadCount(1);

    sandbox.write("k.cl", "kernel void k(global float *x) { *x *= 2; }");
    const auto listings = generatedCodeOf(builder, request("pocl", {"k.cl"}));
    ASSERT_TRUE(eventually([&] { return QFileInfo::exists(lister + ".runs"); }));
    EXPECT_TRUE(waitFor(inBackground([lister] { return writeFile(lister + ".saved", {}); })));
    EXPECT_EQ(waitFor(listings)->first().texts(), QStringList("<k>:"));
}

TEST(Listings, OfPtxAndOfBinariesWithNoCode)
{
    const auto of = [](const QByteArray &binary) {
        return listingsOf({.status = Status::Success, .binary = binary, .kernels = {{.name = "k"}}});
    };
    const Listing ptx = of("//\n.target sm_90\n.entry k()\n{\n}\n.entry other()\n{\n}\n")->first();
    EXPECT_THAT(ptx.texts(), testing::ElementsAre(".entry k()", "{", "}"));
    EXPECT_THAT(ptx.note, Has("no source lines"));
    EXPECT_THAT(of("poclbin/program.bc\xFF\xFF\xFF\x7F"
                   "BC\xC0\xDE.so"),
                FailsWith("holds no"));
    EXPECT_THAT(of({}), FailsWith("no binary"));
}

TEST(Listings, HoldOnlyLinesOfTheirText)
{
    const QStringList pieces{".entry k(",
                             "k: ; @k",
                             "<k>:",
                             ".text.k:",
                             "//.kernel k",
                             "define void @k() {",
                             "}",
                             "",
                             ".loc 9 99999999999",
                             ".file 9 \"\"",
                             "// Line 3",
                             "!1 = !DILocation(scope: !1)",
                             "call k, !dbg !1"};
    std::mt19937 random(15);
    for (int round = 0; round < 200; ++round) {
        QStringList lines(qsizetype(random() % 20));
        for (QString &line : lines)
            line = pieces[qsizetype(random() % pieces.size())];
        const Listing listing =
            listingsIn({CodeLanguage(round % 8), lines.join('\n')}, {.kernels = {{.name = "k"}}}).first();
        EXPECT_LE(listing.lines.size(), lines.size());
        EXPECT_NE(listing.note, "");
    }
}

TEST(LinePairs, PassOverRenumbering)
{
    const QList<LinePair> rows =
        pairLines({"%1 = load", "%2 = fmul %1, 2.0"}, {"%1 = load", "%2 = fadd", "%3 = fmul %2, 2.0"});
    ASSERT_EQ(rows.size(), 3);
    EXPECT_TRUE(rows[1].differs);
    EXPECT_EQ(rows[1].left, -1);
    EXPECT_FALSE(rows[2].differs);
}

TEST(LinePairs, HoldEveryLineOnceAndInOrder)
{
    std::mt19937 random(6);
    for (int round = 0; round < 200; ++round) {
        const auto someLines = [&] {
            QStringList lines(round == 0 ? 3000 : qsizetype(random() % 12));
            for (QString &line : lines)
                line = QChar(char16_t('a' + random() % 4));
            return lines;
        };
        const QStringList left = someLines();
        const QStringList right = someLines();
        LinePair next{0, 0};
        for (const LinePair &row : pairLines(left, right)) {
            ASSERT_TRUE(row.left < 0 || row.left == next.left++);
            ASSERT_TRUE(row.right < 0 || row.right == next.right++);
            ASSERT_TRUE(row.differs || left[row.left] == right[row.right]);
        }
        ASSERT_EQ(next.left, left.size());
        ASSERT_EQ(next.right, right.size());
    }
}

} // namespace
} // namespace kiln::test
