#include "core/run/oclgrind_report.h"

#include "core/protocol/run_job.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace kiln {
namespace {

class ParagraphReader {
public:
    explicit ParagraphReader(const QString &text)
    {
        for (const QStringView line : QStringTokenizer(text, u'\n')) {
            if (line.startsWith('\t'))
                readIndented(line.trimmed().toString());
            else
                readTitle(line.trimmed().toString());
        }
        readTitle({});
    }

    QList<Finding> findings;
    QStringList otherLines;

private:
    enum class Next { Anything, Reason, Occasion, Instruction, Snippet };

    /// Only what has indented lines below it is a finding, unless Oclgrind gives up.
    void readTitle(const QString &words)
    {
        const Next next = std::exchange(m_next, Next::Anything);
        if (!m_title.isEmpty())
            otherLines << std::exchange(m_title, {});
        if (words.startsWith(oclgrindGivesUp)) {
            m_next = Next::Reason;
        } else if (next == Next::Reason) {
            findings << Finding{.title = words, .isFatal = true};
            m_next = Next::Occasion;
        } else if (next == Next::Occasion && words.startsWith("When ")) {
            findings.last().detail = words;
        } else {
            m_title = words;
        }
    }

    void readIndented(const QString &words)
    {
        static const QRegularExpression address(R"( address 0x[0-9a-f]+)");
        static const QRegularExpression position(R"(^At line (\d+)(?: \(column (\d+)\))? of (.*):$)");
        static const QRegularExpression entity(
            R"(^(?:Entity|First entity|Second entity|Work-item): +(?:Global\((\d+),(\d+),(\d+)\))?)");
        if (!m_title.isEmpty())
            findings << Finding{.title = std::exchange(m_title, {}).remove(address).replace(" at ", " in ")};
        const Next next = std::exchange(m_next, Next::Anything);
        if (findings.isEmpty())
            return;
        QList<Sighting> &sightings = findings.last().sightings;
        if (next == Next::Snippet) {
            sightings.last().snippet = words;
        } else if (next == Next::Instruction) {
            sightings.last().instruction = words;
        } else if (const auto who = entity.match(words); who.hasMatch()) {
            Sighting &sighting = sightings.emplace_back();
            for (int axis = 1; who.hasCaptured(axis); ++axis)
                sighting.item << who.captured(axis).toLongLong();
            m_next = Next::Instruction;
        } else if (const auto at = position.match(words); at.hasMatch()) {
            if (sightings.isEmpty() || !sightings.last().place.file.isEmpty())
                sightings.emplace_back();
            sightings.last().place = {at.captured(3), at.captured(1).toInt(), at.captured(2).toInt()};
            m_next = Next::Snippet;
        } else if (words.startsWith("Only ")) {
            findings.last().detail = words;
        }
    }

    QString m_title;
    Next m_next = Next::Anything;
};

QList<qint64> idOf(const QJsonValue &json)
{
    return json.isArray() ? QList{json[0].toInteger(), json[1].toInteger(), json[2].toInteger()} : QList<qint64>();
}

/// The plugin's ids go before those of the text, which are wrong for a race in a launch with an offset.
void takeCulprits(Finding &finding, const QJsonObject &record)
{
    const QJsonValue items = record["items"];
    finding.group = idOf(record["group"]);
    if (!finding.group.isEmpty())
        finding.firstOfGroup = idOf(items[0]);
    qsizetype next = 0;
    for (Sighting &sighting : finding.sightings) {
        if (!sighting.item.isEmpty() && items[next].isArray())
            sighting.item = idOf(items[next++]);
    }
}

QList<Finding> findingsOfRecords(const QByteArray &records)
{
    QList<Finding> findings;
    for (const QByteArray &line : records.split('\n')) {
        const QJsonObject record = QJsonDocument::fromJson(line).object();
        for (Finding finding : ParagraphReader(record["text"].toString()).findings) {
            finding.count = qBound<qint64>(0, record["count"].toInteger(), qint64(1) << 40); // so that sums fit
            if (const QString name = record["name"].toString(); !name.isEmpty())
                finding.access = {name, record["index"].toInteger(), record["length"].toInteger()};
            finding.isOfArray = record["isArray"].toBool(true);
            takeCulprits(finding, record);
            findings << finding;
        }
    }
    return findings;
}

auto orderOfPlace(const Sighting &sighting)
{
    return std::tuple(sighting.place.file.isEmpty(), sighting.place.file, sighting.place.line, sighting.place.column);
}

auto orderOfSide(const Sighting &side)
{
    return std::tuple(orderOfPlace(side), side.item.value(2), side.item.value(1), side.item.value(0));
}

/// Equal for all work-items, whichever of a race's two came first.
QString identityOf(Finding &finding)
{
    static const QRegularExpression number(R"(-?\d+)");
    static const QRegularExpression withinArray(R"([\[.].*)");
    if (finding.isRace())
        std::ranges::stable_sort(finding.sightings, {}, orderOfSide);
    QString identity = QString(finding.title).remove(number);
    if (finding.access)
        identity += QString(finding.access->name).remove(withinArray);
    for (const Sighting &each : std::as_const(finding.sightings))
        identity += QString("|%1:%2:%3").arg(each.place.line).arg(each.place.column).arg(each.place.file);
    return identity;
}

QList<Finding> distinctOf(QList<Finding> all)
{
    QList<Finding> distinct;
    QHash<QString, qsizetype> known;
    for (Finding &finding : all) {
        const QString identity = identityOf(finding);
        if (const auto found = known.constFind(identity); found != known.constEnd()) {
            distinct[*found].count += finding.count;
        } else {
            known.insert(identity, distinct.size());
            distinct << finding;
        }
    }
    return distinct;
}

/// Oclgrind objects twice to an index that leaves both its array and all valid memory.
void dropSecondObjections(QList<Finding> &findings)
{
    const QList<Finding> all = findings;
    findings.removeIf([&](const Finding &finding) {
        return finding.title.contains("static array size") && std::ranges::any_of(all, [&](const Finding &other) {
                   const Sighting sighting = other.sightings.value(0);
                   return other.title.contains(" of size ") && sighting.place == finding.sightings.value(0).place &&
                          sighting.instruction == finding.sightings.value(0).instruction;
               });
    });
}

} // namespace

OclgrindReport readOclgrindReport(const CapturedText &errors, const CapturedText &records)
{
    const qsizetype whole = errors.cut ? errors.text.lastIndexOf("\n\n") + 1 : errors.text.size();
    const ParagraphReader paragraphs(QString::fromUtf8(errors.text.first(whole)));
    OclgrindReport report{.findings = findingsOfRecords(records.text), .otherLines = paragraphs.otherLines};
    report.otherLines.removeDuplicates();
    report.namesElements = !report.findings.isEmpty();
    report.isCut = report.namesElements ? records.cut : errors.cut;
    // The plugin hears nothing while no kernel runs.
    for (const Finding &finding : paragraphs.findings) {
        if (!report.namesElements || (finding.isFatal && finding.sightings.isEmpty()))
            report.findings << finding;
    }
    report.findings = distinctOf(report.findings);
    dropSecondObjections(report.findings);
    // What an invalid read gives is uninitialised, so the cause comes before that effect.
    std::ranges::stable_sort(report.findings, {}, [](const Finding &finding) {
        return std::pair(finding.title.contains("ninitiali"), orderOfPlace(finding.sightings.value(0)));
    });
    return report;
}

} // namespace kiln
