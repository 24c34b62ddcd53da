#include "tests/core/layer/layer_fixture.h"
#include "tests/support/spirv_driver.h"

namespace kiln::test {
namespace {

const QByteArray multiplyingSource = "kernel void add(global int *data, int step) { data[get_global_id(0)] *= BY; }";

TEST_F(Layer, KeepsAFailedBuildAndCountsFailedCalls)
{
    const QString out = record({"mistakes"});
    EXPECT_THAT(out, Has("called back\nbuild -11\n"));
    ASSERT_EQ(programs().size(), 2);
    const QJsonValue broken = programs()[0];
    EXPECT_EQ(broken["options"], "-DA=\"b\"");
    EXPECT_EQ(broken["executable"], QFileInfo(host).canonicalFilePath());
    EXPECT_EQ(broken["beside"]["status"], -11);
    EXPECT_THAT(data(broken["beside"]["logs"][0]), Has("missing"));

    QStringList failures;
    for (const auto &[counts, json] : counted<spool::FailureCounts>(spool::failuresFolder)) {
        failures << QString("%1 %2 %3 x%4")
                        .arg(json["call"].toString(), json["kernel"].toString())
                        .arg(json["status"].toInt())
                        .arg(counts.calls);
    }
    EXPECT_THAT(failures, testing::UnorderedElementsAre("clBuildProgram  -11 x1", "clSetKernelArg add -51 x3",
                                                        "clEnqueueNDRangeKernel add -54 x1", "clCreateBuffer  -61 x1"));
    ASSERT_EQ(launches().size(), 1) << "a launch that is refused is neither kept nor counted";
    EXPECT_EQ(numbers(launches()[0]["arguments"][0]["data"]).value(0), 1);
    EXPECT_EQ(busiest().launches, 1);

    replace(broken, "0.source", multiplyingSource);
    replace(broken, "0.options", "-DBY=3");
    EXPECT_THAT(record({"mistakes"}), Has("called back\nbuild 0\nnumbers 3 6 9 12\n")) << "an edit mends it";
}

TEST_F(Layer, KeepsUnitsAndHeadersAndReplacesAUnitOrTheWholeLink)
{
    const QString own = record({"link"});
    EXPECT_EQ(own, "is its own 1\nnumbers 21 22 23 24\n");
    const QList<QJsonValue> steps = programs();
    ASSERT_EQ(steps.size(), 3);
    EXPECT_EQ(steps[0]["embedded"][0]["name"], "twice.h");
    EXPECT_EQ(data(steps[0]["embedded"][0]["data"]), "int twice(int x);\n");
    EXPECT_TRUE(steps[1]["headers"][0]["path"].toString().endsWith("/inner.h"));
    EXPECT_EQ(data(steps[1]["headers"][0]["data"]), "#define FACTOR 2\n");
    EXPECT_EQ(steps[2]["inputs"].toArray().size(), 2);
    EXPECT_EQ(launches().value(0)["kernel"], "add");

    replace(steps[1], "0.source", "int twice(int x) { return 3 * x; }");
    EXPECT_EQ(record({"link"}), "is its own 1\nnumbers 31 32 33 34\n");

    replace(steps[2], "0.source", multiplyingSource);
    replace(steps[2], "0.options", "-DBY=2");
    replace(steps[2], "link.options", "");
    EXPECT_EQ(record({"link"}), "is its own 1\nnumbers 2 4 6 8\n");

    replace(steps[2], "0.source", multiplyingSource);
    EXPECT_THAT(record({"link"}), Has(own)) << "an edit that does not build leaves the application its own";
    EXPECT_THAT(data(programs().value(2)["beside"]["replacement"]["logs"][0]), Has("BY"));
}

TEST_F(Layer, FollowsABinaryToItsSourceAndKeepsEditsOutOfTheApplicationsCache)
{
    record({"cache"});
    ASSERT_EQ(programs().size(), 1);
    const QJsonValue program = programs()[0];
    EXPECT_EQ(program["form"], "source");
    EXPECT_EQ(program["key"], "750bea76457e1f70") << "projects keep it";

    ASSERT_TRUE(QFile::remove(sandbox.path("cache.bin")));
    replace(program, "0.source", multiplyingSource);
    replace(program, "0.options", "-DBY=2");
    EXPECT_EQ(record({"cache"}), "numbers 2 4 6 8\n");

    EXPECT_EQ(record({"cache"}), "numbers 11 12 13 14\n");
    ASSERT_EQ(programs().size(), 1);
    EXPECT_EQ(programs()[0]["form"], "binary");
    EXPECT_EQ(launches().size(), 1);
}

TEST_F(Layer, KeepsAndReplacesSpirV)
{
    KILN_REQUIRE_SPIRV_DRIVER(sandbox);
    sandbox.unregisterDriver("pocl");
    sandbox.write("k.cl", multiplyingSource);
    for (const QString by : {"2", "3"}) {
        const Finished built = runCli(
            {"build", "k.cl", "--target", "spirv", "--options=-DBY=" + by, "--output", by + ".spv"}, sandbox.path());
        if (built.exitCode != 0 && !qEnvironmentVariableIsSet("CI") && built.err.contains("llvm-spirv"))
            GTEST_SKIP() << qPrintable(built.err);
        ASSERT_EQ(built.exitCode, 0) << qPrintable(built.out + built.err);
    }
    EXPECT_EQ(record({"il", "2.spv"}), "numbers 2 4 6 8\n");
    ASSERT_EQ(programs().size(), 1);
    EXPECT_EQ(data(programs()[0]["parts"][0]), sandbox.read("2.spv"));

    replace(programs()[0], "0.il", sandbox.read("3.spv"));
    EXPECT_EQ(record({"il", "2.spv"}), "numbers 3 6 9 12\n");
}

TEST_F(Layer, AMacroThatNamesAFolderOfHeadersStaysInTheProject)
{
    sandbox.write("lib/amount.h", "#define STEP 10\n");
    sandbox.write("k.cl", "#include QUOTED(FOLDER/amount.h)\n"
                          "kernel void add(global int *data, int step) { data[get_global_id(0)] += STEP; }\n");
    const QString options = "-D TEXT(x)=#x -D QUOTED(x)=TEXT(x) -D FOLDER=" + sandbox.path("lib");
    const Finished recorded = runCli({"record", "--output", "out", "--", host, "file", options}, sandbox.path());
    ASSERT_THAT(recorded.out, Has("numbers 11 12 13 14")) << qPrintable(recorded.err);
    QDir(sandbox.path("lib")).removeRecursively();
    const Finished replayed = runCli({"run", "out/k/k.kiln.json", "--launch", "add"}, sandbox.path());
    EXPECT_EQ(replayed.exitCode, 0) << qPrintable(recorded.out + replayed.out + replayed.err);
}

TEST_F(Layer, WritesValidJsonWhateverBytesTheOptionsHave)
{
    run({"sh", "-c", R"sh("$0" options "$(printf '\055DA=中\377\355\240\200\\\t\055DB=\344\270')")sh", host});
    ASSERT_EQ(programs().size(), 1);
    EXPECT_EQ(programs()[0]["options"], "-DA=中\ufffd\ufffd\ufffd\ufffd\\\t-DB=\ufffd\ufffd");
}

TEST_F(Layer, ShowsOnlyItsEntryPointsAndNeedsNoLibraryOfKilns)
{
    const QString library = builtProgram("libkiln-layer.so");
    EXPECT_EQ(runProgram("nm", {"-D", "--defined-only", "--just-symbols", library}, sandbox.path()).out,
              "clGetExtensionFunctionAddress\nclGetLayerInfo\nclInitLayer\n");
    const QString dynamic = runProgram("objdump", {"-p", library}, sandbox.path()).out;
    EXPECT_THAT(dynamic, Has("libc.so"));
    for (const char *unwanted : {"PATH", "libstdc++", "libQt", "libOpenCL"})
        EXPECT_THAT(dynamic, testing::Not(Has(unwanted)));
}

} // namespace
} // namespace kiln::test
