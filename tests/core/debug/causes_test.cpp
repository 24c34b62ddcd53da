#include "core/debug/bookmark.h"
#include "core/debug/cause.h"
#include "core/debug/device_difference.h"
#include "core/debug/group_table.h"
#include "tests/core/debug/debug_fixture.h"

namespace kiln::test {
namespace {

using debug::Id;
using debug::Moment;
using testing::Contains;
using testing::ElementsAre;

class Causes : public DebugFixture {
public:
    debug::CauseResult search(const debug::DebugRequest &request, const QString &symptom)
    {
        return waitFor(debug::findCause(runner, request, *debug::parseSymptom(symptom)));
    }
};
using WholeGroup = DebugFixture;

/// It reads one element too low, and lacks a barrier between that and its write.
constexpr auto faultyScan = R"(kernel void k(global int *data) {
    local int tmp[4];
    int id = get_local_id(0);
    tmp[id] = data[get_global_id(0)]; // @load
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int d = 1; d < 4; d *= 2) {
        if (id >= d - 1) // @if
            tmp[id] += tmp[id - d]; // @add
        barrier(CLK_LOCAL_MEM_FENCE); // @barrier
    }
    data[get_global_id(0)] = tmp[id]; // @store
})";
constexpr auto twoGroups = "{'global': [8], 'local': [4], 'args': {'data': {'count': 8, 'fill': 'ramp'}}}";

TEST_F(Causes, LeadFromAWrongElementToARace)
{
    debug::DebugRequest request = debugRequest(faultyScan, twoGroups);
    const std::optional<debug::Cause> cause = search(request, "data[6]").cause;
    ASSERT_TRUE(cause);
    EXPECT_EQ(std::tuple(cause->place, cause->item, cause->text), std::tuple(placeOf("store"), Id{6, 0, 0}, "19"));
    EXPECT_FALSE(cause->dependsOnOtherGroups);

    request.item = cause->item;
    const debug::Record record = recordOf(request);
    const Moment store = momentAt(record, "store", 2);
    EXPECT_EQ(debug::momentOf(record, *cause), store);
    const std::optional<debug::Write> write =
        debug::lastWriteOf(record, store, *debug::evaluate(record, store, "tmp[id]"));
    ASSERT_TRUE(write);
    EXPECT_EQ(write->moment, momentAt(record, "add", 2, 2));
    EXPECT_FALSE(write->isUnordered);

    const QList<debug::Read> reads = debug::readsAt(record, momentAt(record, "add", 2));
    ASSERT_EQ(reads.size(), 2);
    EXPECT_EQ(listOf({reads[0].value, reads[1].value}), "tmp[1] = 9, tmp[2] = 6");
    EXPECT_EQ(reads[0].rival, momentAt(record, "add", 1));
    EXPECT_TRUE(reads[0].write.value_or(debug::Write()).isUnordered);
    EXPECT_EQ(reads[1].rival, std::nullopt);
}

TEST_F(Causes, EachFindingOfCheckHasItsStep)
{
    const debug::DebugRequest request = debugRequest(faultyScan, twoGroups);
    const debug::DebugResult result = tryRecording(request);
    ASSERT_TRUE(result.record);
    const debug::Record &record = *result.record;
    EXPECT_EQ(result.run.status, Status::Error);
    ASSERT_EQ(record.faults().size(), 2);
    EXPECT_EQ(record.faults()[0].message, "Invalid read of size 4: tmp[-1] of 4 elements");
    const debug::Stop stop = debug::step(record, {1, 0}, debug::Stride::Continue, debug::Direction::Forward);
    EXPECT_EQ(std::pair(stop.reason, stop.moment),
              std::pair(debug::Stop::Reason::Fault, momentAt(record, "add", 1, 2)));

    const RunResult checked = waitFor(runner.run(request.run, {.check = true}));
    ASSERT_GE(checked.findings, 2);
    for (const Diagnostic &finding : checked.diagnostics) {
        const std::optional<Moment> moment = debug::momentOf(record, finding);
        ASSERT_TRUE(moment) << qPrintable(finding.message);
        EXPECT_EQ(record.placeAt(*moment).line, finding.place.line);
        EXPECT_EQ(record.globalId(moment->item)[0], finding.item[0]);
        EXPECT_EQ(watch(record, *moment, subst("id == %1 || id - d == %1", finding.access->index)), "1");
    }
}

TEST_F(Causes, AFindingInALoopOrAtABarrierHasItsPass)
{
    debug::DebugRequest request = debugRequest(R"(kernel void k(global int *data) {
        int some[3], id = get_local_id(0);
        some[0] = some[1] = 1;
        for (int i = 0; i < 3; ++i)
            data[get_global_id(0)] = some[i]; // @copy
        for (int i = 0; i < 1 + id % 2; ++i)
            barrier(CLK_LOCAL_MEM_FENCE); // @barrier
    })",
                                               twoGroups);
    request.uninitialized = true;
    const debug::Record record = recordOf(request);
    QStringList found;
    const RunResult checked = waitFor(runner.run(request.run, {.check = true, .uninitialized = true}));
    for (const Diagnostic &finding : checked.diagnostics) {
        const Moment moment = debug::momentOf(record, finding).value_or(Moment());
        found << markAt(record, moment) + ' ' + watch(record, moment, "i");
    }
    EXPECT_THAT(found, testing::UnorderedElementsAre("copy 2", "barrier 1"));
}

TEST_F(Causes, FindTheFirstNanAndTheLastWriterOfTheWholeLaunch)
{
    debug::DebugRequest request =
        debugRequest(R"(
        float root(float x) {
            return sqrt(x); // @root
        }
        kernel void k(global float4 *out, global int *total, global float *in) {
            int id = get_global_id(0);
            float3 v = (float3)(in[0], id, 1);
            for (int i = 0; i < 3; ++i)
                v.z += root(LIMIT - id - i);
            out[id].xyz = v;
            if (id < 11)
                atomic_add(total, id); // @atomic
        })",
                     R"({'global': [12], 'local': [4], 'args': {'out': {'count': 13}, 'total': {'count': 1},
                 'in': {'count': 1, 'fill': 'nan'}}})");
    request.run.build.options.options += " -DLIMIT=10";
    const debug::CauseResult nan = search(request, "nan");
    ASSERT_TRUE(nan.cause) << qPrintable(messagesOf(nan.run));
    EXPECT_EQ(std::pair(nan.cause->place, nan.cause->item), std::pair(placeOf("root"), Id{9, 0, 0}));
    request.item = nan.cause->item;
    const debug::DebugResult alone = tryRecording(request);
    ASSERT_TRUE(alone.record);
    EXPECT_EQ(debug::momentOf(*alone.record, *nan.cause), momentAt(*alone.record, "root", 1, 3));
    EXPECT_THAT(alone.run.notes,
                testing::AllOf(Contains(Has("Only work-group (2,0,0) ran")), Contains(Has("atomics"))));
    EXPECT_EQ(watch(*alone.record, momentAt(*alone.record, "atomic"), "*total"), "0");
    request.withEarlierGroups = true;
    const debug::Record afterOthers = recordOf(request);
    EXPECT_EQ(watch(afterOthers, momentAt(afterOthers, "atomic"), "*total"), "28");

    const debug::Cause sum = search(request, "total[0]").cause.value_or(debug::Cause());
    EXPECT_EQ(std::tuple(sum.item, sum.text, sum.dependsOnOtherGroups), std::tuple(Id{10, 0, 0}, "55", true));
    const debug::CauseResult never = search(request, "out[12]");
    EXPECT_TRUE(never.wasSearched && !never.cause);
    EXPECT_THAT(messagesOf(search(request, "out[13]").run), Has("The last element is out[12]"));

    request.run.build.options.options.replace("10", "100");
    const debug::CauseResult given = search(request, "nan");
    EXPECT_FALSE(given.cause);
    EXPECT_THAT(given.run.notes, Contains(Has("reads one from a buffer at line 7")));
}

TEST_F(Causes, SayWhereTheDeviceDiffers)
{
    KILN_REQUIRE_DRIVER("pocl");
    const QByteArray source = R"(kernel void k(global float *data) {
        data[get_global_id(0)] = exp(data[get_global_id(0)]) + (get_global_id(0) == 6 ? EXTRA : 0);
    })";
    debug::DebugRequest request = debugRequest(source, twoGroups);
    request.run.build.options.options += " -DEXTRA=0";
    const RunResult onDevice = run(requestFor("pocl", source, "-DEXTRA=1"), launchOf(twoGroups));
    EXPECT_THAT(debug::differencesFrom(recordOf(request), onDevice), testing::IsEmpty());
    request.item = {4, 0, 0};
    EXPECT_THAT(debug::differencesFrom(recordOf(request), onDevice),
                ElementsAre(testing::AllOf(Has("1 of the 4 elements"), Has("data[6]: 403.4"))));
}

TEST_F(WholeGroup, HasTheLanesOfACallerForThoseThatMakeNoCall)
{
    const debug::Record record = recordOf(debugRequest(R"(
    int inner(int x) {
        return x + 1; // @inner
    }
    int outer(int id) {
        int2 v = (int2)(id, 10);
        if (id == 0)
            v.y = inner(id);
        return v.y;
    }
    kernel void k(global int *data) {
        int2 v = 99;
        data[get_global_id(0)] = outer(get_local_id(0)) + v.x;
    })",
                                                       twoGroups));
    const Expected<debug::GroupColumn> column = debug::columnOf(record, momentAt(record, "inner"), "v", 1);
    ASSERT_TRUE(column);
    EXPECT_EQ(numbersIn(column->buffer), "0 10 1 10 2 10 3 10");
}

TEST_F(WholeGroup, IsSeenInLockstep)
{
    const debug::Record record = recordOf(debugRequest(R"(kernel void k(global int *data) {
        local int seen[2][2];
        int id = get_local_id(0), i = 0;
        while (i < 3 + id) { // @while
            ++i;
            if (i % 2 == id % 2) { // @if
                int tenfold = 10 * i + id; // @then
                seen[1][id % 2] = tenfold; // @write
                continue;
            }
            data[id] = i; // @else
        }
        barrier(CLK_LOCAL_MEM_FENCE); // @barrier
        event_t copy = async_work_group_copy(seen[0], data, 1, 0);
        wait_group_events(1, &copy);
    })",
                                                       twoGroups));
    const auto across = [&](Moment moment, const QString &expression) {
        QStringList texts;
        const QList<debug::ItemValue> values = debug::acrossGroup(record, moment, expression).value();
        for (const debug::ItemValue &each : values)
            texts << (each.value ? each.value->text : "-");
        return texts.join(' ');
    };
    EXPECT_EQ(across(momentAt(record, "write", 1, 2), "tenfold"), "- 31 - 33");
    EXPECT_EQ(across(momentAt(record, "if", 3, 5), "i"), "3 4 5 5");
    EXPECT_EQ(debug::counterpartOf(record, momentAt(record, "else", 0, 2), 2)->moment, momentAt(record, "else", 2, 2));

    const debug::Branching branching = debug::branchingAt(record, momentAt(record, "if", 2, 4));
    ASSERT_EQ(branching.ways.size(), 2);
    EXPECT_EQ(std::pair(branching.ways[0].next, branching.ways[0].items), std::pair(placeOf("then"), QList{2}));
    EXPECT_EQ(std::pair(branching.ways[1].next, branching.ways[1].items), std::pair(placeOf("else"), QList{1, 3}));
    EXPECT_THAT(branching.absent, ElementsAre(0));

    ASSERT_EQ(record.barriers().size(), 2);
    EXPECT_EQ(record.barriers()[0].place, placeOf("barrier"));
    const debug::LocalArray first = debug::localMemoryAt(record, 0).value(0);
    EXPECT_EQ(numbersIn(first.buffer), "0 0 42 53");
    EXPECT_THAT(first.buffer.shape, ElementsAre(2, 2));
    EXPECT_EQ(first.written.toUInt32(QSysInfo::LittleEndian), 0b1100);
    EXPECT_EQ(debug::writerOf(record, 0, first, 2), momentAt(record, "write", 2, 2));
    const debug::LocalArray second = debug::localMemoryAt(record, 1).value(0);
    EXPECT_EQ(numbersIn(second.buffer), "3 0 42 53");
    EXPECT_EQ(second.changed.toUInt32(QSysInfo::LittleEndian), 0b0001);
}

} // namespace
} // namespace kiln::test
