#include "core/base/tr.h"
#include "core/codebase/explorer.h"
#include "core/codebase/file_edits.h"
#include "core/project/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

namespace kiln::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

/// In the texts, "@" is the symbol that is called "old", and "^" stands before the one at the cursor.
class Renames : public testing::Test {
public:
    void write(const QMap<QString, QByteArray> &files)
    {
        texts = files;
        codebase = {};
        for (auto [name, text] : files.toStdMap()) {
            text.replace("@", "old");
            const QByteArray before = text.left(text.indexOf('^'));
            if (text.contains('^'))
                cursor = {sandbox.path(name), int(before.count('\n')) + 1,
                          int(before.size() - before.lastIndexOf('\n'))};
            codebase.files << sandbox.write(name, text.replace("^", ""));
            if (name.endsWith(".cl"))
                codebase.programs << CodeProgram{
                    {.project = {.folder = sandbox.path(), .sources = {sandbox.path(name)}}}};
        }
    }

    Explorer::Search search() { return waitFor(explorer.findUses(codebase, cursor, "old")).value(); }

    /// The refusal, or else what differs from the expected texts.
    QString renameTo(const QString &name = "fresh")
    {
        const Explorer::Search found = search();
        std::optional<Refusal> refusal = obstacleToRenaming(*found);
        if (!refusal)
            refusal = waitFor(explorer.checkNewName(found, name, codebase));
        if (refusal)
            return refusal->reason;
        preview = previewOfRenaming(*found);
        EditPlan plan = planOf(preview, [&](const Match &) { return name; });
        plan.renaming = {*found->symbol(), "old", name};
        QStringList wrong = writeChanges(changesOf(plan).value(), false);
        for (auto [file, text] : texts.toStdMap()) {
            if (sandbox.read(file) != text.replace("@", name.toUtf8()).replace("^", ""))
                wrong << file + ": " + sandbox.read(file);
        }
        return wrong.join('\n');
    }

    QString rename(const QMap<QString, QByteArray> &files, const QString &name = "fresh")
    {
        write(files);
        return renameTo(name);
    }

    Sandbox sandbox;
    QMap<QString, QByteArray> texts;
    Codebase codebase;
    Place cursor;
    Explorer explorer;
    QList<FileMatches> preview;
};

TEST_F(Renames, AFunctionInAllProgramsAndNoNamesake)
{
    EXPECT_EQ(
        rename({{"t.h", "int @(int n);\n#define TWICE(old) (old + old)\n#define CALL(n) @(n)"},
                {"body.h", "#include \"t.h\"\r\nint @(int n) { return n; } // old\r\n"},
                {"a.cl", "#include \"t.h\"\nvoid f() { TWICE(^@(1)); CALL(2); { int old = 0; old++; } \"old\"; }"},
                {"b.cl", "#include \"body.h\"\nstruct S { int old; };\nint g(struct S s) { return @(s.old); }"},
                {"c.cl", "#include \"t.h\"\nvoid f() {\n#ifdef NEVER\n@(1);\n#endif\n}"},
                {"other.cl", "static int old(void) { return 0; }\nvoid f() { old(); }"}}),
        "");
}

TEST_F(Renames, AFunctionWhoseBodyIsInAnotherProgram)
{
    EXPECT_EQ(rename({{"t.h", "int @(int n);"},
                      {"a.cl", "#include \"t.h\"\nvoid f() { @(1); }"},
                      {"lib.cl", "int ^@(int n) { return n; }"}}),
              "");
    write({{"a.cl", "int @(int n);\nvoid f() { ^@(1); }"},
           {"lib.cl", "int @(int n) { return n; }"},
           {"other.cl", "int old(int n) { return -n; }"}});
    codebase.programs[0].request.project.sources << codebase.programs.takeAt(1).request.project.sources;
    EXPECT_EQ(renameTo(), "");
}

TEST_F(Renames, InactiveCodeAndSaysThatItIs)
{
    EXPECT_EQ(rename({{"a.cl", "#if FAST\nint @() { return 1; }\n#else\nint ^@() { return 2; }\n#endif\n"
                               "void f() { int old;\n#if FAST\nold++;\n#endif\n}"}}),
              "");
    QStringList doubts;
    for (const Match &match : preview[0].matches)
        doubts << match.doubt;
    EXPECT_THAT(doubts, ElementsAre("not compiled", "", Has("namesake")));
    EXPECT_EQ(
        rename({{"a.cl", "void f(int @) {\n#if 0\n^@++;\n#endif\n}\nvoid g(int old) {\n#if 0\nold++;\n#endif\n}"}}),
        "");
}

TEST_F(Renames, FieldsMacrosTypesAndSamplers)
{
    EXPECT_EQ(
        rename({{"t.h", "typedef struct { int ^@; } P;\n#define GET(s, f) s.f"},
                {"a.cl", "#include \"t.h\"\nint f(P p, int old) { P q = {.@ = old}; return p.@; }"},
                {"b.cl", "#include \"t.h\"\nstruct Q { int old; };\nint f(P p, struct Q q) { return p.@ + q.old; }"},
                {"c.cl", "#include \"t.h\"\nint f(P p) { return GET(p, @); }"}}),
        "");
    EXPECT_EQ(rename({{"t.h", "#ifdef @\n#define MORE (@ + 1)\n#endif"},
                      {"a.cl", "#define ^@ 1\n#include \"t.h\"\n#undef @"},
                      {"b.cl", "#define @ 2\n#include \"t.h\"\nint x[@];"},
                      {"c.cl", "#define old 3"}}),
              "");
    EXPECT_EQ(rename({{"t.h", "typedef struct old { int x; } @;"},
                      {"a.cl", "#include \"t.h\"\n^@ f(const @ *p, struct old *q);"}}),
              "");
    EXPECT_EQ(rename({{"t.h", "constant sampler_t @ = 0;"},
                      {"a.cl", "#include \"t.h\"\nvoid f(image2d_t in) { read_imagef(in, ^@, (int2)0); }"},
                      {"b.cl", "#include \"t.h\"\nvoid f(image2d_t in) { read_imagef(in, @, (int2)0); }"}}),
              "");
    EXPECT_EQ(preview[0].matches[0].doubt, "");
}

TEST_F(Renames, KernelsAndParametersInTheirLaunchesAlone)
{
    const auto launchesAfter = [&](const QByteArray &source) {
        const QByteArray launches = R"("launches": [{"name": "one", "kernel": "old", "global": ["old.count"],
            "args": {"old": {"count": 4}}}, {"name": "two", "kernel": "k", "args": {"old": {"from": "one.old"}}}]})";
        write({{"a.cl", source}, {"b.cl", "kernel void old(global int *old) {}"}});
        for (CodeProgram &program : codebase.programs) {
            const QString path = program.request.project.sources[0];
            program.request.project = *loadProject(sandbox.write(
                path + ".kiln.json", R"({"format": 1, "sources": [")" + path.toUtf8() + "\"], " + launches));
        }
        EXPECT_EQ(renameTo(), "");
        EXPECT_THAT(QString(sandbox.read("b.cl.kiln.json")), testing::Not(Has("fresh")));
        return loadProject(sandbox.path("a.cl.kiln.json"))->launches;
    };
    EXPECT_EQ(launchesAfter("kernel void ^@(global int *old) {}")[0].kernel, "fresh");
    const QList<Launch> launches = launchesAfter("kernel void old(global int *^@) { *@ = 1; }");
    EXPECT_EQ(launches[0].kernel, "old");
    EXPECT_THAT(launches[0].arguments.keys(), ElementsAre("fresh"));
    EXPECT_EQ(launches[0].global[0].toString(), "fresh.count");
    EXPECT_EQ(launches[1].arguments["old"].from, "one.fresh");
}

TEST_F(Renames, AMacroOfTheFoldersOptionsInAllItsPrograms)
{
    write({{"a.cl", "int x[^@];"},
           {"b.cl", "#ifndef @\n#define @ 1\n#endif"},
           {"kiln-folder.json", R"({"optionSets": [{"name": "old", "options": "-D@=4 -D bold"}]})"}});
    for (CodeProgram &program : codebase.programs)
        program.request.options.options = "-Dold=4 -D bold";
    EXPECT_EQ(renameTo(), "");
}

TEST_F(Renames, RefusesWhereAMacroMakesItUnsafe)
{
    const QByteArray macros = "#define CAT_(a, b) a##b\n#define CAT(a, b) CAT_(a, b)\n#define SHOW(x) printf(#x, x)\n"
                              "#define LOG(...) SHOW(__VA_ARGS__)\n";
    const auto withUse = [&](const QByteArray &declaration, const QByteArray &use) {
        return rename({{"t.h", macros + declaration},
                       {"a.cl", "#include \"t.h\""},
                       {"b.cl", "#include \"t.h\"\nvoid f() { " + use + "; }"}});
    };
    EXPECT_THAT(withUse("int ^@();", "CAT(ol, d)()"), AllOf(Has("b.cl:2"), Has("##")));
    EXPECT_THAT(withUse("int ^@(), old2();", "CAT(old, 2)()"), AllOf(Has("b.cl:2"), Has("CAT pastes")));
    EXPECT_THAT(withUse("int ^@();", "LOG(1 + old())"), AllOf(Has("b.cl:2"), Has("LOG makes a string")));
    EXPECT_THAT(withUse("#define ^@ 1", "CAT(ol, d)"), AllOf(Has("b.cl:2"), Has("##")));
    EXPECT_EQ(withUse("#define ^@ 4", "CAT(float, @) x"), "");
    EXPECT_EQ(withUse("int ^@();", "CAT(ab, s(@()))"), "");
    EXPECT_THAT(rename({{"a.cl", "#define NEXT old++\nvoid f(int ^old) { NEXT; }\nvoid g(int old) { NEXT; }"}}),
                AllOf(Has("macro at a.cl:1"), Has("a.cl:3")));
    EXPECT_EQ(rename({{"a.cl", "#define SWAP { int ^@ = 0; @++; }\nvoid f() SWAP\nvoid g() SWAP"}}), "");
    EXPECT_THAT(rename({{"t.h", "int use() { return old(); }"},
                        {"a.cl", "static int ^old() { return 1; }\n#include \"t.h\""},
                        {"b.cl", "static int old() { return 2; }\n#include \"t.h\""}}),
                AllOf(Has("t.h:1"), Has("b.cl:1")));
}

TEST_F(Renames, RefusesANameThatIsNoneOrIsTaken)
{
    write({{"t.h", "#define LIMIT 1\n#define GET outer\nconstant int outer = 1;\nint ^@();"},
           {"a.cl", "#include \"t.h\"\nvoid f(int near) { @(); }\nvoid g(int far) {}"},
           {"b.cl", "#include \"t.h\"\nvoid distant() {}"}});
    for (const auto &[name, reason] : QList<std::pair<QString, const char *>>{{"2x", "not a name"},
                                                                              {"a b", "not a name"},
                                                                              {"", "not a name"},
                                                                              {"local", "keyword"},
                                                                              {"float4", "built in"},
                                                                              {"sqrt", "built in"},
                                                                              {"M_PI_F", "built in"},
                                                                              {"LIMIT", "t.h:1"},
                                                                              {"near", "a.cl:2"},
                                                                              {"distant", "b.cl:2"}})
        EXPECT_THAT(renameTo(name), Has(reason)) << qPrintable(name);
    EXPECT_EQ(renameTo("far"), "");
    EXPECT_THAT(
        rename({{"a.cl", "#define GET outer\nconstant int outer = 1;\nint f(int ^@) { return GET; }"}}, "outer"),
        Has("taken"));

    write({{"a.cl", "void f() { ^sqrt(1.0f); }"}});
    EXPECT_THAT(obstacleToRenaming(*waitFor(explorer.findUses(codebase, cursor, "sqrt")).value())->reason,
                Has("built in"));
}

TEST_F(Renames, AsksClangOnlyWhereTheNameIsInDoubt)
{
    QMap<QString, QByteArray> files{{"t.h", "int ^@(int n) { return n; }"}, {"a.cl", "#include \"t.h\""}};
    // Clang could not survive these.
    for (int number = 0; number < 30; ++number)
        files[subst("k%1.cl", number)] = "#include \"t.h\"\n#pragma clang __debug crash\nint f() { return 2 * @(1); }";
    files["t.h"].prepend("static ");
    EXPECT_EQ(rename(files), "");
}

TEST_F(Renames, ListsReferencesInMacrosAndWhereThoseAreUsed)
{
    write({{"a.cl", "int ^@();\n#define CALL @()\nvoid f() { CALL; }"}});
    QStringList lines;
    for (const Match &match : referencesOf(*search()).value(0).matches)
        lines << match.before + '[' + match.text + ']' + match.after;
    EXPECT_THAT(lines, ElementsAre("int [old]();", "#define CALL [old]()", "void f() { [CALL]; }"));
}

} // namespace
} // namespace kiln::test
