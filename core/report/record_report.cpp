#include "core/report/record_report.h"

#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"
#include "core/diagnostics/error_codes.h"
#include "core/report/build_json.h"
#include "core/report/cell_text.h"
#include "core/report/run_report.h"

#include <QJsonArray>

#include <cstring>

namespace kiln {
namespace {

QJsonObject costJson(const KernelCost &cost)
{
    return {{"launches", cost.launches},
            {"totalMs", cost.totalMs ? QJsonValue(*cost.totalMs) : QJsonValue()},
            {"meanMs", cost.totalMs ? QJsonValue(cost.meanMs()) : QJsonValue()}};
}

QJsonArray pathsJson(const QStringList &files, const PathStyle &paths)
{
    QJsonArray json;
    for (const QString &file : files)
        json << paths(file);
    return json;
}

/// The first column stands to the left, and the numbers to the right.
QString alignedRows(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList &row : rows) {
        QString line = row.first().leftJustified(widths.first());
        for (qsizetype column = 1; column < row.size(); ++column)
            line += "  " + row[column].rightJustified(widths[column]);
        text += line.trimmed() + '\n';
    }
    return text;
}

QString describeKernelCosts(const QList<RecordedKernel> &kernels)
{
    const bool isTimed = std::ranges::any_of(kernels, [](const auto &each) { return each.cost.totalMs.has_value(); });
    const bool isCompared = std::ranges::any_of(kernels, [](const auto &each) { return each.before.has_value(); });
    const qsizetype columns = isCompared ? 6 : isTimed ? 4 : 2;
    QList<QStringList> rows{QStringList{Tr::tr("Kernel"), Tr::tr("Times launched"), Tr::tr("Device time"),
                                        Tr::tr("Each"), Tr::tr("Before"), Tr::tr("Change")}
                                .first(columns)};
    for (const RecordedKernel &kernel : kernels) {
        const KernelCost &cost = kernel.cost;
        rows << QStringList{kernel.isEdited ? subst(Tr::tr("%1 (edited)"), kernel.name) : kernel.name,
                            QString::number(cost.launches),
                            cost.totalMs ? durationText(*cost.totalMs) : "–",
                            cost.totalMs ? durationText(cost.meanMs()) : "–",
                            kernel.before ? durationText(kernel.before->meanMs()) : QString(),
                            describeChange(kernel)}
                    .first(columns);
    }
    return alignedRows(rows);
}

QStringList allNotesOf(const RecordingResult &result)
{
    QStringList notes;
    for (const RecordedProject &project : result.projects) {
        for (const QString &note : project.notes)
            notes << project.name() + ": " + note;
    }
    return notes + result.notes;
}

QString describeRecordedProject(const RecordedProject &project, const PathStyle &paths)
{
    if (project.failedBuild) {
        return subst(Tr::tr("%1: the application's build failed"), paths(project.path)) + '\n' +
               describeDiagnostics(project.failedBuild->diagnostics, paths);
    }
    return paths(project.path) + '\n';
}

} // namespace

QJsonObject toJson(const RecordingResult &result, const PathStyle &paths)
{
    QJsonArray projects;
    QJsonArray programs;
    for (const RecordedProject &project : result.projects) {
        projects << paths(project.path);
        programs << QJsonObject{{"project", paths(project.path)},
                                {"failed", project.failedBuild.has_value()},
                                {"diagnostics", toJson(project.failedBuild.value_or(BuildResult()).diagnostics, paths)},
                                {"launches", QJsonArray::fromStringList(project.launches)},
                                {"equals", pathsJson(project.equals, paths)}};
    }
    QJsonArray kernels;
    for (const RecordedKernel &kernel : result.kernels) {
        QJsonObject json = costJson(kernel.cost);
        json["name"] = kernel.name;
        json["project"] = kernel.project.isEmpty() ? QJsonValue() : QJsonValue(paths(kernel.project));
        json["edited"] = kernel.isEdited;
        json["before"] = kernel.before ? QJsonValue(costJson(*kernel.before)) : QJsonValue();
        kernels << json;
    }
    QJsonArray failures;
    for (const FailedCall &call : result.failures) {
        failures << QJsonObject{{"call", call.call},
                                {"code", call.status},
                                {"error", describeErrorCode(call.status)},
                                {"count", call.count},
                                {"cause", call.cause}};
    }
    return {{"projects", projects},
            {"exitCode", result.end ? QJsonValue(result.end->exitCode) : QJsonValue()},
            {"signal", result.end && result.end->signal ? QJsonValue(result.end->signal) : QJsonValue()},
            {"notes", QJsonArray::fromStringList(allNotesOf(result))},
            {"programs", programs},
            {"kernels", kernels},
            {"failedCalls", failures},
            {"replaced", pathsJson(result.replaced, paths)}};
}

QString describeRecording(const RecordingResult &result, const PathStyle &paths)
{
    QStringList paragraphs(4);
    if (!result.kernels.isEmpty())
        paragraphs[0] = describeKernelCosts(result.kernels);
    for (const FailedCall &call : result.failures) {
        const QString error = describeErrorCode(call.status);
        paragraphs[1] += call.count > 1 ? subst(Tr::tr("%1 failed %2 times with %3."), call.call, call.count, error)
                                        : subst(Tr::tr("%1 failed with %2."), call.call, error);
        paragraphs[1] += call.cause.isEmpty() ? "\n" : "\n  " + call.cause + '\n';
    }
    for (const RecordedProject &project : result.projects)
        paragraphs[2] += describeRecordedProject(project, paths);
    for (const QString &note : allNotesOf(result))
        paragraphs[3] += "note: " + note + '\n';
    paragraphs.removeAll(QString());
    return paragraphs.join('\n');
}

QString describeEnd(const QString &application, const ApplicationEnd &end)
{
    if (end.signal != 0) {
        return subst(Tr::tr("%1 was ended by signal %2 (%3)."), application, end.signal,
                     QString::fromLocal8Bit(::strsignal(end.signal)));
    }
    return subst(Tr::tr("%1 ended with exit code %2."), application, end.exitCode);
}

QString describeChange(const RecordedKernel &kernel)
{
    if (!kernel.before || kernel.before->meanMs() <= 0 || kernel.cost.meanMs() <= 0)
        return {};
    // Two runs of the same kernel can be a fifth apart, and single launches far more.
    const double noise = std::min(kernel.before->launches, kernel.cost.launches) < 10 ? 3 : 1.25;
    const double ratio = kernel.before->meanMs() / kernel.cost.meanMs();
    return std::max(ratio, 1 / ratio) < noise ? Tr::tr("no clear change") : describeSpeedUp(ratio);
}

} // namespace kiln
