#include "core/report/resource_report.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QJsonObject>

namespace kiln {
namespace {

QString percentText(double share)
{
    return QString::number(qRound(100 * share)) + '%';
}

QString describeNextStep(const Occupancy &occupancy)
{
    const bool isOne = occupancy.excess == 1;
    QString pattern = Tr::tr("%1 bytes less gives %2 waves");
    if (occupancy.limitedBy != Occupancy::Limit::LocalMemory)
        pattern = isOne ? Tr::tr("%1 register fewer gives %2 waves") : Tr::tr("%1 registers fewer gives %2 waves");
    return subst(pattern, occupancy.excess, occupancy.nextWaves);
}

QJsonObject resourcesJson(const KernelResources &each, bool isOfTarget)
{
    const auto optional = [](const std::optional<qint64> &figure) {
        return figure ? QJsonValue(*figure) : QJsonValue();
    };
    const auto reported = [&](qint64 figure) { return isOfTarget && each.workGroupSize == 0 ? QJsonValue() : figure; };
    const Occupancy occupancy = each.occupancy.value_or(Occupancy());
    const QJsonArray limits{QJsonValue(), "registers", "scalarRegisters", "localMemory", "workGroupSize"};
    const QJsonObject step{{"less", occupancy.excess}, {"waves", occupancy.nextWaves}};
    return {{"kernel", each.kernel},
            {"workGroupSize", reported(each.workGroupSize)},
            {"localMemory", reported(each.localMemory)},
            {"privateMemory", reported(each.privateMemory)},
            {"registers", optional(each.registers)},
            {"scalarRegisters", optional(each.scalarRegisters)},
            {"spilledBytes", optional(each.spilledBytes)},
            {"vectorWidth", optional(each.vectorWidth)},
            {"occupancy", each.occupancy ? QJsonValue(occupancy.share()) : QJsonValue()},
            {"waves", each.occupancy ? QJsonValue(occupancy.waves) : QJsonValue()},
            {"limitedBy", limits.at(int(occupancy.limitedBy))},
            {"nextStep", occupancy.nextWaves > 0 ? QJsonValue(step) : QJsonValue()}};
}

} // namespace

QString describeResources(const KernelResources &resources)
{
    QStringList parts;
    if (resources.registers)
        parts << subst(Tr::tr("%1 registers"), *resources.registers);
    if (resources.scalarRegisters)
        parts << subst(Tr::tr("%1 scalar registers"), *resources.scalarRegisters);
    if (resources.spilledBytes)
        parts << subst(Tr::tr("%1 spilled"), sizeText(*resources.spilledBytes));
    if (resources.vectorWidth)
        parts << subst(Tr::tr("vector width %1"), *resources.vectorWidth);
    // No kernel has a limit of 0, so the driver has not answered.
    if (resources.workGroupSize == 0)
        return (parts << Tr::tr("limits and memory not known")).join(", ");
    parts << subst(Tr::tr("work-group ≤ %1"), resources.workGroupSize)
          << subst(Tr::tr("%1 local"), sizeText(resources.localMemory))
          << subst(Tr::tr("%1 private"), sizeText(resources.privateMemory));
    if (resources.occupancy)
        parts << subst(Tr::tr("occupancy %1"), percentText(resources.occupancy->share()));
    return parts.join(", ");
}

QString describeOccupancy(const Occupancy &occupancy)
{
    QString text = occupancy.assumedGroupSize > 0
                       ? subst(Tr::tr("%1 of %2 waves in work-groups of %3"), occupancy.waves, occupancy.mostWaves,
                               occupancy.assumedGroupSize)
                       : subst(Tr::tr("%1 of %2 waves"), occupancy.waves, occupancy.mostWaves);
    const QStringList limits{{},
                             Tr::tr("limited by registers"),
                             Tr::tr("limited by scalar registers"),
                             Tr::tr("limited by local memory"),
                             Tr::tr("limited by the work-group size")};
    if (occupancy.limitedBy != Occupancy::Limit::None)
        text += ", " + limits.value(int(occupancy.limitedBy));
    return occupancy.nextWaves > 0 ? text + ": " + describeNextStep(occupancy) : text;
}

QList<ResourceChange> changesOf(const KernelResources &now, const QList<KernelResources> &earlier)
{
    const auto before = std::ranges::find(earlier, now.kernel, &KernelResources::kernel);
    if (before == earlier.end())
        return {};
    struct Figure {
        const char *key;
        QString title;
        QString (*text)(double);
        bool moreIsBetter = false;
    };
    const auto count = [](double number) { return QString::number(number); };
    const auto bytes = [](double number) { return sizeText(qint64(number)); };
    const QList<Figure> figures{{"occupancy", Tr::tr("occupancy"), percentText, true},
                                {"registers", Tr::tr("registers"), count},
                                {"scalarRegisters", Tr::tr("scalar registers"), count},
                                {"spilledBytes", Tr::tr("spills"), bytes},
                                {"localMemory", Tr::tr("local memory"), bytes},
                                {"privateMemory", Tr::tr("private memory"), bytes},
                                {"vectorWidth", Tr::tr("vector width"), count, true},
                                {"workGroupSize", Tr::tr("largest work-group"), count, true}};
    const QJsonObject old = resourcesJson(*before, true);
    const QJsonObject fresh = resourcesJson(now, true);
    QList<ResourceChange> changes;
    for (const Figure &figure : figures) {
        const QJsonValue from = old[figure.key];
        const QJsonValue to = fresh[figure.key];
        if (from.isNull() || to.isNull() || from == to)
            continue;
        const double difference = to.toDouble() - from.toDouble();
        changes << ResourceChange{
            figure.key, subst("%1 %2 → %3", figure.title, figure.text(from.toDouble()), figure.text(to.toDouble())),
            difference, figure.moreIsBetter != (difference > 0)};
    }
    return changes;
}

QJsonArray toJson(const QList<KernelResources> &resources, bool isOfTarget)
{
    QJsonArray array;
    for (const KernelResources &each : resources)
        array << resourcesJson(each, isOfTarget);
    return array;
}

} // namespace kiln
