#include "core/debug/bookmark.h"
#include "tests/core/debug/debug_fixture.h"

namespace kiln::test {
namespace {

using debug::Direction;
using debug::Moment;
using debug::Stop;
using debug::Stride;
using testing::ElementsAre;

class Stepping : public DebugFixture {
public:
    static QString pathOf(const debug::Record &record, int item)
    {
        QStringList marks;
        for (Moment at{item, 0}; at.step < record.stepCount(item); ++at.step)
            marks << markAt(record, at);
        return marks.join(' ');
    }
};

constexpr auto fourInts = "{'global': [4], 'local': [4], 'args': {'out': {'count': 4}}}";

TEST_F(Stepping, AStepIsWhatTheUserTakesForALine)
{
    const debug::Record record = recordOf(debugRequest(R"(
        __attribute__((always_inline)) inline int twice(int x) {
            return 2 * x; // @twice
        }
        kernel void k(global int *out) {
            int unused; // @unused
            int s = out[0] + // @long
                    out[1] + // @middle
                    out[2];
            for (int i = 0; i < 2; ++i) s += i; // @short
            for (int i = 0; i < 2; ++i) // @outer
                for (int j = 0; j < 1; ++j) // @inner
                    s += 2; // @body
            while (true) {
                if (s > 0 && // @if
                    s > 1 &&
                    s > 6) {
                    break; // @break
                }
                s = twice(s); // @call
            }
        } // @end
    )",
                                                       fourInts));
    EXPECT_EQ(pathOf(record, 0), "long short short short outer inner body inner outer inner body inner outer "
                                 "if call twice call if break end");
    EXPECT_EQ(record.lineWithCode(placeOf("middle")), placeOf("long"));
    EXPECT_EQ(record.lineWithCode(placeOf("unused")), placeOf("long"));
    EXPECT_EQ(record.lineWithCode({sandbox.path("k.cl"), 1}), std::nullopt);

    const Moment inlined = momentAt(record, "twice");
    EXPECT_EQ(record.stackAt(inlined).size(), 2);
    EXPECT_EQ(watch(record, inlined, "x"), "5");
    EXPECT_EQ(watch(record, inlined, "s", 1), "5");
    EXPECT_EQ(debug::passesOf(record, 0, placeOf("call")).size(), 1);
}

TEST_F(Stepping, GoesBothWaysThroughHeadersAndLinkedSources)
{
    sandbox.write("helper 工具.h", "static int bump(int x) {\n    return x + 1; // @bump\n}\n");
    sandbox.write("lib.cl", R"(#include "helper 工具.h"
        static constant int own[] = {10};
        int scale(int x) {
            int y = bump(x); // @first
            return y * own[x / 9]; // @second
        }
    )");
    sandbox.write("k.cl", R"(int scale(int x);
        static constant int own[] = {0};
        kernel void k(global int *out) {
            int id = get_global_id(0) + own[out[0] / 999]; // @id
            for (int i = 0; i < 3; ++i) { // @for
                out[id] += scale(i); // @call
                barrier(CLK_GLOBAL_MEM_FENCE); // @barrier
            }
        } // @end
    )");
    const debug::Record record =
        recordOf({.run = {request("oclgrind", {"k.cl", "lib.cl"}, "-cl-kernel-arg-info"), {launchOf(fourInts)}}});
    Moment at = momentAt(record, "call", 2);
    const auto go = [&](Stride stride, Direction direction, const QList<debug::Breakpoint> &breakpoints = {}) {
        at = debug::step(record, at, stride, direction, breakpoints).moment;
        return markAt(record, at);
    };
    EXPECT_EQ(go(Stride::Over, Direction::Forward), "barrier");
    EXPECT_EQ(go(Stride::Over, Direction::Backward), "call");
    EXPECT_EQ(go(Stride::Into, Direction::Forward), "first");
    EXPECT_EQ(go(Stride::Into, Direction::Forward), "bump");
    const QList<debug::Frame> stack = record.stackAt(at);
    ASSERT_EQ(stack.size(), 3);
    EXPECT_EQ(stack[0].place, placeOf("bump", "helper 工具.h"));
    EXPECT_EQ(stack[1].place, placeOf("first", "lib.cl"));
    EXPECT_EQ(stack[2].place, placeOf("call"));
    EXPECT_EQ(stack[1].function, "scale");
    EXPECT_EQ(watch(record, at, "id", 2), "2");
    EXPECT_EQ(watch(record, at, "own", 1) + watch(record, at, "own", 2), "{10}{0}");
    EXPECT_EQ(go(Stride::Out, Direction::Forward), "first");
    EXPECT_EQ(listOf(debug::changesAt(record, at)), "y = 1");
    EXPECT_EQ(go(Stride::Out, Direction::Backward), "call");
    EXPECT_EQ(at, momentAt(record, "call", 2));

    EXPECT_EQ(go(Stride::ToBarrier, Direction::Forward), "barrier");
    EXPECT_EQ(go(Stride::ToBarrier, Direction::Forward), "barrier");
    EXPECT_EQ(record.barriersBefore(at), 1);
    EXPECT_EQ(record.momentAtBarrier(2, 1), at);
    QStringList beside;
    for (const debug::LineValues &line : debug::recentChanges(record, at))
        beside << listOf(line.values);
    EXPECT_THAT(beside, ElementsAre("id = 2", "i = 1", "out[2] = 30"));

    const debug::Breakpoint conditional{placeOf("second", "lib.cl"), "y == 1"};
    EXPECT_EQ(go(Stride::Continue, Direction::Backward, {conditional}), "second");
    EXPECT_EQ(record.passAt(at), 1);
    EXPECT_EQ(debug::step(record, at, Stride::Continue, Direction::Forward, {conditional}).reason, Stop::Reason::End);
    EXPECT_EQ(debug::step(record, at, Stride::Continue, Direction::Backward).reason, Stop::Reason::Start);
    EXPECT_EQ(debug::runTo(record, at, placeOf("call"), Direction::Forward).moment, momentAt(record, "call", 2, 2));
    const Stop bad = debug::step(record, at, Stride::Continue, Direction::Forward, {{placeOf("call"), "nothing > 1"}});
    EXPECT_EQ(bad.reason, Stop::Reason::BadCondition);
    EXPECT_THAT(bad.message, Has("no variable 'nothing'"));
    EXPECT_EQ(debug::firstStop(record, 0, {{placeOf("call"), "id == 3 && i == 2"}}).moment,
              momentAt(record, "call", 3, 3));
}

TEST_F(Stepping, ComesBackToTheSamePlaceAfterAnEdit)
{
    const QByteArray source = R"(kernel void k(global int *out) {
        int s = 0;
        for (int i = 0; i < 4; ++i) {
            s += 1;
            out[i] = s;
            s += 1;
            out[3 - i] = s * 2;
        }
    })";
    const debug::Record before = recordOf(debugRequest(source, fourInts));
    const debug::Bookmark bookmark =
        debug::bookmarkOf(before, debug::passesOf(before, 2, {sandbox.path("k.cl"), 6})[2]);
    const auto placeAfter = [&](const QByteArray &edited) {
        const debug::Record after = recordOf(debugRequest(edited, fourInts));
        const Moment found = debug::momentOf(after, bookmark).value_or(Moment());
        return std::tuple(found.item, after.placeAt(found).line, after.passAt(found));
    };
    EXPECT_EQ(placeAfter("\n\n" + source), std::tuple(2, 8, 3));
    EXPECT_EQ(placeAfter('\n' +
                         QByteArray(source).replace("s;\n            s += 1", "s;\n s += 7").replace("i < 4", "i < 2")),
              std::tuple(2, 7, 2));
}

TEST_F(Stepping, AKernelThatNeverEndsGivesItsStart)
{
    debug::DebugRequest request = debugRequest(R"(kernel void k(global uint *out) {
        uint id = get_global_id(0), n = 0;
        while (id == 1)
            ++n; // @spin
        out[id] = n; // @store
    })",
                                               fourInts, {3, 0, 0});
    request.instructionLimit = 5000;
    const debug::DebugResult result = tryRecording(request);
    ASSERT_TRUE(result.record) << qPrintable(messagesOf(result.run));
    const debug::Record &record = *result.record;
    EXPECT_EQ(result.item, 3);
    EXPECT_EQ((QList{record.isComplete(0), record.isComplete(1), record.isComplete(2), record.isComplete(3)}),
              (QList{true, false, false, true}));
    EXPECT_THAT(result.run.notes, testing::Contains(Has("it has 2 whole, the start of 1, and nothing of 1")));
    EXPECT_THAT(result.run.notes, testing::Contains(Has("(1,0,0)")));
    EXPECT_EQ(watch(record, momentAt(record, "spin", 1, 100), "n"), "99");
    EXPECT_EQ(debug::step(record, {1, 0}, Stride::Continue, Direction::Forward).reason, Stop::Reason::EndOfRecord);

    request.item = {1, 0, 0};
    EXPECT_EQ(recordOf(request).lastMoment().item, 1);
}

} // namespace
} // namespace kiln::test
