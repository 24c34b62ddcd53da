#include "core/worker/drivers.h"
#include "tests/core/layer/layer_fixture.h"
#include "tests/support/cuda_loader.h"

#include <csignal>

namespace kiln::test {
namespace {

using testing::ElementsAre;

/// The two ways in: as a layer, and through the driver's table.
class LayerUnder : public Layer, public testing::WithParamInterface<const char *> {
public:
    void SetUp() override
    {
        if (QString(GetParam()) == "cuda") {
            KILN_REQUIRE_CUDA_LOADER(sandbox);
            // That loader joins the folder and the file's name with nothing between.
            sandbox.setVariable("OCL_ICD_VENDORS", qEnvironmentVariable("OCL_ICD_VENDORS") + '/');
        }
    }
};
INSTANTIATE_TEST_SUITE_P(Loader, LayerUnder, testing::Values("system", "cuda"),
                         [](const auto &info) { return info.param; });

TEST_P(LayerUnder, KeepsEveryKindOfArgument)
{
    recordUnnoticed({"arguments"});
    ASSERT_EQ(launches().size(), 1);
    const QJsonValue launch = launches()[0];
    const QJsonValue in = launch["arguments"];
    const QJsonValue out = launch["beside"]["data"];
    EXPECT_EQ(launch["kernel"], "mix_up");
    EXPECT_EQ(launch["global"], QJsonArray{4});
    EXPECT_EQ(launch["local"], QJsonArray{4});
    EXPECT_EQ(launch["offset"], QJsonArray{0});

    EXPECT_THAT(numbers(in[0]["data"]), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(numbers(out[0]), ElementsAre(103, 106, 109, 112));
    EXPECT_EQ(in[1], in[0]);
    EXPECT_EQ(out[1], out[0]);

    EXPECT_EQ(in[2]["access"], "read");
    EXPECT_NE(in[2]["memory"], in[0]["memory"]);
    EXPECT_EQ(in[2]["data"], in[0]["data"]) << "equal data is stored once";
    EXPECT_TRUE(out[2].isNull());

    EXPECT_EQ(in[3]["origin"], 4096);
    EXPECT_THAT(numbers(in[3]["data"]), ElementsAre(1024, 1025, 1026, 1027));
    EXPECT_THAT(numbers(out[3]), ElementsAre(-1024, -1025, -1026, -1027));
    EXPECT_EQ(in[4]["bytes"], "640000000000003f");
    EXPECT_EQ(in[5]["kind"], "image");
    EXPECT_EQ(in[5]["height"], 2);
    EXPECT_THAT(numbers(in[5]["data"]), ElementsAre(1, 2, 3, 4));
    EXPECT_EQ(in[6]["addressing"], 0x1132);
    EXPECT_EQ(in[7], (QJsonObject{{"kind", "value"}, {"bytes", "0000000000000000"}}));
    EXPECT_EQ(in[8], (QJsonObject{{"kind", "local"}, {"size", 64}}));
}

TEST_P(LayerUnder, KeepsALaunchThatWaitsOnAUserEventInAnOutOfOrderQueue)
{
    request.timesKernels = true;
    for (const char *profiling : {"plain", "profiled"}) {
        recordUnnoticed({"gated", profiling});
        ASSERT_EQ(launches().size(), 1);
        EXPECT_THAT(numbers(launches()[0]["arguments"][0]["data"]), ElementsAre(1, 2, 3, 4));
        EXPECT_THAT(numbers(launches()[0]["beside"]["data"][0]), ElementsAre(11, 12, 13, 14));
    }
}

TEST_P(LayerUnder, CountsExactlyAcrossThreadsContextsAndProcesses)
{
    request.timesKernels = true;
    recordUnnoticed({"spread"});
    EXPECT_EQ(programs().size(), 1);
    EXPECT_EQ(launches().size(), 1);
    EXPECT_EQ(busiest().launches, 2001);
    EXPECT_GE(busiest().timed, 256);
    EXPECT_NEAR(double(busiest().weight), 2001, 100);
    EXPECT_GT(busiest().nanoseconds(), 0);
}

TEST_F(Layer, EntersADriverWhereverItStandsInTheListThatTheLoaderCutsUp)
{
    KILN_REQUIRE_CUDA_LOADER(sandbox);
    sandbox.unregisterDriver("pocl");
    for (const QString list : {"%1:$LAYER", "liba.so:%1:$LAYER", "liba.so:libb.so:%1:$LAYER", "$LAYER:liba.so:%1"}) {
        const QString script =
            "LAYER=$OCL_ICD_FILENAMES; OCL_ICD_FILENAMES=" + list.arg("libpocl.so.2") + " \"$0\" add 1";
        const Ran ran = run({"sh", "-c", script, host});
        EXPECT_EQ(ran.end.exitCode, 0) << qPrintable(ran.out);
        EXPECT_EQ(launches().size(), 1) << qPrintable(list);
    }
}

TEST_F(Layer, KeepsSvmFromThePointerOn)
{
    recordUnnoticed({"svm"});
    ASSERT_EQ(launches().size(), 1);
    EXPECT_EQ(launches()[0]["arguments"][0]["kind"], "svm");
    EXPECT_THAT(numbers(launches()[0]["arguments"][0]["data"]), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(numbers(launches()[0]["beside"]["data"][0]), ElementsAre(11, 12, 13, 14));
}

TEST_F(Layer, GoesOnAfterALaunchThatTheApplicationCancels)
{
    request.count = 2;
    recordUnnoticed({"cancelled"});
    ASSERT_EQ(launches().size(), 1);
    EXPECT_EQ(launches()[0]["number"], 1);
    EXPECT_EQ(busiest().losses, 0);
}

TEST_F(Layer, HidesThatItProfilesAQueue)
{
    request.timesKernels = true;
    recordUnnoticed({"queue"});
    EXPECT_EQ(busiest().timed, 2);
}

TEST_F(Layer, KeepsTheChosenLaunchesAndCountsAll)
{
    request.skip = 2;
    request.count = 2;
    recordUnnoticed({"add", "6"});
    const QList<QJsonValue> kept = launches();
    ASSERT_EQ(kept.size(), 2);
    EXPECT_EQ(kept[0]["number"], 2);
    EXPECT_THAT(numbers(kept[0]["arguments"][0]["data"]), ElementsAre(21, 22, 23, 24));
    EXPECT_EQ(kept[0]["beside"]["data"][0], kept[1]["arguments"][0]["data"]);
    EXPECT_EQ(busiest().timed, 0);

    request.kernels = {"ad", "other"};
    record({"add", "6"});
    EXPECT_EQ(launches().size(), 0);
    EXPECT_EQ(busiest().launches, 6);
}

TEST_F(Layer, WorksOnOclgrindWhichRunsNothingUntilItIsWaitedFor)
{
    KILN_REQUIRE_DRIVER("oclgrind");
    sandbox.registerDriver("oclgrind", installedDrivers().last().library);
    sandbox.unregisterDriver("pocl");
    recordUnnoticed({"arguments"});
    ASSERT_EQ(launches().size(), 1);
    EXPECT_THAT(numbers(launches()[0]["beside"]["data"][0]), ElementsAre(103, 106, 109, 112));
}

TEST_F(Layer, HasTheInputsOfAKernelThatCrashesTheApplication)
{
    EXPECT_EQ(run({host, "crash"}).end.signal, SIGSEGV);
    ASSERT_EQ(launches().size(), 2);
    for (const QJsonValue &launch : launches()) {
        const bool isWild = launch["kernel"] == "wild";
        EXPECT_EQ(numbers(launch["arguments"][0]["data"]).value(0), isWild ? 5 : 1);
        EXPECT_EQ(launch["beside"].isObject(), !isWild);
    }
}

TEST_F(Layer, StaysWithinTheLimitAndWhatTheDiskTakes)
{
    request.count = 2;
    request.limit = 100'000;
    recordUnnoticed({"large"});
    EXPECT_EQ(launches().size(), 1);
    EXPECT_EQ(busiest().losses, spool::OverLimit);

    request.limit = 5 << 19;
    record({"large"});
    EXPECT_EQ(launches().size(), 2) << "the second large input is stored already, but its output would not fit";
    EXPECT_EQ(names(spool::outputsFolder).size(), 2);
    EXPECT_EQ(busiest().losses, spool::OverLimit);

    request.limit = 7 << 19;
    record({"large"});
    EXPECT_EQ(names(spool::outputsFolder).size(), 3) << "equal data counts once";

    recordUnnoticed({"large", "cramped"});
    EXPECT_EQ(launches().size(), 3);
    EXPECT_EQ(names(spool::outputsFolder).size(), 2);
    EXPECT_EQ(busiest().losses, spool::WriteFailed);
}

} // namespace
} // namespace kiln::test
