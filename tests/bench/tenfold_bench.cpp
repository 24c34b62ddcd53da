#include "tests/bench/harness/benchmark.h"
#include "tests/bench/sample_folder.h"
#include "tests/bench/sample_source.h"
#include "tests/support/fake_driver.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kiln::bench {
namespace {

/// Time and peak memory of kiln-cli, for an input and one ten times its size.
void reportTenfold(const QString &what, const QStringList &arguments, const QString &small, const QString &large)
{
    const auto msOf = [&](const QString &input) {
        return [=] { return processMs(test::builtProgram("kiln-cli"), arguments + QStringList(input)); };
    };
    const auto mebibytesOf = [&](const QString &input) { return peakMebibytes(arguments + QStringList(input)); };
    constexpr Target aboutTenfold = atMost(12);
    const auto [largeMs, smallMs] = alternate(7, msOf(large), msOf(small));
    report({what, largeMs}, {"a tenth of that", smallMs}, aboutTenfold);
    report({what + ", peak memory", mebibytesOf(large), "MiB"}, {"a tenth of that", mebibytesOf(small), "MiB"},
           aboutTenfold);
}

const Benchmark sourceScaling("tenfold/source", [] {
    test::Sandbox sandbox;
    test::useOnlyFakeDriver(sandbox); // so that all of the cost is Kiln's
    const QByteArray tenth = "#define HAS_DIRECTIVES\n" + sampleSource(70'000);
    reportTenfold("kiln-cli build of 700,000 lines, with no compiler", {"build", "--no-cache"},
                  sandbox.write("small.cl", tenth), sandbox.write("large.cl", tenth.repeated(10)));
});

const Benchmark folderScaling("tenfold/folder", [] {
    test::Sandbox sandbox;
    test::useOnlyFakeDriver(sandbox);
    reportTenfold("kiln-cli build of a folder of 1,300 files, with no compiler", {"build", "--no-cache"},
                  writeSampleFolder(sandbox, 130), writeSampleFolder(sandbox, 1300));
});

const Benchmark logScaling("tenfold/log", [] {
    const test::Sandbox sandbox;
    const auto logOf = [&](int diagnostics) {
        QByteArray log;
        for (int line = 1; line <= diagnostics; ++line)
            log += "<kernel>:" + QByteArray::number(line) +
                   ":5: error: use of undeclared identifier 'x'\n    x = 1;\n    ^\n";
        return sandbox.write(QString("%1.log").arg(diagnostics), log);
    };
    reportTenfold("kiln-cli parse-log of 100,000 diagnostics",
                  {"parse-log", "--json", "--source", sandbox.write("k.cl", "")}, logOf(10'000), logOf(100'000));
});

const Benchmark cellScaling("tenfold/cells", [] {
    const test::Sandbox sandbox;
    sandbox.write("k.cl", "kernel void k(global int *out) { out[get_global_id(0)] = 1; }");
    const auto projectOf = [&](int cells) {
        QJsonArray sets;
        for (int cell = 0; cell < cells; ++cell)
            sets << QJsonObject{{"name", QString::number(cell)}, {"options", QString("-DUNUSED=%1").arg(cell)}};
        QJsonObject project = QJsonDocument::fromJson(R"({"format": 1, "sources": ["k.cl"], "launches": [
            {"global": [16], "args": {"out": {"count": 16}}}]})")
                                  .object();
        project["optionSets"] = sets;
        return sandbox.write(QString("%1.kiln.json").arg(cells), QJsonDocument(project).toJson());
    };
    reportTenfold("kiln-cli compare of 200 cells, built and run on Oclgrind",
                  {"compare", "--no-cache", "--device", "oclgrind"}, projectOf(20), projectOf(200));
});

const Benchmark bufferScaling("tenfold/buffer", [] {
    const test::Sandbox sandbox;
    sandbox.write("k.cl", "kernel void k(global float *data) { data[0] = 1; }");
    const auto projectOf = [&](int mebibytes) {
        const QString text = R"({"format": 1, "sources": ["k.cl"], "launches": [
            {"global": [1], "repeat": 1, "args": {"data": {"count": "%1 * 262144", "fill": "random"}}}]})";
        return sandbox.write(QString("%1.kiln.json").arg(mebibytes), text.arg(mebibytes).toUtf8());
    };
    reportTenfold("kiln-cli run that fills, returns and saves 320 MiB",
                  {"run", "--device", "pocl", "--save", "data=" + sandbox.path("out.npy")}, projectOf(32),
                  projectOf(320));
});

} // namespace
} // namespace kiln::bench
