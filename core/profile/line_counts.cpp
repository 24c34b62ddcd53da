#include "core/profile/line_counts.h"

#include "core/run/observed_places.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace kiln {
namespace {

AccessCounts accessCountsOf(const QJsonValue &json)
{
    return {.name = json["name"].toString(),
            .isLocal = json["isLocal"].toBool(),
            .isWrite = json["isWrite"].toBool(),
            .bytes = json["bytes"].toDouble(),
            .askedBytes = json["askedBytes"].toDouble(),
            .sectorBytes = json["sectorBytes"].toDouble(),
            .ways = json["ways"].toInteger(),
            .taken = json["taken"].toDouble(),
            .needed = json["needed"].toDouble(),
            .worstTaken = json["worstTaken"].toInteger(),
            .size = json["size"].toInteger(),
            .stride = json["stride"].toInteger(-1),
            .structSize = json["structSize"].toInteger()};
}

QByteArrayList linesOfFile(const QString &path, const BuildJob &job)
{
    for (const Unit &unit : job.units) {
        for (const SourceFile &file : unit.headers + QList{unit.source}) {
            if (file.path == path)
                return QByteArray(file.text).replace("\r\n", "\n").replace('\r', '\n').split('\n');
        }
    }
    return {};
}

/// The compiler puts the jumps and returns that the source only implies at its braces.
bool holdsNoStatement(const QString &source)
{
    static const QRegularExpression braces(R"(^(?:[{}\s]|else\b|do\b)*+(?://.*|/\*.*\*/)?$)");
    return source.contains(braces);
}

} // namespace

SampleCounts readCounts(const QByteArray &answer, const BuildJob &job)
{
    const QJsonObject json = QJsonDocument::fromJson(answer).object();
    ObservedPlaces places(job);
    const auto placeOf = [&](const QJsonValue &each) {
        return places.resolve({each["file"].toString(), each["line"].toInt()});
    };
    SampleCounts sample{.groups = json["groups"].toInteger(),
                        .items = json["items"].toInteger(),
                        .hasManyFaults = json["hasManyFaults"].toBool(),
                        .hasGlobalAtomics = json["hasGlobalAtomics"].toBool()};
    if (json.contains("cutAt"))
        sample.cutAt = placeOf(json["cutAt"]);

    QMap<std::pair<QString, int>, LineCounts> lines;
    for (const QJsonValue each : json["lines"].toArray()) {
        const Place place = placeOf(each);
        if (place.file.isEmpty())
            continue;
        LineCounts &line = lines[{place.file, place.line}];
        line.place = place;
        line.executions += each["executions"].toDouble();
        line.active += each["active"].toDouble();
        line.present += each["present"].toDouble();
        line.stranded += each["stranded"].toDouble();
        for (const QJsonValue access : each["accesses"].toArray())
            line.accesses << accessCountsOf(access);
    }

    QString file;
    QByteArrayList texts;
    for (LineCounts &line : lines) {
        if (std::exchange(file, line.place.file) != line.place.file)
            texts = linesOfFile(file, job);
        line.source = QString::fromUtf8(texts.value(line.place.line - 1)).trimmed();
        if (line.present > 0 && (!line.accesses.isEmpty() || !holdsNoStatement(line.source)))
            sample.lines << line;
    }
    return sample;
}

} // namespace kiln
