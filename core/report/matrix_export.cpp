#include "core/report/matrix_export.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/build_json.h"
#include "core/report/cell_text.h"
#include "core/report/matrix_html.h"
#include "core/report/run_report.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace kiln {
namespace {

template <typename T>
QJsonValue jsonOrNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue verdictJson(const Cell &cell)
{
    if (cell.varies || cell.blame.kind == Blame::Kind::Varies)
        return "varies";
    return QJsonArray{QJsonValue(), "identical", "withinTolerance", "different", "inconclusive"}.at(
        int(cell.agreement.verdict));
}

QStringList culpritTexts(const Blame &blame, bool own)
{
    QStringList texts;
    for (const OptionChange &change : blame.culprits) {
        if (change.added.isEmpty() != own)
            texts << (own ? change.added : change.removed);
    }
    return texts;
}

QString csvField(const QJsonValue &value)
{
    static const QRegularExpression formula(R"(^\s*[=+\-@])");
    if (!value.isString())
        return value.toVariant().toString();
    // Options start with '-', which a spreadsheet would take for a formula.
    QString text = value.toString();
    if (text.contains(formula))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QList<std::pair<QString, QJsonValue>> csvFieldsOf(const Cell &cell)
{
    const BuildResult build = cell.run.overall();
    const KernelTimes &times = cell.run.kernelMs;
    const QJsonObject difference =
        cell.agreement.verdict == Verdict::None ? QJsonObject() : toJson(cell.agreement.difference);
    const auto time = [&](double milliseconds) { return cell.isTimed ? QJsonValue(milliseconds) : QJsonValue(); };
    QStringList resources;
    for (const KernelResources &each : cell.resources)
        resources << each.kernel + ": " + describeResources(each);
    return {{"device", cell.device.id()},
            {"deviceName", cell.device.name},
            {"deviceVersion", cell.device.version},
            {"driverVersion", cell.device.driverVersion},
            {"optionSet", cell.options.name},
            {"options", build.options},
            {"status", keyOf(build.status)},
            {"firstError", firstErrorOf(build)},
            {"warnings", qint64(countOf(Severity::Warning, build.diagnostics))},
            {"buildMs", build.buildMs},
            {"medianMs", time(times.median())},
            {"minMs", time(times.min())},
            {"maxMs", time(times.max())},
            {"speedUp", jsonOrNull(cell.speedUp)},
            {"verdict", verdictJson(cell)},
            {"mismatches", difference["mismatches"]},
            {"maxAbsolute", difference["maxAbsolute"]},
            {"maxUlp", difference["maxUlp"]},
            {"newNans", difference["newNans"]},
            {"culprits", culpritTexts(cell.blame, true).join(' ')},
            {"impliedCulprits", cell.blame.implied.join(' ')},
            {"missingOptions", culpritTexts(cell.blame, false).join(' ')},
            {"resources", resources.join("; ")}};
}

} // namespace

QJsonObject toJson(const Cell &cell, bool withRun, const PathStyle &paths)
{
    QJsonObject json = withRun ? toJson(cell.run, paths) : toJson(cell.run.build, paths);
    json["optionSet"] = cell.options.name;
    json["resources"] = toJson(cell.resources, cell.device.isTarget());
    json["culprits"] = QJsonArray::fromStringList(culpritTexts(cell.blame, true));
    json["impliedCulprits"] = QJsonArray::fromStringList(cell.blame.implied);
    json["missingOptions"] = QJsonArray::fromStringList(culpritTexts(cell.blame, false));
    json["doubt"] = cell.agreement.verdict == Verdict::Inconclusive ? cell.agreement.doubt : cell.blame.doubt;
    if (!withRun)
        return json;

    QJsonObject difference = toJson(cell.agreement.difference);
    difference["buffers"] = QJsonArray::fromStringList(cell.agreement.buffers);
    difference["printfDiffers"] = cell.agreement.printfDiffers;
    json["difference"] = cell.agreement.verdict == Verdict::None ? QJsonValue() : difference;
    json["verdict"] = verdictJson(cell);
    json["timed"] = cell.isTimed;
    json["speedUp"] = jsonOrNull(cell.speedUp);
    return json;
}

QJsonObject toJson(const Matrix &matrix, const PathStyle &paths)
{
    QJsonArray cells;
    for (const Cell &cell : matrix.cells)
        cells << toJson(cell, matrix.launch.has_value(), paths);
    return {{"cells", cells}, {"columns", qint64(matrix.columns)}, {"reference", qint64(matrix.reference)}};
}

QString toCsv(const Matrix &matrix)
{
    QStringList headings;
    for (const auto &field : csvFieldsOf({}))
        headings << field.first;
    QString csv = headings.join(',') + "\r\n";
    for (const Cell &cell : matrix.cells) {
        QStringList fields;
        for (const auto &field : csvFieldsOf(cell))
            fields << csvField(field.second);
        csv += fields.join(',') + "\r\n";
    }
    return csv;
}

Expected<> checkReportFormat(const QString &path)
{
    if (!QStringList{"html", "htm", "csv", "json"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return failure(subst(Tr::tr("%1: the name of a report ends in .html, .csv or .json."), path));
    if (path.endsWith(".kiln.json", Qt::CaseInsensitive))
        return failure(subst(Tr::tr("%1 is the name of a project. Give the report another."), path));
    return {};
}

Expected<> saveReport(const QString &path, const Matrix &matrix, const PathStyle &paths)
{
    KILN_CHECK(checkReportFormat(path));
    if (path.endsWith(".json", Qt::CaseInsensitive))
        return writeFile(path, QJsonDocument(toJson(matrix, paths)).toJson());
    return writeFile(path,
                     (path.endsWith(".csv", Qt::CaseInsensitive) ? toCsv(matrix) : toHtml(matrix, paths)).toUtf8());
}

} // namespace kiln
