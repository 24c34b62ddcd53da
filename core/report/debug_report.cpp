#include "core/report/debug_report.h"

#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"
#include "core/report/build_json.h"

namespace kiln {
namespace {

QJsonArray workItemJson(const debug::Id &id)
{
    return {id[0], id[1], id[2]};
}

QJsonObject valuesJson(const QList<debug::Value> &values)
{
    QJsonObject json;
    for (const debug::Value &value : values)
        json[value.name] = value.json;
    return json;
}

QString valuesText(const QList<debug::Value> &values)
{
    QStringList texts;
    for (const debug::Value &value : values)
        texts << value.name + (value.state == debug::Value::State::Known ? " = " : ": ") + value.text;
    return texts.join(", ");
}

/// A PathStyle asks the disk each time.
QHash<QString, QString> spelledFilesOf(const debug::Record &record, const PathStyle &paths)
{
    QHash<QString, QString> names;
    for (const QString &file : record.files())
        names.insert(file, paths(file));
    return names;
}

} // namespace

QJsonArray stepsJson(const debug::Record &record, int item, qint64 most, const PathStyle &paths)
{
    const QHash<QString, QString> files = spelledFilesOf(record, paths);
    QJsonArray steps;
    for (debug::Moment at{item, 0}; at.step < std::min<qint64>(record.stepCount(item), most); ++at.step) {
        const QList<debug::Frame> stack = record.stackAt(at);
        steps << QJsonObject{{"file", files[stack.first().place.file]},
                             {"line", stack.first().place.line},
                             {"function", stack.first().function},
                             {"depth", stack.size() - 1},
                             {"changes", valuesJson(debug::changesAt(record, at))}};
    }
    return steps;
}

QString describeSteps(const debug::Record &record, int item, qint64 most, const PathStyle &paths)
{
    const QHash<QString, QString> files = spelledFilesOf(record, paths);
    QString text = subst(Tr::tr("Work-item %1 of %2:"), debug::idText(record.globalId(item)), record.kernel()) + '\n';
    for (debug::Moment at{item, 0}; at.step < std::min<qint64>(record.stepCount(item), most); ++at.step) {
        const QList<debug::Frame> stack = record.stackAt(at);
        const auto &[function, place] = stack.first();
        const QString line =
            subst("%1:%2: %3%4  %5", files[place.file], place.line, QString(2 * (stack.size() - 1), ' '), function,
                  valuesText(debug::changesAt(record, at)));
        text += line.trimmed() + '\n';
    }
    return text;
}

QJsonArray stopsJson(const debug::Record &record, const QList<debug::WatchedPass> &passes)
{
    QJsonArray stops;
    for (const auto &[moment, pass, values] : passes) {
        QJsonObject stop{
            {"item", workItemJson(record.globalId(moment.item))}, {"pass", pass}, {"values", valuesJson(values)}};
        QJsonObject unknown;
        for (const debug::Value &value : values) {
            if (value.state != debug::Value::State::Known)
                unknown[value.name] = value.text;
        }
        if (!unknown.isEmpty())
            stop["unknown"] = unknown;
        stops << stop;
    }
    return stops;
}

QString describeStops(const debug::Record &record, const QList<debug::WatchedPass> &passes)
{
    QString text = passes.isEmpty() ? Tr::tr("No work-item of the group stops there.") + '\n' : QString();
    for (const auto &[moment, pass, values] : passes) {
        text += subst(Tr::tr("Work-item %1, pass %2: %3"), debug::idText(record.globalId(moment.item)), pass,
                      valuesText(values)) +
                '\n';
    }
    return text;
}

QJsonValue originJson(const std::optional<debug::Cause> &cause, const PathStyle &paths)
{
    if (!cause)
        return {};
    return QJsonObject{{"file", cause->place.file.isEmpty() ? QJsonValue() : paths(cause->place.file)},
                       {"line", cause->place.file.isEmpty() ? QJsonValue() : cause->place.line},
                       {"item", workItemJson(cause->item)},
                       {"value", cause->json}};
}

QString describeOrigin(const debug::Cause &cause, const debug::Symptom &symptom, const PathStyle &paths)
{
    const QString item = debug::idText(cause.item);
    const QString deed = symptom.argument.isEmpty()
                             ? subst(Tr::tr("Work-item %1 makes the first NaN."), item)
                             : subst(Tr::tr("Work-item %1 is the last to write %2[%3], which is then %4."), item,
                                     symptom.argument, symptom.index, cause.text);
    return (cause.place.file.isEmpty() ? deed : describePlace(cause.place, paths) + ": " + deed) + '\n';
}

QJsonObject debugRunJson(const RunResult &run, const std::optional<debug::Record> &record, const PathStyle &paths)
{
    QJsonObject json = toJson(run.overall(), paths);
    json["launch"] = run.launch;
    json["kernel"] = run.kernel;
    json["printf"] = run.printed;
    if (record) {
        json["group"] = workItemJson(record->group());
        json["local"] = workItemJson(record->localSize());
        json["complete"] = record->isComplete();
        json["instructions"] = record->instructionCount();
    }
    return json;
}

QString describeDebugRun(const RunResult &run, const PathStyle &paths)
{
    const BuildResult overall = run.overall();
    QString text = describeDiagnostics(overall.diagnostics, paths);
    for (const QString &note : overall.notes)
        text += "note: " + note + '\n';
    return text;
}

} // namespace kiln
