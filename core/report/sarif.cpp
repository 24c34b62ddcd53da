#include "core/report/sarif.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"
#include "core/diagnostics/problems.h"
#include "core/sources/source_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace kiln {
namespace {

constexpr auto sarifRootId = "SRCROOT";

/// Braces mark a placeholder there, and "[text](target)" a link.
QJsonObject sarifMessage(QString text)
{
    static const QRegularExpression link(R"(\[([^\]]*)\](?=\())");
    return {{"text", text.replace('{', "{{").replace('}', "}}").replace(link, R"(\[\1\])")}};
}

QString sarifRuleOf(const Diagnostic &diagnostic, const QString &fallback)
{
    static const QRegularExpression flag(R"(\[(?:-Werror,)?(-W[^\],]+)\]$)");
    const QRegularExpressionMatch match = flag.match(diagnostic.message);
    return match.hasMatch() ? match.captured(1) : fallback;
}

bool isUsersPlace(const Place &place)
{
    return place.file.startsWith('/') && QFileInfo::exists(place.file);
}

} // namespace

void SarifLog::add(const BuildResult &result, const QString &rule)
{
    m_isComplete &= result.status == Status::Success || (result.status == Status::Error && !result.badInput);
    for (const Problem &problem : mergeProblems({{{}, result.diagnostics}})) {
        const Diagnostic &diagnostic = problem.diagnostic;
        // A review tool drops a result that lies in no file of the repository.
        const bool isPlaced = isUsersPlace(diagnostic.place);
        const Place place = isPlaced ? diagnostic.place : Place{result.program};
        const QString identity = describePlace(place, {}) + keyOf(diagnostic.severity) + diagnostic.message;
        if (!m_indices.contains(identity)) {
            QStringList lines{diagnostic.message, diagnostic.hint};
            if (!isPlaced && !diagnostic.place.file.isEmpty())
                lines[0].prepend(describePlace(diagnostic.place, {}) + ": ");
            QJsonArray related;
            for (const Diagnostic &note : problem.notes) {
                QJsonObject location = isUsersPlace(note.place) ? locationOf(note.place) : QJsonObject();
                location["id"] = related.size();
                location["message"] = sarifMessage(note.message);
                related << location;
            }
            m_indices[identity] = m_results.size();
            m_results << Result{{{"ruleId", sarifRuleOf(diagnostic, rule)},
                                 {"level", keyOf(diagnostic.severity)},
                                 {"message", sarifMessage(lines.join('\n').trimmed())},
                                 {"locations", QJsonArray{locationOf(place)}},
                                 {"relatedLocations", related}}};
        }
        Result &known = m_results[m_indices[identity]];
        known.programs << pathWithin(result.program, m_root);
        known.devices << result.device.id();
    }
}

QJsonObject SarifLog::locationOf(const Place &place)
{
    QJsonObject artifact{{"uri", QUrl::fromLocalFile(place.file).toString(QUrl::FullyEncoded)}};
    if (isBelow(place.file, m_root))
        artifact = {{"uri", QString(QUrl::toPercentEncoding(pathWithin(place.file, m_root), "/"))},
                    {"uriBaseId", sarifRootId}};
    QJsonObject region{{"startLine", std::max(1, place.line)}};
    if (place.line > 0 && place.column > 0)
        region["startColumn"] = characterColumnOf(place);
    return {{"physicalLocation", QJsonObject{{"artifactLocation", artifact}, {"region", region}}}};
}

int SarifLog::characterColumnOf(const Place &place)
{
    if (!m_lines.contains(place.file))
        m_lines[place.file] = readSource(place.file, {}).value_or(SourceText()).bytes.split('\n');
    const QByteArray before = m_lines[place.file].value(place.line - 1).leftJustified(place.column - 1, ' ', true);
    return int(QString::fromUtf8(before).size()) + 1;
}

QByteArray SarifLog::toJson() const
{
    QJsonArray results;
    QJsonArray rules;
    for (Result result : m_results) {
        result.programs.removeDuplicates();
        result.devices.removeDuplicates();
        result.json["properties"] = QJsonObject{{"programs", QJsonArray::fromStringList(result.programs)},
                                                {"devices", QJsonArray::fromStringList(result.devices)}};
        results << result.json;
        if (const QJsonObject rule{{"id", result.json.value("ruleId")}}; !rules.contains(rule))
            rules << rule;
    }
    const QString root = QUrl::fromLocalFile(m_root.endsWith('/') ? m_root : m_root + '/').toString(QUrl::FullyEncoded);
    const QJsonObject driver{{"name", "Kiln"}, {"version", KILN_VERSION}, {"rules", rules}};
    const QJsonObject run{{"tool", QJsonObject{{"driver", driver}}},
                          {"invocations", QJsonArray{QJsonObject{{"executionSuccessful", m_isComplete}}}},
                          {"originalUriBaseIds", QJsonObject{{sarifRootId, QJsonObject{{"uri", root}}}}},
                          {"columnKind", "utf16CodeUnits"},
                          {"results", results}};
    const QJsonObject log{
        {"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
        {"version", "2.1.0"},
        {"runs", QJsonArray{run}}};
    return QJsonDocument(log).toJson();
}

Expected<> checkSarifName(const QString &path)
{
    if (!path.endsWith(".sarif", Qt::CaseInsensitive) && !path.endsWith(".sarif.json", Qt::CaseInsensitive))
        return failure(subst(Tr::tr("%1: the name of this command's report ends in .sarif."), path));
    return {};
}

} // namespace kiln
