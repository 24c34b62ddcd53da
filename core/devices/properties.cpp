#include "core/devices/properties.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/data/number.h"
#include "core/model/buffer.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace kiln {
namespace {

struct Shown {
    QJsonValue value;
    QString text;
};

Shown shown(const QString &text)
{
    return {text, text};
}

Shown shown(bool yes)
{
    return {yes, yes ? Tr::tr("yes") : Tr::tr("no")};
}

Shown shown(qint64 number)
{
    return {number, QString::number(number)};
}

Shown shown(const QStringList &words)
{
    return {QJsonArray::fromStringList(words), words.isEmpty() ? Tr::tr("none") : words.join(", ")};
}

Shown shown(const QList<qint64> &extents)
{
    return {extentsJson(extents), extentsText(extents)};
}

Shown shownBytes(qint64 bytes)
{
    return {bytes, sizeText(bytes)};
}

Shown shownConfig(quint64 bits)
{
    static const QStringList names{"denorm",       "inf_nan", "round_to_nearest", "round_to_zero",
                                   "round_to_inf", "fma",     "soft_float",       "correctly_rounded_divide_sqrt"};
    QStringList present;
    for (qsizetype bit = 0; bit < names.size(); ++bit) {
        if (bits >> bit & 1)
            present << names[bit];
    }
    return shown(present);
}

} // namespace

QList<DeviceProperty> propertiesOf(const Device &d)
{
    QList<DeviceProperty> list;
    const auto add = [&](const char *key, const QString &title, const Shown &value) {
        list << DeviceProperty{key, title, value.value, value.text};
    };
    add("id", Tr::tr("Id"), shown(d.id()));
    add("name", Tr::tr("Name"), shown(d.name));
    add("platform", Tr::tr("Platform"), shown(d.platform));
    add("vendor", Tr::tr("Vendor"), shown(d.vendor));
    add("type", Tr::tr("Type"), shown(keyOf(d.type)));
    add("driver", Tr::tr("Driver"), shown(d.driver));
    if (!d.remote.isEmpty())
        add("remote", Tr::tr("Remote"), shown(d.remote));
    add("version", Tr::tr("Device version"), shown(d.version));
    add("driverVersion", Tr::tr("Driver version"), shown(d.driverVersion));
    add("platformVersion", Tr::tr("Platform version"), shown(d.platformVersion));
    add("languageVersions", Tr::tr("OpenCL C versions"), shown(d.languageVersions));
    add("compilerAvailable", Tr::tr("Compiler available"), shown(d.compilerAvailable));
    add("linkerAvailable", Tr::tr("Linker available"), shown(d.linkerAvailable));
    add("computeUnits", Tr::tr("Compute units"), shown(d.computeUnits));
    add("clockMhz", Tr::tr("Clock in MHz"), shown(d.clockMhz));
    add("addressBits", Tr::tr("Address bits"), shown(d.addressBits));
    add("littleEndian", Tr::tr("Little-endian"), shown(d.littleEndian));
    add("maxWorkGroupSize", Tr::tr("Largest work-group"), shown(d.maxWorkGroupSize));
    add("maxWorkItemSizes", Tr::tr("Largest work-group extents"), shown(d.maxWorkItemSizes));
    add("nonUniformWorkGroups", Tr::tr("Non-uniform work-groups"), shown(d.nonUniformWorkGroups));
    add("globalMemSize", Tr::tr("Global memory"), shownBytes(d.globalMemSize));
    add("maxMemAllocSize", Tr::tr("Largest buffer"), shownBytes(d.maxMemAllocSize));
    add("localMemSize", Tr::tr("Local memory"), shownBytes(d.localMemSize));
    add("maxConstantBufferSize", Tr::tr("Largest constant buffer"), shownBytes(d.maxConstantBufferSize));
    add("maxConstantArgs", Tr::tr("Most constant arguments"), shown(d.maxConstantArgs));
    add("maxParameterSize", Tr::tr("Room for arguments"), shownBytes(d.maxParameterSize));
    add("printfBufferSize", Tr::tr("Room for printf"), shownBytes(d.printfBufferSize));
    add("preferredVectorWidthFloat", Tr::tr("Preferred float vector width"), shown(d.preferredVectorWidthFloat));
    add("imageSupport", Tr::tr("Images"), shown(d.imageSupport));
    add("maxImage2dSize", Tr::tr("Largest 2D image"), shown(d.maxImage2dSize));
    add("maxImage3dSize", Tr::tr("Largest 3D image"), shown(d.maxImage3dSize));
    add("fp16", Tr::tr("Half precision"), shown(d.extensions.contains("cl_khr_fp16")));
    add("fp64", Tr::tr("Double precision"), shown(d.doubleConfig != 0 || d.extensions.contains("cl_khr_fp64")));
    add("halfFpConfig", Tr::tr("Half FP config"), shownConfig(d.halfConfig));
    add("singleFpConfig", Tr::tr("Single FP config"), shownConfig(d.singleConfig));
    add("doubleFpConfig", Tr::tr("Double FP config"), shownConfig(d.doubleConfig));
    add("features", Tr::tr("Language features"), shown(d.features));
    add("extensions", Tr::tr("Extensions"), shown(d.extensions));
    return list;
}

Expected<QString> expandDeviceMacros(const QString &options, const Device &device)
{
    if (!options.contains("${"))
        return options;
    QMap<QString, qint64> numbers;
    for (const DeviceProperty &property : propertiesOf(device)) {
        // Chips that share a target differ in such things as their memory.
        if (property.servesAsMacro() && !(device.isTarget() && property.value == 0))
            numbers["${device." + property.key + '}'] = property.value.toVariant().toLongLong();
    }

    static const QRegularExpression reference(R"(\$\{device\.[^}\s]*\}?)", QRegularExpression::CaseInsensitiveOption);
    QString expanded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : reference.globalMatch(options)) {
        if (!numbers.contains(match.captured()))
            return failure(subst(Tr::tr("%1 in the options is no device property. There are: %2"), match.captured(),
                                 numbers.keys().join(", ")));
        expanded += options.mid(done, match.capturedStart() - done) + QString::number(numbers[match.captured()]);
        done = match.capturedEnd();
    }
    return expanded + options.mid(done);
}

} // namespace kiln
