#include "core/report/build_json.h"

#include "core/devices/properties.h"
#include "core/report/kernel_report.h"
#include "core/report/resource_report.h"

namespace kiln {

QJsonObject toJson(const Device &device)
{
    QJsonObject object;
    for (const DeviceProperty &property : propertiesOf(device))
        object[property.key] = property.value;
    return object;
}

QJsonObject toJson(const DriverProblem &problem)
{
    return {{"driver", problem.label()}, {"message", problem.message}};
}

QJsonArray toJson(const QList<Diagnostic> &diagnostics, const PathStyle &paths)
{
    const auto numberOrNull = [](int number) { return number > 0 ? QJsonValue(number) : QJsonValue(); };
    const auto textOrNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    QJsonArray array;
    for (const Diagnostic &diagnostic : diagnostics) {
        QJsonObject json{{"severity", keyOf(diagnostic.severity)},
                         {"file", textOrNull(paths(diagnostic.place.file))},
                         {"line", numberOrNull(diagnostic.place.line)},
                         {"column", numberOrNull(diagnostic.place.column)},
                         {"message", diagnostic.message},
                         {"hint", diagnostic.hint}};
        if (const std::optional<ElementAccess> &access = diagnostic.access)
            json["access"] = QJsonObject{{"name", access->name}, {"index", access->index}, {"count", access->count}};
        if (const QList<qint64> &item = diagnostic.item; item.size() == 3)
            json["item"] = QJsonArray{item[0], item[1], item[2]};
        array << json;
    }
    return array;
}

QJsonObject toJson(const BuildResult &result, const PathStyle &paths)
{
    QJsonArray stages;
    for (const Stage &stage : result.stages) {
        stages << QJsonObject{{"stage", keyOf(stage.kind)},
                              {"file", stage.unit < 0 ? QJsonValue() : paths(result.sources.value(stage.unit))},
                              {"succeeded", stage.succeeded},
                              {"errorCode", stage.errorCode},
                              {"fromCache", stage.reused || result.fromCache},
                              {"log", stage.log}};
    }
    QJsonArray kernels;
    for (const Kernel &kernel : result.kernels) {
        QJsonObject json = toJson(kernel);
        for (const char *key : {"workGroupSize", "preferredWorkGroupSizeMultiple", "localMemSize", "privateMemSize"}) {
            if (result.device.isTarget() && kernel.workGroupSize == 0)
                json[key] = QJsonValue();
        }
        kernels << json;
    }

    const Device &device = result.device;
    QJsonObject json{{"device", QJsonObject{{"id", device.id()},
                                            {"name", device.name},
                                            {"platform", device.platform},
                                            {"version", device.version},
                                            {"driverVersion", device.driverVersion}}},
                     {"program", paths(result.program)},
                     {"options", result.options},
                     {"linkOptions", result.linkOptions},
                     {"reportedOptions", result.reportedOptions},
                     {"status", keyOf(result.status)},
                     {"unreachable", result.wasUnreachable},
                     {"binaryType", keyOf(result.binaryType)},
                     {"binarySize", result.binary.isEmpty() ? QJsonValue() : qint64(result.binary.size())},
                     {"fromCache", result.fromCache},
                     {"buildMs", result.buildMs},
                     {"log", result.log()},
                     {"stages", stages},
                     {"notes", QJsonArray::fromStringList(result.notes)},
                     {"diagnostics", toJson(result.diagnostics, paths)},
                     {"kernels", kernels}};
    if (device.isTarget()) {
        json["compiler"] = result.report.compiler;
        json["estimate"] = device.isEstimate;
        json["resources"] = toJson(result.report.resources, true);
    }
    return json;
}

} // namespace kiln
