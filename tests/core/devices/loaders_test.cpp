#include "core/base/files.h"
#include "tests/support/build_fixture.h"
#include "tests/support/cuda_loader.h"
#include "tests/support/fake_driver.h"
#include "tests/support/program.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln::test {
namespace {

class IcdLoader : public testing::TestWithParam<const char *> {
public:
    void SetUp() override
    {
        sandbox.setVariable("LD_LIBRARY_PATH", "");
        if (isCuda) {
            KILN_REQUIRE_CUDA_LOADER(sandbox);
        }
    }

    const bool isCuda = QString(GetParam()) == "cuda";
    Sandbox sandbox;
};
INSTANTIATE_TEST_SUITE_P(Of, IcdLoader, testing::Values("system", "cuda"), [](const auto &info) { return info.param; });

TEST_P(IcdLoader, ListsEachDriverOnceAndExplainsABrokenOne)
{
    sandbox.registerDriver("gone", "libkiln-no-such-driver.so");
    sandbox.setVariable("OCL_ICD_FILENAMES", builtProgram("libkiln-fake-icd.so"));
    DeviceCatalog catalog;
    waitFor(catalog.refresh());

    // The loader that counts is the one in the workers, and so is the file behind the name libpocl.so.2.
    QString mapped;
    for (const qint64 worker : catalog.localPool().processIds()) {
        const QString maps = readFile(QString("/proc/%1/maps").arg(worker), limits::mebibyte).value_or("");
        EXPECT_THAT(maps, Has("/libOpenCL.so.1"));
        EXPECT_EQ(maps.contains("/cuda-loader/"), isCuda);
        mapped += maps;
    }
    const QString pocl = QRegularExpression(R"(/\S+/libpocl\.so\S*)").match(mapped).captured();
    ASSERT_NE(pocl, "");
    sandbox.registerDriver("pocl-again", pocl);
    waitFor(catalog.refresh());

    QStringList ids;
    for (const Device &device : catalog.devices())
        ids << device.id();
    EXPECT_EQ(ids.removeAll("oclgrind:0"), isDriverInstalled("oclgrind") ? 1 : 0);
    EXPECT_THAT(ids, testing::ElementsAre("kiln-fake-icd:0", "pocl:0"));
    ASSERT_EQ(catalog.problems().size(), 1);
    EXPECT_THAT(catalog.problems()[0].message, Has("libkiln-no-such-driver.so"));
}

TEST_P(IcdLoader, RunsAKernel)
{
    sandbox.write("k.cl", "kernel void k(global int *o) { *o = 42; }");
    sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["k.cl"],
        "launches": [{"name": "a", "global": [1], "args": {"o": {"count": 1, "expect": [42]}}}]})");
    // The dynamic linker names each library that it starts, in a file for each process.
    sandbox.setVariable("LD_DEBUG", "libs");
    sandbox.setVariable("LD_DEBUG_OUTPUT", sandbox.path("loaded"));
    const Finished run = runCli({"run", "p.kiln.json", "--device", "all", "--json"}, sandbox.path());
    EXPECT_EQ(run.exitCode, 0) << qPrintable(run.out + run.err);
    EXPECT_EQ(run.json()["runs"].toArray().size(), isDriverInstalled("oclgrind") ? 2 : 1);

    QStringList loaders;
    for (const QString &log : QDir(sandbox.path()).entryList({"loaded.*"}))
        loaders << QString(sandbox.read(log)).split('\n').filter(QRegularExpression("calling init: .*/libOpenCL.so"));
    EXPECT_THAT(loaders, testing::Not(testing::IsEmpty()));
    EXPECT_EQ(loaders.filter("/cuda-loader/").size(), isCuda ? loaders.size() : 0);
}

TEST(RegisteredDrivers, AreThoseOfTheSystemAndOfTheCondaEnvironment)
{
    Sandbox sandbox;
    const auto libraries = [] {
        QStringList found;
        for (const Driver &driver : installedDrivers())
            found << driver.library;
        return found;
    };
    sandbox.setVariable("KILN_OCLGRIND", "");
    sandbox.setVariable("OCL_ICD_VENDORS", "/etc/OpenCL/vendors");
    const QStringList system = libraries();

    sandbox.write("env/etc/OpenCL/vendors/own.icd", "libown.so\n");
    sandbox.write("env/etc/OpenCL/vendors/cuda.icd", "/env/lib/libOpenCL.so\n");
    sandbox.setVariable("CONDA_PREFIX", sandbox.path("env"));
    EXPECT_EQ(libraries(), system) << "a chosen folder is the only one";
    sandbox.setVariable("OCL_ICD_VENDORS", "");
    sandbox.setVariable("OPENCL_VENDOR_PATH", "");
    EXPECT_EQ(libraries(), system + QStringList("libown.so"));
    sandbox.setVariable("OPENCL_VENDOR_PATH", folderOf(sandbox.write("moved/a.icd", "liba.so")));
    EXPECT_EQ(libraries(), QStringList("liba.so"));
}

TEST(Layers, EachOfThemCountsInTheCacheKey)
{
    Sandbox sandbox;
    useOnlyFakeDriver(sandbox);
    sandbox.write("k.cl", "// @env");
    const auto buildWith = [&](const QString &layers) {
        sandbox.setVariable("OPENCL_LAYERS", layers);
        return runCli({"build", "k.cl", "--json"}, sandbox.path()).json()["builds"][0];
    };
    EXPECT_EQ(buildWith("liba.so:libb.so")["fromCache"], false);
    EXPECT_EQ(buildWith("liba.so:libb.so")["fromCache"], true);
    EXPECT_EQ(buildWith("liba.so:libc2.so")["fromCache"], false);
    EXPECT_THAT(QJsonDocument(buildWith("lib/a.so").toObject()).toJson(), Has(sandbox.path("lib/a.so").toUtf8()))
        << "a worker has another current folder";
}

} // namespace
} // namespace kiln::test
