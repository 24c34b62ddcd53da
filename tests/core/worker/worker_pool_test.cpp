#include "core/base/system.h"
#include "core/debug/cause.h"
#include "core/protocol/build_job.h"
#include "tests/core/run/run_fixture.h"
#include "tests/support/fake_driver.h"
#include "tests/support/targets.h"

#include <QRandomGenerator>
#include <QTimer>

namespace kiln::test {
namespace {

class Workers : public BuildFixture {
public:
    bool allAreGone()
    {
        return eventually(
            [&] { return catalog.localPool().processIds().isEmpty() && sandbox.temporaryFiles().isEmpty(); });
    }

    /// Within that time one of the workers dies, or now and then none, unless the timer goes first.
    std::unique_ptr<QTimer> killAtRandom(QRandomGenerator &random, int milliseconds)
    {
        auto killer = std::make_unique<QTimer>();
        killer->setSingleShot(true);
        killer->callOnTimeout([this, &random] {
            const QList<qint64> workers = catalog.localPool().processIds();
            seen.unite({workers.begin(), workers.end()});
            system::killGroup(workers.value(random.bounded(workers.size() + 1)));
        });
        killer->start(random.bounded(milliseconds));
        return killer;
    }

    /// Four at a time, and one of the workers may die during each four.
    void buildUnderRandomKills(int count, const std::function<Device(int)> &deviceOf)
    {
        QRandomGenerator random(7);
        auto ownBuilder = std::make_unique<Builder>(catalog);
        QList<QFuture<BuildResult>> builds;
        QMap<Status, int> statuses;
        for (int number = 0; number < count; ++number) {
            const QByteArray text =
                "kernel void k" + QByteArray::number(number) + "(global int *o) { *o = 1; } // @late";
            const Project project{.folder = sandbox.path(),
                                  .sources = {sandbox.write(QString("k%1.cl").arg(number), text)}};
            builds << ownBuilder->build({.project = project, .device = deviceOf(number)});
            if (builds.size() < 4)
                continue;
            const auto killer = killAtRandom(random, 60);
            for (const QFuture<BuildResult> &future : std::exchange(builds, {})) {
                ++statuses[waitFor(future).status];
                EXPECT_EQ(future.resultCount(), 1);
            }
        }
        EXPECT_GT(statuses[Status::Crashed], 0);
        EXPECT_GT(statuses[Status::Success], 0);
        EXPECT_EQ(statuses[Status::Crashed] + statuses[Status::Success], count);

        ownBuilder.reset(); // with its language helpers
        catalog.localPool().releaseIdleWorkers();
        EXPECT_TRUE(allAreGone());
        EXPECT_TRUE(std::ranges::none_of(seen, isProcessAlive));
    }

    QSet<qint64> seen;
};

Job fakeBuildJob(const QByteArray &script)
{
    return {
        .kind = JobKind::Build, .driver = "fake", .payload = pack(BuildJob{.units = {{.source = {"k.cl", script}}}})};
}

TEST_F(Workers, TwoHundredBuildsWithRandomKillsAreEachAnsweredAndLeaveNothing)
{
    KILN_REQUIRE_DRIVER("oclgrind");
    addFakeDriver(sandbox);
    buildUnderRandomKills(200, [&](int number) {
        return device(number % 50 == 0 ? "pocl" : number % 5 == 0 ? "oclgrind" : "fake");
    });
}

TEST_F(Workers, BuildsForTargetsWithRandomKillsAreEachAnsweredAndLeaveNothing)
{
    KILN_REQUIRE_TARGETS();
    QList<Target> targets = *selectTargets(allTargets(), {"amd", "intel", "nvidia", "spirv"});
    targets.removeIf([](const Target &each) { return !each.device.compilerAvailable; });
    buildUnderRandomKills(32, [&](int number) { return targets[number % targets.size()].device; });
}

TEST_F(Workers, DebugRunsWithRandomKillsGiveARightAnswerOrNoneAndLeaveNothing)
{
    KILN_REQUIRE_DRIVER("oclgrind");
    QRandomGenerator random(16);
    auto ownBuilder = std::make_unique<Builder>(catalog);
    auto runner = std::make_unique<Runner>(*ownBuilder);
    sandbox.write("k.cl", "kernel void k(global int *o) {\nfor (int i = 0; i < 2000; ++i)\n*o += 1;\n}");
    const debug::DebugRequest asked{.run = {request("oclgrind", {"k.cl"}, "-cl-kernel-arg-info"),
                                            {launchOf("{'global': [1], 'args': {'o': {'count': 1}}}")}}};
    QElapsedTimer clock;
    clock.start();
    const PreparedRun prepared = waitFor(runner->prepare(asked.run));
    ASSERT_TRUE(waitFor(debug::recordGroup(*runner, prepared, asked)).record);
    const int undisturbed = int(clock.elapsed());

    int lost = 0;
    for (int round = 0; round < 6 || (lost == 0 && round < 100); ++round) {
        const auto recording = debug::recordGroup(*runner, prepared, asked);
        const auto search = debug::findCause(*runner, prepared, asked, {"o", 0});
        const auto killer = killAtRandom(random, undisturbed / 2 + 1);
        const debug::DebugResult recorded = waitFor(recording);
        const debug::CauseResult found = waitFor(search);
        EXPECT_EQ(recorded.run.status, recorded.record ? Status::Success : Status::Crashed);
        EXPECT_EQ(found.run.status, found.wasSearched ? Status::Success : Status::Crashed);
        EXPECT_EQ(recorded.record ? recorded.record->stepCount(0) : 4002, 4002);
        EXPECT_EQ(found.cause ? found.cause->text : QString(), found.wasSearched ? "2000" : "");
        lost += int(!recorded.record) + int(!found.wasSearched);
    }
    EXPECT_GT(lost, 0);
    EXPECT_TRUE(waitFor(debug::recordGroup(*runner, prepared, asked)).record);

    runner.reset();
    ownBuilder.reset();
    catalog.localPool().releaseIdleWorkers();
    EXPECT_TRUE(allAreGone());
    EXPECT_TRUE(std::ranges::none_of(seen, isProcessAlive));
}

TEST_F(Workers, IdleOnesEnd)
{
    useOnlyFakeDriver(sandbox);
    catalog.localPool().setIdleTimeout(std::chrono::milliseconds(50));
    EXPECT_EQ(waitFor(catalog.submit(device("fake"), fakeBuildJob(""))).outcome, Reply::Outcome::Done);
    EXPECT_TRUE(allAreGone());
}

TEST_F(Workers, PastTheCapTheIdleOnesThatWereUsedLongestAgoEnd)
{
    useOnlyFakeDriver(sandbox);
    WorkerPool pool("kiln-worker", 1);
    pool.submit({});
    const auto buildIn = [&](int environment) {
        Job job = fakeBuildJob("");
        job.environment << "NUMBER=" + QString::number(environment);
        EXPECT_EQ(waitFor(pool.submit(job)).outcome, Reply::Outcome::Done);
    };
    for (const int environment : {0, 1, 2, 3, 4})
        buildIn(environment);
    const QList<qint64> first = pool.processIds();
    ASSERT_EQ(first.size(), 5);
    for (const int environment : {0, 5, 6})
        buildIn(environment);
    ASSERT_TRUE(eventually([&] { return pool.processIds().size() == 5; }));
    EXPECT_THAT(pool.processIds().first(3), testing::ElementsAre(first[0], first[3], first[4]));
}

TEST_F(Workers, UnloadingTheCompilerReportsEachDriverAndEndsThem)
{
    addFakeDriver(sandbox);
    const QStringList report = waitFor(catalog.unloadCompilers({device("pocl"), device("fake")}));
    EXPECT_THAT(report, testing::ElementsAre("PoCL unloaded its compiler.", Has("CL_INVALID_OPERATION")));
    EXPECT_TRUE(allAreGone());
}

TEST_F(Workers, OneIsReplacedAfterManyJobs)
{
    useOnlyFakeDriver(sandbox);
    const Device fake = device("fake");
    const QList<qint64> first = catalog.localPool().processIds();
    for (int number = 0; number < 510; ++number)
        ASSERT_EQ(waitFor(catalog.submit(fake, fakeBuildJob(""))).outcome, Reply::Outcome::Done);
    EXPECT_TRUE(eventually([&] { return !isProcessAlive(first.value(0)); }));
}

TEST_F(Workers, AQueuedJobIsCancelledWithoutTouchingTheRunningOne)
{
    useOnlyFakeDriver(sandbox);
    WorkerPool pool("kiln-worker", 1);
    pool.submit({});
    std::stop_source stop;
    const QFuture<Reply> running = pool.submit(fakeBuildJob("@hang"));
    const QFuture<Reply> queued = pool.submit(fakeBuildJob(""), stop.get_token());
    const qint64 worker = waitForHangingWorker(sandbox);
    stop.request_stop();
    EXPECT_EQ(waitFor(queued).outcome, Reply::Outcome::Cancelled);
    EXPECT_FALSE(running.isFinished());
    EXPECT_TRUE(isProcessAlive(worker));
}

TEST_F(Workers, AHangingOneDoesNotHoldUpAnother)
{
    useOnlyFakeDriver(sandbox);
    WorkerPool pool("kiln-worker", 2);
    pool.submit({});
    const QFuture<Reply> hanging = pool.submit(fakeBuildJob("@hang"));
    EXPECT_EQ(waitFor(pool.submit(fakeBuildJob(""))).outcome, Reply::Outcome::Done);
    EXPECT_FALSE(hanging.isFinished());
}

TEST_F(Workers, AMissingProgramOrScratchFolderIsNamed)
{
    WorkerPool missing("kiln-no-such-program");
    EXPECT_THAT(waitFor(missing.submit({.kind = JobKind::Language})).explanation(), Has("cannot be started"));
    sandbox.setVariable("TMPDIR", sandbox.path("nowhere"));
    EXPECT_THAT(waitFor(missing.submit({.kind = JobKind::Language})).explanation(), Has("No scratch folder"));
}

} // namespace
} // namespace kiln::test
