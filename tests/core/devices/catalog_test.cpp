#include "core/devices/properties.h"
#include "core/devices/selection.h"
#include "tests/support/build_fixture.h"
#include "tests/support/fake_driver.h"

namespace kiln::test {
namespace {

using testing::ElementsAre;

QStringList idsOfDevices(const Expected<QList<Device>> &devices)
{
    QStringList ids;
    for (const Device &device : devices.value_or(QList<Device>()))
        ids << device.id();
    return ids;
}

class Catalog : public BuildFixture {};

TEST_F(Catalog, DescribesRealDevices)
{
    KILN_REQUIRE_DRIVER("oclgrind");
    const Device pocl = device("pocl");
    EXPECT_EQ(pocl.type, DeviceType::Cpu);
    EXPECT_TRUE(pocl.compilerAvailable && pocl.linkerAvailable && (pocl.singleConfig & InfinityAndNan));
    EXPECT_THAT(pocl.languageVersions, testing::Contains("CL1.2"));
    EXPECT_THAT(pocl.extensions, testing::Contains("cl_khr_fp64"));
    EXPECT_GT(pocl.maxWorkGroupSize, 0);
    EXPECT_EQ(device("oclgrind").type, DeviceType::Simulator) << "though it claims to be a GPU too";
}

TEST_F(Catalog, EachBrokenDriverIsOneExplainedRow)
{
    addFakeDriver(sandbox, "crash");
    sandbox.setVariable("KILN_OCLGRIND", "");
    sandbox.registerDriver("gone", "libkiln-no-such-driver.so");
    sandbox.registerDriver("empty", "");
    waitFor(catalog.refresh());
    EXPECT_THAT(idsOfDevices(catalog.devices()), ElementsAre("pocl:0"));
    const QList<DriverProblem> problems = catalog.problems();
    ASSERT_EQ(problems.size(), 3);
    EXPECT_THAT(problems[0].message, Has("names no library"));
    EXPECT_THAT(problems[1].message, Has("the fake driver's last words"));
    EXPECT_THAT(problems[2].message, Has("libkiln-no-such-driver.so"));
}

TEST_F(Catalog, APlatformWithNoDevicesIsExplained)
{
    useOnlyFakeDriver(sandbox, "no-devices");
    waitFor(catalog.refresh());
    EXPECT_THAT(catalog.problems().value(0).message, Has("The platform Fake has no devices"));
    EXPECT_THAT(selectDevices(catalog.devices(), {}), FailsWith("pocl-opencl-icd"));
}

TEST_F(Catalog, OthersArriveWhileOneHangs)
{
    addFakeDriver(sandbox, "hang");
    std::stop_source stop;
    const QFuture<void> refreshed = catalog.refresh(stop.get_token());
    EXPECT_TRUE(eventually([&] { return idsOfDevices(catalog.devices()).contains("pocl:0"); }));
    EXPECT_TRUE(catalog.isRefreshing());
    stop.request_stop();
    waitFor(refreshed);
    EXPECT_EQ(catalog.problems().value(0).driver, "fake");
}

TEST_F(Catalog, ARecentListingSparesDriversButNeverHidesADevice)
{
    addFakeDriver(sandbox);
    sandbox.setVariable("KILN_OCLGRIND", "");
    const auto listedFor = [](const QStringList &selectors) {
        DeviceCatalog fresh;
        waitFor(fresh.refreshFor(selectors));
        return idsOfDevices(fresh.devices());
    };
    EXPECT_THAT(listedFor({}), ElementsAre("fake:0", "pocl:0"));
    EXPECT_THAT(listedFor({}), ElementsAre("fake:0"));
    EXPECT_THAT(listedFor({"portable"}), ElementsAre("pocl:0"));
    EXPECT_THAT(listedFor({"unheard of"}), ElementsAre("fake:0", "pocl:0"));
    sandbox.setVariable("FAKE_ICD", "no-devices");
    EXPECT_THAT(listedFor({}), ElementsAre("pocl:0"));
    sandbox.setVariable("FAKE_ICD", "");
    EXPECT_THAT(listedFor({}), ElementsAre("fake:0", "pocl:0"));
}

TEST(Selection, FollowsIdsNamesAndTheDefaultOrder)
{
    const Device simulator{.driver = "oclgrind", .platform = "Oclgrind", .type = DeviceType::Simulator};
    const Device cpu{.driver = "pocl", .name = "EPYC", .platform = "Portable", .type = DeviceType::Cpu};
    const Device gpu{.remote = "box", .driver = "nvidia", .name = "H100", .type = DeviceType::Gpu};
    const QList<Device> all{simulator, cpu, gpu};
    EXPECT_THAT(idsOfDevices(selectDevices(all, {})), ElementsAre("box/nvidia:0"));
    EXPECT_THAT(idsOfDevices(selectDevices({simulator, cpu}, {})), ElementsAre("pocl:0"));
    EXPECT_THAT(idsOfDevices(selectDevices(all, {"h1", "PORT", "pocl:0", "ALL"})),
                ElementsAre("box/nvidia:0", "pocl:0", "oclgrind:0"));
    EXPECT_THAT(selectDevices(all, {"radeon"}), FailsWith("pocl:0 (EPYC)"));
}

TEST(DeviceMacros, BecomeNumbersOrNameTheKnownOnes)
{
    const Device device{.extensions = {"cl_khr_fp64"}, .maxWorkGroupSize = 256, .globalMemSize = qint64(80) << 30};
    EXPECT_EQ(expandDeviceMacros("-DA=${device.maxWorkGroupSize} -DB=${device.fp64}${device.fp16} "
                                 "-DC=${device.globalMemSize} -DD=${other}",
                                 device),
              "-DA=256 -DB=10 -DC=85899345920 -DD=${other}");
    EXPECT_THAT(expandDeviceMacros("-DA=${device.speed}", device), FailsWith("${device.localMemSize}"));
}

} // namespace
} // namespace kiln::test
