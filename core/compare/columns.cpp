#include "core/compare/columns.h"

#include "core/base/tr.h"
#include "core/options/option_table.h"

namespace kiln {
namespace {

QList<OptionSet> mathColumns(const OptionSet &base, const QList<Device> &devices)
{
    OptionLine strict(base.options);
    OptionLine strictLink(base.linkOptions);
    QList<OptionInfo> math = optionTable();
    math.removeIf([](const OptionInfo &info) { return info.group != OptionInfo::Group::Math; });
    for (const OptionInfo &info : std::as_const(math)) {
        strict.set(info.flag, false);
        strictLink.set(info.flag, false);
    }

    QList<OptionSet> columns{{Tr::tr("Strict math"), strict.toString(), strictLink.toString()}};
    for (const OptionInfo &info : std::as_const(math)) {
        const auto takesIt = [&](const Device &device) { return whyUnsupported({info.flag}, device).isEmpty(); };
        OptionLine line = strict;
        line.set(info.flag, true);
        if (std::ranges::any_of(devices, takesIt))
            columns << OptionSet{info.title, line.toString(), strictLink.toString()};
    }
    return columns;
}

QList<OptionSet> standardColumns(const OptionSet &base, const QList<Device> &devices)
{
    QStringList versions;
    for (const Device &device : devices)
        versions << device.languageVersions;
    versions.removeDuplicates();
    versions.sort();

    QList<OptionSet> columns;
    OptionLine line(base.options);
    for (const QString &version : std::as_const(versions)) {
        line.setValue("-cl-std=", version);
        columns << OptionSet{version, line.toString(), base.linkOptions};
    }
    return columns.isEmpty() ? QList{base} : columns;
}

} // namespace

QList<OptionSet> columnsOf(Variation variation, const OptionSet &base, const QList<Device> &devices)
{
    if (variation == Variation::Math)
        return mathColumns(base, devices);
    if (variation == Variation::Standard)
        return standardColumns(base, devices);
    OptionLine optimised(base.options);
    optimised.set("-cl-opt-disable", false);
    OptionLine plain = optimised;
    plain.set("-cl-opt-disable", true);
    return {{Tr::tr("Optimised"), optimised.toString(), base.linkOptions},
            {Tr::tr("Not optimised"), plain.toString(), base.linkOptions}};
}

QList<Device> simulatorsLast(QList<Device> devices)
{
    std::ranges::stable_sort(devices, {}, [](const Device &device) { return device.type == DeviceType::Simulator; });
    return devices;
}

} // namespace kiln
