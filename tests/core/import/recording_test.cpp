#include "core/base/system.h"
#include "core/project/project_file.h"
#include "core/record/application_files.h"
#include "core/record/recording.h"
#include "core/record/spool_folder.h"
#include "tests/support/build_fixture.h"
#include "tests/support/random_text.h"

#include <QTimer>

#include <csignal>

namespace kiln::test {
namespace {

/// Spools that no application would leave on demand, written by hand.
class HandMadeSpool : public BuildFixture {
public:
    void put(const QString &name, QByteArray text) const { sandbox.write(folder + name, text.replace('\'', '"')); }

    void putProgram(const QByteArray &source, const Device &on)
    {
        m_device = ("{'name': '" + on.name + "', 'platform': '" + on.platform + "'}").toUtf8();
        put("data/source", source);
        put("programs/p.json", "{'key': 'key', 'step': 'build', 'form': 'source', 'parts': ['source'], 'folder': '" +
                                   sandbox.path().toUtf8() + "', 'devices': [" + m_device + "]}");
        put("outcomes/p.json", "{'status': 0}");
    }

    void putLaunch(const QByteArray &number, const QByteArray &arguments, const QByteArray &outputs) const
    {
        put("launches/" + number + ".json", "{'program': 'p', 'kernel': 'k', 'global': [1], 'number': " + number +
                                                ", 'device': " + m_device + ", 'arguments': [" + arguments + "]}");
        put("outputs/" + number + ".json", outputs);
    }

    static QByteArray buffer(const QByteArray &data, int memory = 1, int origin = 0)
    {
        return "{'kind': 'buffer', 'size': 8, 'data': '" + data + "', 'memory': " + QByteArray::number(memory) +
               ", 'origin': " + QByteArray::number(origin) + '}';
    }

    QString convert()
    {
        EXPECT_TRUE(waitFor(recording.resume(sandbox.path(folder))));
        waitFor(recording.finish());
        const RecordingResult result = recording.result();
        launches = loadProject(result.projects.value(0).path).value_or(Project()).launches;
        return (result.notes + result.projects.value(0).notes).join('\n');
    }

    const QString folder = "out/.kiln-spool-test/";
    Recording recording{builder, {.conversion = {.output = sandbox.path("out")}}};
    QList<Launch> launches;

private:
    QByteArray m_device;
};

TEST_F(HandMadeSpool, WorkersThatAreKilledDuringTheConversionCostNothing)
{
    putProgram("kernel void k(global char *a, global char *b) { a[0] = 65; b[0] = 66; }", device("pocl"));
    put("data/before", "12345678");
    put("data/after", "A2345678");
    putLaunch("0", buffer("before") + ',' + buffer("before", 2), "{'data': ['after', 'after']}");
    int kills = 0;
    const auto killWorkers = [&] {
        for (const qint64 worker : catalog.localPool().processIds()) {
            system::killGroup(worker);
            ++kills;
        }
    };
    // Once as the build begins, and once as the replays do. The pool learns of it only when the job is under way.
    QObject::connect(&recording, &Recording::progressed, &recording, [&] {
        for (const qint64 worker : catalog.localPool().processIds())
            ::kill(pid_t(worker), SIGSTOP);
        QTimer::singleShot(300, &recording, killWorkers);
    });
    const QString notes = convert();
    EXPECT_GE(kills, 2);
    ASSERT_EQ(launches.size(), 1) << qPrintable(notes);
    EXPECT_TRUE(launches[0].arguments["a"].expect.isGiven());
    EXPECT_FALSE(launches[0].arguments["b"].expect.isGiven());
    EXPECT_THAT(notes, Has("b differs between the application and its replays, in 1 of 8"));
    EXPECT_EQ(SpoolFolder::abandonedIn(sandbox.path("out")), QStringList());
}

TEST_F(HandMadeSpool, WhatIsCutShortOrCannotBeCarriedOverIsNamed)
{
    device("pocl");
    putProgram("kernel void k(global char *a, global char *b, read_only image2d_t image) {}", {.name = "Elsewhere"});
    put("data/bytes", "12345678");
    const QByteArray image =
        ", {'kind': 'image', 'data': 'bytes', 'memory': 9, 'width': 2, 'height': 1, 'channel': 4306, 'order': ";
    putLaunch("0", buffer("bytes") + ',' + buffer("bytes", 1, 4) + image + "4277}",
              "{'data': ['bytes', 'bytes', null]}");
    putLaunch("1", buffer("absent") + ", {'kind': 'unknown'}" + image + "4289}", "{'data': ['by");
    put("launches/2.json", "{'program': 'p', 'ker");
    put("launches/.unfinished", "");

    const QString notes = convert();
    for (const char *said : {"Damaged files of the recording were passed over: 2.", "'k': a and b overlap",
                             "ran on Elsewhere", "'k-2': a is not carried over", "missing from the recording",
                             "did not see being made", "channel order 0x10C1", "'k-2': Its outputs were not recorded"})
        EXPECT_THAT(notes, Has(said));
    ASSERT_EQ(launches.size(), 2);
    EXPECT_TRUE(launches[0].arguments["a"].expect.isGiven());
    EXPECT_EQ(launches[0].arguments["image"].channel, "unorm_int8");
}

TEST_F(HandMadeSpool, AFolderThatTakesNoDataKeepsTheSpool)
{
    putProgram("kernel void k(global char *a) {}", device("pocl"));
    put("data/bytes", QByteArray("12345678").repeated(99));
    putLaunch("0", buffer("bytes"), "{'data': ['bytes']}");
    sandbox.write("out/data", "a file in the way");
    EXPECT_THAT(convert(), Has("cannot be written"));
    EXPECT_TRUE(QFile::exists(sandbox.path("out/k/k.kiln.json")));
    EXPECT_EQ(SpoolFolder::abandonedIn(sandbox.path("out")).size(), 1);
}

TEST_F(HandMadeSpool, NoNameInAFileLeadsOutOfTheSpoolOrTheProject)
{
    const QStringList pieces{"..", "/", ".", "a", "source", "\\\\", " ", "\\u0000", "\\n"};
    put("data/source", "kernel void k() {}");
    sandbox.write(folder + "a", "secret");
    QRandomGenerator random(17);
    ApplicationFiles files;
    int drafts = 0;
    for (int round = 0; round < 200; ++round) {
        const auto name = [&] { return randomText(random, pieces, 3).toUtf8(); };
        const QByteArray data = random.bounded(2) ? name() : "source";
        put("programs/p.json", "{'key': 'key', 'step': 'compile', 'form': 'source', 'parts': ['source'], 'folder': '" +
                                   sandbox.path().toUtf8() + "', 'inputs': ['p'], 'embedded': [{'name': '" + name() +
                                   "', 'data': '" + data + "'}]}");
        const Expected<ProgramDraft> draft = draftOfProgram(refreshed({sandbox.path(folder)}), "p", files);
        drafts += draft ? 1 : 0;
        const OutputFiles written = draft ? draft->files : OutputFiles();
        for (const auto &[path, bytes] : written.asKeyValueRange()) {
            EXPECT_TRUE(QDir::cleanPath("/project/" + path).startsWith("/project/")) << qPrintable(path);
            EXPECT_EQ(bytes, "kernel void k() {}");
        }
    }
    EXPECT_GT(drafts, 50);
}

TEST(RecordedSignatures, DifferOnlyWhereTheHostWouldNotice)
{
    const Signatures recorded{{"k", {"global float*", "int", ""}}};
    EXPECT_EQ(signatureChanges(recorded, {{"k", {"constant float*", "int", "long"}}, {"added", {}}}), QStringList());
    EXPECT_EQ(signatureChanges(recorded, {{"k", {"local float*", "uint", ""}}}).size(), 2);
    EXPECT_THAT(signatureChanges(recorded, {{"k", {"int"}}}).value(0),
                Has("gives 3 arguments to k, which now takes 1"));
    EXPECT_THAT(signatureChanges(recorded, {}).value(0), Has("k is gone"));
}

} // namespace
} // namespace kiln::test
