// The single files of a spool.
#include "core/record/spool_contents.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cstring>

namespace kiln {
namespace {

/// Names become parts of paths, so any that could lead elsewhere is none.
QString spooledName(const QJsonValue &value)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9][\w.-]{0,200}\z)");
    return value.toString().contains(plain) ? value.toString() : QString();
}

template <typename Read>
auto spooledList(const QJsonValue &list, Read read)
{
    QList<std::invoke_result_t<Read, QJsonValue>> all;
    for (const QJsonValue &each : list.toArray())
        all << read(each);
    return all;
}

/// A size_t past 2^63, as an application's negative int becomes, reads as the largest number.
qint64 spooledSize(const QJsonValue &value)
{
    return value.toDouble() >= 0x1p63 || value.toDouble() < 0 ? std::numeric_limits<qint64>::max() : value.toInteger();
}

WorkSizes spooledSizes(const QJsonValue &json)
{
    const auto read = [&](const char *key) { return spooledList(json[key], spooledSize).mid(0, 3); };
    return {read("global"), read("local"), read("offset")};
}

SpooledDevice spooledDevice(const QJsonValue &json)
{
    return {json["name"].toString().trimmed(), json["platform"].toString().trimmed()};
}

std::optional<SpooledOutcome> spooledOutcome(const QJsonValue &json)
{
    if (!json["status"].isDouble())
        return std::nullopt;
    return SpooledOutcome{json["status"].toInt(-1), spooledList(json["logs"], spooledName)};
}

SpooledArgument spooledArgument(const QJsonValue &json)
{
    SpooledArgument argument{.kind = json["kind"].toString(),
                             .bytes = QByteArray::fromHex(json["bytes"].toString().toLatin1()),
                             .size = spooledSize(json["size"]),
                             .data = spooledName(json["data"]),
                             .access = json["access"].toString(),
                             .memory = json["memory"].toInteger(),
                             .origin = spooledSize(json["origin"]),
                             .order = json["order"].toInteger(),
                             .channel = json["channel"].toInteger(),
                             .normalized = json["normalized"].toVariant().toBool(),
                             .addressing = spooledSize(json["addressing"]),
                             .filter = spooledSize(json["filter"])};
    for (const char *extent : {"width", "height", "depth", "layers"}) {
        if (json[extent].toInteger() > 0)
            argument.extents << json[extent].toInteger();
    }
    return argument;
}

QJsonValue spooledJson(const QByteArray &file)
{
    return QJsonDocument::fromJson(file).object();
}

/// For a file that starts with counters.
template <typename Counts>
QJsonValue spooledJsonAfter(Counts &counts, const QByteArray &file)
{
    if (file.size() < qsizetype(sizeof counts))
        return {};
    std::memcpy(static_cast<void *>(&counts), file.constData(), sizeof counts);
    return spooledJson(file.mid(sizeof counts));
}

} // namespace

std::optional<SpooledProgram> parseSpooledProgram(const QByteArray &file)
{
    const QJsonValue json = spooledJson(file);
    const auto filesBy = [](const char *key) {
        return [key](const QJsonValue &each) { return SpooledFile{each[key].toString(), spooledName(each["data"])}; };
    };
    SpooledProgram program{.key = spooledName(json["key"]),
                           .options = json["options"].toString(),
                           .folder = json["folder"].toString(),
                           .executable = json["executable"].toString(),
                           .order = json["order"].toInteger(),
                           .devices = spooledList(json["devices"], spooledDevice),
                           .form = json["form"].toString(),
                           .parts = spooledList(json["parts"], spooledName),
                           .isSpecialized = json["specialized"].toBool(),
                           .embedded = spooledList(json["embedded"], filesBy("name")),
                           .headers = spooledList(json["headers"], filesBy("path")),
                           .inputs = spooledList(json["inputs"], spooledName)};
    if (!program.folder.startsWith('/'))
        program.folder = "/";
    for (const Stage::Kind step : {Stage::Kind::Build, Stage::Kind::Compile, Stage::Kind::Link}) {
        program.step = step;
        if (json["step"] == keyOf(step) && !program.key.isEmpty())
            return program;
    }
    return std::nullopt;
}

bool addSpooledOutcome(SpooledProgram &program, const QByteArray &file)
{
    const QJsonValue json = spooledJson(file);
    program.outcome = spooledOutcome(json);
    program.replacement = spooledOutcome(json["replacement"]);
    return program.outcome.has_value();
}

std::optional<SpooledKernel> parseSpooledKernel(const QByteArray &file)
{
    SpooledKernel kernel;
    const QJsonValue json = spooledJsonAfter(kernel.counts, file);
    kernel.program = spooledName(json["program"]);
    kernel.name = json["kernel"].toString();
    return kernel.name.isEmpty() || qint64(kernel.counts.launches) < 0 ? std::nullopt : std::optional(kernel);
}

std::optional<SpooledFailure> parseSpooledFailure(const QByteArray &file)
{
    spool::FailureCounts counts;
    const QJsonValue json = spooledJsonAfter(counts, file);
    if (json["call"].toString().isEmpty() || qint64(counts.calls) < 0)
        return std::nullopt;
    const auto given = [&](const char *key) {
        return json[key].isDouble() ? std::optional(spooledSize(json[key])) : std::nullopt;
    };
    return SpooledFailure{.call = json["call"].toString(),
                          .status = json["status"].toInt(),
                          .calls = qint64(counts.calls),
                          .program = spooledName(json["program"]),
                          .kernel = json["kernel"].toString(),
                          .argument = given("argument"),
                          .size = given("size"),
                          .sizes = spooledSizes(json)};
}

std::optional<SpooledLaunch> parseSpooledLaunch(const QByteArray &file)
{
    const QJsonValue json = spooledJson(file);
    const SpooledLaunch launch{.program = spooledName(json["program"]),
                               .kernel = json["kernel"].toString(),
                               .number = json["number"].toInteger(-1),
                               .device = spooledDevice(json["device"]),
                               .sizes = spooledSizes(json),
                               .reachesOtherMemory = json["reachesOtherMemory"].toBool(),
                               .arguments = spooledList(json["arguments"], spooledArgument)};
    const bool isSound = !launch.kernel.isEmpty() && !launch.sizes.global.isEmpty() && launch.number >= 0 &&
                         launch.number < std::numeric_limits<qint64>::max();
    return isSound ? std::optional(launch) : std::nullopt;
}

bool addSpooledOutputs(SpooledLaunch &launch, const QByteArray &file)
{
    const QJsonValue data = spooledJson(file).toObject().value("data");
    const QStringList outputs = spooledList(data, spooledName);
    launch.hasOutputs = data.isArray() && outputs.size() == launch.arguments.size();
    for (qsizetype index = 0; launch.hasOutputs && index < outputs.size(); ++index)
        launch.arguments[index].output = outputs[index];
    return launch.hasOutputs;
}

} // namespace kiln
