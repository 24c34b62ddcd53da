#include "tests/core/debug/debug_fixture.h"
#include "tests/support/random_text.h"

namespace kiln::test {
namespace {

using DebugValues = DebugFixture;

constexpr auto manyTypes = R"(
    #define LAST (COUNT - 1)
    #define COUNT 3
    typedef struct { float3 p; short ids[2]; union { int i; float f; }; } Body;
    enum Mode { Off, On = 5 };
    #define SUM 1 + 2
    static constant float folded = -0.1f;
    constant int table[COUNT] = {7, 8, 9};

    Body moved(Body from, int *count) {
        Body to = from; // @copy
        to.p.y += ++*count + 0 * folded; // @move
        return to;
    }

    kernel void k(global Body *bodies, global const float *in, local int *scratch, global float *fresh,
                  read_only image2d_t picture) {
        local float tile[2][3];
        int id = get_local_id(0), count = 0; // @start
        float4 v;
        enum Mode mode = On; // @unwritten
        v.yz = (float2)(1.5f, -2); // @lanes
        global const float *p = in + 4, *before = in - 1, *none = 0;
        tile[1][id] = p[id]; // @tile
        barrier(CLK_LOCAL_MEM_FENCE);
        bodies[id] = moved(bodies[id], &count); // @call
        for (int i = 0; i < 2; ++i) {
            int late; int twice = 2 * i; // @loop
            late = 4; // @late
            { int id = 77;
              scratch[i] = id; } // @shadow
        }
    } // @end
)";
constexpr auto manyTypesLaunch = R"({'global': [6], 'local': [2], 'args': {
    'bodies': {'count': 6}, 'in': {'count': 8, 'fill': 'ramp'}, 'scratch': {'count': 4},
    'fresh': {'count': 2, 'fill': 'uninitialized'}, 'picture': {'size': [2, 2]}}})";

TEST_F(DebugValues, HaveTheirTypesAndAreAsTheyWereAtTheStep)
{
    const debug::Record record = recordOf(debugRequest(manyTypes, manyTypesLaunch, {5, 0, 0}));
    EXPECT_EQ(record.globalId(1), (debug::Id{5, 0, 0}));
    const auto at = [&](const char *mark, const QString &expression, int pass = 1) {
        return watch(record, momentAt(record, mark, 1, pass), expression);
    };
    const QString unwritten = "not yet written";
    EXPECT_EQ(at("start", "id"), unwritten);
    EXPECT_EQ(at("start", "mode"), unwritten);
    EXPECT_EQ(at("lanes", "v"), unwritten);
    EXPECT_EQ(at("tile", "v"), "(?, 1.5, -2, ?)");
    EXPECT_EQ(at("tile", "v.x + 1"), unwritten);
    EXPECT_EQ(at("tile", "tile"), "{{?, ?, ?}, {4, ?, ?}}");
    EXPECT_EQ(at("call", "tile[1]"), "{4, 5, ?}");
    EXPECT_EQ(at("late", "late", 2), unwritten);
    EXPECT_EQ(at("shadow", "id"), "77");

    const QList<std::pair<QString, QString>> atEnd{
        {"id", "1"},
        {"mode", "On (5)"},
        {"mode == On && table[LAST] == 9", "1"},
        {"folded", "-0.1"},
        {"SUM * 2", "'SUM' has several definitions, or one that a watch cannot use."},
        {"(bool)v.z + 1", "2"},
        {"p", "&in[4]"},
        {"before", "&in[-1]"},
        {"none", "NULL"},
        {"!none && p", "1"},
        {"*(p + 1) + p[-1]", "8"},
        {"p - in", "4"},
        {"&tile[1][2]", "&tile[1][2]"},
        {"&bodies[1].ids[1]", "&bodies[1].ids[1]"},
        {"p[4]", "out of bounds"},
        {"tile[0][3]", "out of bounds"},
        {"fresh[1]", unwritten},
        {"scratch[1]", "77"},
        {"bodies[1]", "{p = (0, 1, 0), ids = {0, 0}, {i = 0, f = 0}}"},
        {"(bodies + 1)->p.yx * 2", "(2, 0)"},
        {"bodies[1].i", "0"},
        {"v.s21", "(-2, 1.5)"},
        {"picture[3].w", "0"},
        {"get_global_id(0) * 10 + get_group_id(0)", "52"},
        {"sizeof tile / sizeof(tile[0][0]) + sizeof(p) * 100", "806"},
        {"sizeof(Body) + sizeof(float3) * 100 + sizeof(unsigned short) * 10000", "21632"},
        {"sizeof(global Body *) + sizeof(enum Mode) + sizeof(COUNT) + sizeof(id * 2L)", "24"},
        {"sizeof(v).xy - sizeof p[99]", "4"},
        {"sizeof(struct Other)", "'struct Other' is neither a variable here nor a type whose size the record has."},
        {"v.yz > 0 && v.zy < 0", "(-1, 0)"},
        {"id - 1 || v.yz < 0", "(0, -1)"},
        {"count == 0 && 1 / (count - 1)", "0"},
        {"i", "There is no variable 'i' at this place."},
        {"v.q", "The type float4 has no part 'q'."},
        {"id / (count - 1)", "The expression divides by zero."},
        {"id = 2", "'=' would change a value, and a record cannot be changed."}};
    for (const auto &[expression, text] : atEnd)
        EXPECT_EQ(at("end", expression), text) << qPrintable(expression);

    const auto changes = [&](const char *mark) { return listOf(debug::changesAt(record, momentAt(record, mark, 1))); };
    EXPECT_EQ(changes("start"), "id = 1, count = 0");
    EXPECT_EQ(changes("lanes"), "v.y = 1.5, v.z = -2");
    EXPECT_EQ(changes("tile"), "tile[1][1] = 5");
    EXPECT_THAT(changes("move"), testing::AllOf(Has("count = 1"), Has("to.p.y = 1")));
    EXPECT_EQ(at("move", "count"), "&count");
    EXPECT_EQ(at("move", "to.ids[1] + from.i"), "0");

    const debug::Moment moment = momentAt(record, "tile", 1);
    QStringList declared;
    for (const debug::Value &variable : debug::variablesAt(record, moment))
        declared << variable.type + ' ' + variable.name;
    EXPECT_EQ(declared.join("; "),
              "global Body * bodies; global const float * in; local int * scratch; global float * fresh; "
              "image2d_t picture; float[2][3] tile; int id; int count; float4 v; enum Mode mode; "
              "global const float * p; global const float * before; global const float * none");
    const debug::Value pointer = *debug::evaluate(record, moment, "p + 1");
    EXPECT_EQ(pointer.childCount, 3);
    const QList<debug::Value> elements = debug::childrenOf(record, moment, pointer, 1, 10);
    EXPECT_EQ(listOf(elements), "[1] = 6, [2] = 7");
    EXPECT_EQ(watch(record, moment, elements.value(1).expression), "7");

    // Whatever is typed gives a value or a reason.
    QRandomGenerator random(16);
    const QStringList pieces = QString("id v p tile bodies picture mode none LAST 0 1 -1 2.5f 9223372036854775807 [ ] "
                                       "( ) . -> x hi ids + - * / % << & ! ~ == ? : (char) sizeof min( , [id] [-1]")
                                   .split(' ');
    int valued = 0;
    for (int round = 0; round < 3000; ++round) {
        const QString expression = randomText(random, pieces, 5);
        EXPECT_NE(watch(record, moment, expression), "") << qPrintable(expression);
        valued += debug::evaluate(record, moment, expression) ? 1 : 0;
    }
    EXPECT_GT(valued, 100);
}

TEST_F(DebugValues, OfMacrosAreThoseOfTheCompiler)
{
    const debug::Record record = recordOf(debugRequest(R"(
        #define ONE 1
        #define SIX (ONE + ONE + ONE + ONE + ONE + ONE)
        #define MANY (SIX + SIX + SIX + SIX + SIX + SIX)
        #define CONTINUED \
            (3 + /* four */ 4) // seven
        #define SELF SELF
        #define LETTER ('a' + 1)
        #define REAL float2
        #define WIDTH 1
        constant char opener[] = "/*";
        #undef WIDTH
        #define WIDTH 2 /* from here on */
        kernel void k(global int *out) {
            *out = WIDTH; // @write
        })",
                                                       "{'global': [1], 'args': {'out': {'count': 1}}}"));
    const auto at = [&](const QString &expression) { return watch(record, momentAt(record, "write"), expression); };
    EXPECT_EQ(at("MANY + MANY"), "72");
    EXPECT_EQ(at(QString("true + ").repeated(40) + "false"), "40");
    EXPECT_EQ(at("CONTINUED"), "7");
    EXPECT_EQ(at("sizeof(REAL)"), "8");
    EXPECT_THAT(at("SELF"), Has("stand for themselves"));
    EXPECT_THAT(at("LETTER"), Has("one that a watch cannot use"));
    EXPECT_THAT(at("WIDTH"), Has("several definitions"));
}

TEST_F(DebugValues, OfALargeBufferAreThoseThatTheGroupUses)
{
    const debug::Record record =
        recordOf(debugRequest(R"(kernel void k(global char *big) {
        big[get_global_id(0)] += 3; // @add
    } // @end
    )",
                              "{'global': [16000], 'local': [4], 'args': {'big': {'count': 70000000}}}", {8000, 0, 0}));
    EXPECT_EQ(watch(record, momentAt(record, "add"), "big[8000]"), "0");
    EXPECT_EQ(watch(record, momentAt(record, "end"), "big[8000]"), "3");
    EXPECT_EQ(watch(record, momentAt(record, "end"), "big[0]"), "not recorded");
}

TEST(WatchText, HoverTakesTheWholeAccessAndLongTextIsRefused)
{
    const QString line = "s += bodies[ids[i] + 1].p.x * q->mass + 1.5f + f(a).y;";
    const auto at = [&](const char *part) { return debug::expressionAt(line, line.indexOf(part)); };
    EXPECT_EQ(at("odies"), "bodies");
    EXPECT_EQ(at("i]"), "i");
    EXPECT_EQ(at("] +"), "ids[i]");
    EXPECT_EQ(at("x *"), "bodies[ids[i] + 1].p.x");
    EXPECT_EQ(at("mass"), "q->mass");
    EXPECT_EQ(at("5f") + at("y;") + at("+="), "");
    EXPECT_THAT(debug::checkSyntax(QString(100'000, '(')), FailsWith("at most"));
    EXPECT_THAT(debug::checkSyntax("a +"), FailsWith("ends too early"));
}

} // namespace
} // namespace kiln::test
