// Replays tests/data/logs. Whatever their wording, all drivers must lead to the same places and hints.
#include "core/base/files.h"
#include "core/build/foreign_log.h"
#include "core/build/interpret.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

namespace kiln::test {
namespace {

QJsonDocument logData(const QString &name)
{
    return QJsonDocument::fromJson(readFile(sourcePath("tests/data/logs/" + name), limits::logBytes).value());
}

class RecordedLogs : public testing::TestWithParam<const char *> {
public:
    static bool isFrom(const char *driver) { return QByteArray(GetParam()) == driver; }

    static QList<Diagnostic> replay(const QString &name)
    {
        const QJsonValue given = logData("cases/cases.json")[name];
        const QJsonDocument recording = logData(QString("recorded/%1.json").arg(GetParam()));
        const QString folder = sourcePath("tests/data/logs/cases");
        BuildRequest request{
            .project = {.folder = folder, .sources = {absolutePath(given["source"].toString(), folder)}},
            .options = {.options = given["options"].toString()},
            .device = {.name = GetParam(),
                       .languageVersions = {"CL1.2"},
                       .compilerAvailable = true,
                       .linkerAvailable = true},
            .useCache = false};
        for (const QString &header : given["headers"].toObject().keys())
            request.project.headers << EmbeddedHeader{header,
                                                      absolutePath(given["headers"][header].toString(), folder)};

        BuildOutcome outcome;
        if (recording["cases"][name]["status"] == "success")
            outcome.binaryType = BinaryType::Executable;
        for (const QJsonValue stage : recording["cases"][name]["stages"].toArray()) {
            outcome.stages << Stage{.unit = 0,
                                    .succeeded = stage["succeeded"].toBool(),
                                    .errorCode = stage["errorCode"].toInt(),
                                    .log = stage["log"].toString()};
        }
        EXPECT_FALSE(outcome.stages.isEmpty());
        return resultOfOutcome(planBuild(request, BuildCache()), outcome).diagnostics;
    }

    static QStringList placesOf(const QString &name, Severity severity)
    {
        QStringList places;
        for (const Diagnostic &diagnostic : replay(name)) {
            if (diagnostic.severity == severity)
                places << describePlace(diagnostic.place, {sourcePath("tests/data/logs/cases")});
        }
        return places;
    }

    static Diagnostic onlyErrorOf(const QString &name)
    {
        QList<Diagnostic> errors = replay(name);
        errors.removeIf([](const Diagnostic &diagnostic) { return diagnostic.severity != Severity::Error; });
        EXPECT_THAT(errors, testing::SizeIs(1)) << qPrintable(name);
        return errors.value(0);
    }
};
INSTANTIATE_TEST_SUITE_P(Of, RecordedLogs,
                         testing::Values("pocl-3", "pocl-7", "oclgrind", "rusticl", "intel-cpu", "nvidia", "amd",
                                         "intel-gpu"),
                         [](const auto &info) { return QByteArray(info.param).replace('-', '_').toStdString(); });

TEST_P(RecordedLogs, LeadToTheUsersFiles)
{
    QStringList places = placesOf("places", Severity::Error);
    places.removeDuplicates();
    EXPECT_THAT(places, testing::ElementsAre("embedded.h:2:29", "include/on disk.h:3:28", "places.cl:5:22"));
    EXPECT_THAT(placesOf("line-directive", Severity::Error), testing::ElementsAre("line.cl:4:12"));
    EXPECT_THAT(placesOf("note", Severity::Error), testing::ElementsAre("note.cl:4:9"));
    const bool logsNotes = !isFrom("pocl-3") && !isFrom("pocl-7");
    EXPECT_EQ(placesOf("note", Severity::Note), QStringList(logsNotes ? 1 : 0, "note.cl:3:9"));
}

TEST_P(RecordedLogs, HaveEachWarningOnceAndNoNoise)
{
    EXPECT_EQ(placesOf("warning", Severity::Warning), QStringList(isFrom("rusticl") ? 0 : 1, "warning.cl:1:2"));
    EXPECT_EQ(replay("warning").size(), isFrom("rusticl") ? 0 : 1);
    if (isFrom("nvidia"))
        EXPECT_THAT(replay("resources"), testing::IsEmpty());
    else
        EXPECT_THAT(onlyErrorOf("resources").hint, Has("another vendor's option"));
}

TEST_P(RecordedLogs, GetTheirHints)
{
    EXPECT_THAT(onlyErrorOf("macro-value").hint, Has("-DVALUE=loud"));
    EXPECT_EQ(onlyErrorOf("missing-header").missingHeader, "absent.h");
    EXPECT_THAT(onlyErrorOf("unknown-option").message, Has("-cl-fast-relaxed-maths"));
    EXPECT_EQ(onlyErrorOf("unknown-option").hint, "Did you mean -cl-fast-relaxed-math?");
    if (!isFrom("intel-cpu") && !isFrom("amd")) {
        EXPECT_THAT(onlyErrorOf("refused-version").message, Has("-cl-std=CLC++"));
        EXPECT_THAT(onlyErrorOf("refused-version").hint, Has("has no language version CLC++"));
    }
    if (!isFrom("oclgrind")) {
        EXPECT_THAT(onlyErrorOf("unresolved").hint, Has("absent is declared but never defined"));
    }
    if (isFrom("nvidia")) {
        EXPECT_THAT(onlyErrorOf("no-arguments").hint, Has("a kernel with no arguments"));
    }
    if (isFrom("rusticl") || isFrom("intel-gpu")) {
        EXPECT_THAT(onlyErrorOf("double").hint, Has("has no double precision"));
    }
}

TEST(SampleLogs, GiveTheirModelLabelledDiagnostics)
{
    const QJsonArray samples = logData("samples.json").array();
    ASSERT_EQ(samples.size(), 16);
    for (const QJsonValue sample : samples) {
        SCOPED_TRACE(qPrintable(sample["driver"].toString()));
        const ForeignLog log = readForeignLog(sample["log"].toString(), {.sources = {"/project/main.cl"}}, {}, {});
        const QList<Diagnostic> &found = log.diagnostics;
        EXPECT_THAT(log.unread, testing::IsEmpty());
        ASSERT_THAT(found, testing::SizeIs(sample["expected"].toArray().size()));
        for (qsizetype index = 0; index < found.size(); ++index) {
            const QJsonValue expected = sample["expected"][index];
            const Place &place = found[index].place;
            EXPECT_EQ(keyOf(found[index].severity), expected["severity"].toString());
            EXPECT_EQ((Place{fileNameOf(place.file), place.line, place.column}),
                      (Place{expected["file"] == "" ? "main.cl" : expected["file"].toString(), expected["line"].toInt(),
                             expected["column"].toInt()}));
            EXPECT_THAT(found[index].message, Has(expected["message_contains"].toString()));
        }
    }
}

} // namespace
} // namespace kiln::test
