#include "core/report/kernel_report.h"

#include "core/base/tr.h"
#include "core/data/number.h"
#include "core/inspect/layout.h"
#include "core/report/resource_report.h"

#include <QJsonArray>

namespace kiln {
namespace {

QJsonObject layoutJson(const DataType &record)
{
    QJsonArray fields;
    for (const DataType &member : record.members) {
        QJsonObject field{
            {"name", member.field}, {"type", member.name}, {"offset", member.offset}, {"size", member.size}};
        if (const DataType &element = innermostElement(member); element.isRecord())
            field["layout"] = layoutJson(element);
        fields << field;
    }
    return {{"size", record.size}, {"alignment", record.alignment}, {"padding", paddingOf(record)}, {"fields", fields}};
}

QJsonObject argumentJson(const Argument &argument)
{
    QJsonObject json{{"name", argument.name},
                     {"type", argument.type},
                     {"resolvedType", argument.resolvedType.isEmpty() ? QJsonValue() : argument.resolvedType},
                     {"size", argument.size > 0 ? argument.size : QJsonValue()},
                     {"address", keyOf(argument.address)},
                     {"access", keyOf(argument.access)},
                     {"qualifiers", QJsonArray::fromStringList(argument.qualifiers)},
                     {"origin", keyOf(argument.origin)}};
    if (const DataType *record = recordOf(argument))
        json["layout"] = layoutJson(*record);
    return json;
}

/// Its summary and a table of the fields, indented.
QString describeLayout(const DataType &record)
{
    const auto line = [](const QString &offset, const QString &size, const QString &field) {
        return subst("    %1 %2  %3\n", offset.rightJustified(6), size.rightJustified(6), field);
    };
    QString text = "  " + summaryOfLayout(record) + '\n' + line(Tr::tr("offset"), Tr::tr("size"), Tr::tr("field"));
    for (const LayoutRow &row : layoutRows(record)) {
        text +=
            line(QString::number(row.offset), QString::number(row.size), QString(2 * row.depth, ' ') + labelOf(row));
    }
    return text;
}

/// What the signature does not show: typedefs and layouts, each once.
QString describeTypes(const Kernel &kernel)
{
    QStringList parts;
    for (const Argument &argument : kernel.arguments) {
        if (const DataType *record = recordOf(argument))
            parts << describeLayout(*record);
        else if (argument.data && argument.data->name != argument.data->resolved)
            parts << "  " +
                         subst(Tr::tr("%1 is %2, %3 bytes"), argument.data->name, argument.data->resolved,
                               argument.data->size) +
                         '\n';
    }
    parts.removeDuplicates();
    return parts.join(QString());
}

} // namespace

QJsonObject toJson(const Kernel &kernel)
{
    QJsonArray arguments;
    for (const Argument &argument : kernel.arguments)
        arguments << argumentJson(argument);
    const QJsonArray required = extentsJson(kernel.requiredWorkGroupSize);
    return {{"name", kernel.name},
            {"attributes", kernel.attributes},
            {"workGroupSize", kernel.workGroupSize},
            {"preferredWorkGroupSizeMultiple", kernel.preferredMultiple},
            {"requiredWorkGroupSize", required.isEmpty() ? QJsonValue() : required},
            {"localMemSize", kernel.localMemory},
            {"privateMemSize", kernel.privateMemory},
            {"args", arguments}};
}

QString declarationOf(const Argument &argument)
{
    if (argument.origin == Origin::Unknown)
        return "?";
    QStringList words = argument.qualifiers;
    const bool isRestrict = words.removeOne("restrict");
    if (argument.access != Access::None)
        words.prepend(keyOf(argument.access));
    else if (argument.address != AddressSpace::Private)
        words.prepend(keyOf(argument.address));
    if (const qsizetype bracket = argument.type.indexOf('['); bracket > 0 && argument.type.endsWith('*')) {
        return subst("%1 %2 (*%3%4)%5", words.join(' '), argument.type.first(bracket), isRestrict ? "restrict " : "",
                     argument.name, argument.type.sliced(bracket).chopped(1));
    }
    words << argument.type;
    if (isRestrict)
        words << "restrict";
    return (words << argument.name).join(' ');
}

QString summaryOfLayout(const DataType &record)
{
    return subst(Tr::tr("%1: %2 bytes, aligned to %3, padding %4"), record.name, record.size, record.alignment,
                 paddingOf(record));
}

QString describeResources(const Kernel &kernel)
{
    if (kernel.workGroupSize == 0)
        return Tr::tr("limits and memory not known");
    return subst(Tr::tr("work-group up to %1, best in multiples of %2; %3 bytes local, %4 bytes private"),
                 kernel.workGroupSize, kernel.preferredMultiple, kernel.localMemory, kernel.privateMemory);
}

QString describeKernel(const Kernel &kernel, const QList<KernelResources> &ofTarget)
{
    const auto figures = std::ranges::find(ofTarget, kernel.name, &KernelResources::kernel);
    QString resources = figures == ofTarget.end() ? describeResources(kernel) : describeResources(*figures);
    if (figures != ofTarget.end() && figures->occupancy)
        resources += "\n  " + describeOccupancy(*figures->occupancy);
    QStringList declarations;
    for (const Argument &argument : kernel.arguments)
        declarations << declarationOf(argument);
    return subst("kernel %1(%2) %3", kernel.name, declarations.join(", "), kernel.attributes).trimmed() + "\n  " +
           resources + '\n' + describeTypes(kernel);
}

} // namespace kiln
