#include "core/record/recorded_from.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/data/lanes.h"
#include "core/model/bound_launch.h"
#include "core/run/kernel_places.h"
#include "core/sources/gather.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace kiln {
namespace {

/// Names may change, but no number may move.
QString recordSignature(const DataType &record)
{
    constexpr qsizetype mostSpelled = 12;
    QStringList lanes;
    for (const Lane &lane : isSoundLayout(record) ? lanesOf(record) : QList<Lane>())
        lanes << subst("%1@%2", keyOf(lane.scalar), lane.offset);
    if (lanes.size() > mostSpelled) {
        const QByteArray hash = QCryptographicHash::hash(lanes.join(' ').toUtf8(), QCryptographicHash::Sha1);
        lanes = lanes.first(2) << "…" + hash.toHex().left(8);
    }
    return subst("{%1}[%2 B]", lanes.join(' '), record.size);
}

QString argumentSignature(const Argument &argument)
{
    QString type = argument.resolvedType.isEmpty() ? argument.type : argument.resolvedType;
    if (argument.data && argument.data->isRecord())
        type = recordSignature(*argument.data) + (argument.isPointer() ? "*" : "");
    if (argument.isImage())
        return keyOf(argument.access) + ' ' + type;
    return argument.address == AddressSpace::Private ? type : keyOf(argument.address) + ' ' + type;
}

/// To the host, global and constant memory are the same buffer. An argument of which nothing is known fits any.
bool takesTheSame(QString recorded, QString edited)
{
    return recorded.isEmpty() || edited.isEmpty() ||
           recorded.replace("constant ", "global ") == edited.replace("constant ", "global ");
}

QString costsFileOf(const QString &project)
{
    return folderOf(project) + "/recorded-times.json";
}

} // namespace

Signatures signaturesOf(const QList<Kernel> &kernels)
{
    Signatures signatures;
    for (const Kernel &kernel : kernels) {
        QStringList &arguments = signatures[kernel.name];
        for (const Argument &argument : kernel.arguments)
            arguments << (argument.origin == Origin::Unknown ? QString() : argumentSignature(argument));
    }
    return signatures;
}

QStringList signatureChanges(const Signatures &recorded, const Signatures &edited)
{
    QStringList changes;
    for (const auto &[kernel, before] : recorded.asKeyValueRange()) {
        const QStringList after = edited.value(kernel);
        if (!edited.contains(kernel)) {
            changes << subst(Tr::tr("The kernel %1 is gone."), kernel);
        } else if (before.size() != after.size()) {
            changes << subst(Tr::tr("The application gives %1 arguments to %2, which now takes %3."), before.size(),
                             kernel, after.size());
        } else {
            for (qsizetype index = 0; index < before.size(); ++index) {
                if (!takesTheSame(before[index], after[index])) {
                    changes << subst(Tr::tr("Argument %1 of %2 was '%3', and is now '%4'."), index, kernel,
                                     before[index], after[index]);
                }
            }
        }
    }
    return changes;
}

RecordedFrom recordedFrom(const Project &project)
{
    const QJsonValue json = project.unknown["recorded"];
    RecordedFrom from{.key = json["key"].toString(),
                      .application = json["application"].toString(),
                      .device = {json["device"].toString(), json["platform"].toString()},
                      .options = json["options"].toString(),
                      .equals = json["equals"].toVariant().toStringList(),
                      .notes = json["notes"].toVariant().toStringList()};
    const QJsonObject signatures = json["signatures"].toObject();
    for (auto each = signatures.begin(); each != signatures.end(); ++each)
        from.signatures.insert(each.key(), each->toVariant().toStringList());
    return from;
}

void setRecordedFrom(Project &project, const RecordedFrom &from)
{
    QJsonObject json = project.unknown.value("recorded").toObject();
    QJsonObject signatures;
    for (const auto &[kernel, arguments] : from.signatures.asKeyValueRange())
        signatures[kernel] = QJsonArray::fromStringList(arguments);
    json["key"] = from.key;
    json["application"] = from.application;
    json["device"] = from.device.name;
    json["platform"] = from.device.platform;
    json["options"] = from.options;
    json["equals"] = QJsonArray::fromStringList(from.equals);
    json["signatures"] = signatures;
    json["notes"] = QJsonArray::fromStringList(from.notes);
    project.unknown["recorded"] = json;
}

Place placeOfRecordedKernel(const BuildRequest &request, const QString &kernel)
{
    BuildJob job;
    for (const QString &source : request.project.sources) {
        if (const auto gathered = gatherUnit(source, request.project, request.options.options, request.unsaved))
            job.units << gathered->unit;
    }
    const BuildResult unbuilt{.kernels = {{.name = kernel}}, .job = std::make_shared<BuildJob>(job)};
    const Place place = kernelsWithPlaces(unbuilt).first().place;
    return place.file.isEmpty() && !job.units.isEmpty() ? Place{job.units.first().source.path} : place;
}

std::optional<Device> findRecordedDevice(const QList<Device> &devices, const SpooledDevice &recorded)
{
    for (const Device &device : devices) {
        if (device.remote.isEmpty() && device.name.simplified() == recorded.name.simplified() &&
            device.platform.simplified() == recorded.platform.simplified())
            return device;
    }
    return std::nullopt;
}

QMap<QString, KernelCost> loadKernelCosts(const QString &project)
{
    const QJsonObject json =
        QJsonDocument::fromJson(readFile(costsFileOf(project), limits::projectBytes).value_or("")).object();
    QMap<QString, KernelCost> costs;
    for (const QString &kernel : json.keys()) {
        if (const QJsonValue cost = json[kernel]; cost["totalMs"].toDouble(-1) >= 0 && cost["launches"].toInteger() > 0)
            costs[kernel] = {cost["launches"].toInteger(), cost["totalMs"].toDouble()};
    }
    return costs;
}

Expected<> saveKernelCosts(const QString &project, const QMap<QString, KernelCost> &costs)
{
    QJsonObject json;
    for (const auto &[kernel, cost] : costs.asKeyValueRange()) {
        if (cost.totalMs)
            json[kernel] = QJsonObject{{"launches", cost.launches}, {"totalMs", *cost.totalMs}};
    }
    return json.isEmpty() ? Expected<>() : writeFile(costsFileOf(project), QJsonDocument(json).toJson());
}

} // namespace kiln
