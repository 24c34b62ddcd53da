#include "core/debug/observed_run.h"
#include "tests/core/debug/debug_fixture.h"
#include "tests/fuzz/record_browsing.h"

namespace kiln::test {
namespace {

using RecordReader = DebugFixture;

TEST_F(RecordReader, RefusesADamagedRecordOrGivesOneThatCanBeBrowsed)
{
    const debug::DebugRequest request = debugRequest(R"(
        typedef struct { int n[2]; } Pair;
        Pair pairOf(int *n) { Pair p = {{*n, 2}};
            return p; }
        kernel void k(global int *out) {
            local float2 tile[2];
            int id = get_local_id(0);
            for (int i = 0; i < 2; ++i) {
                tile[id].y = pairOf(&i).n[0] + out[id - i];
                barrier(CLK_LOCAL_MEM_FENCE);
            }
        })",
                                                     "{'global': [2], 'local': [2], 'args': {'out': {'count': 2}}}");
    const QJsonObject question{{"item", QJsonArray{0, 0, 0}}, {"limit", 10'000}, {"milliseconds", 60'000}};
    const QByteArray sound =
        waitFor(runner.run(request.run, debug::observingOptions(request, "record", question))).observed;
    ASSERT_TRUE(readAndBrowseRecord(sound));

    QRandomGenerator random(3);
    const qsizetype events = sound.indexOf('\n') + 1;
    int read = 0;
    constexpr int rounds = 200;
    for (int round = 0; round < rounds; ++round) {
        QByteArray damaged = sound;
        qsizetype at = random.bounded(events);
        while (at < events && !std::isdigit(damaged[at]))
            ++at;
        if (round % 2 == 0)
            damaged[at] = char('0' + random.bounded(10));
        else
            damaged[random.bounded(events, sound.size())] = char(random.bounded(20));
        read += readAndBrowseRecord(round % 10 == 1 ? damaged.left(random.bounded(sound.size())) : damaged) ? 1 : 0;
    }
    EXPECT_GT(read, rounds / 10);
    EXPECT_LT(read, rounds - rounds / 10);
}

} // namespace
} // namespace kiln::test
