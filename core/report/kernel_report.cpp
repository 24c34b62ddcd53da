#include "core/report/kernel_report.h"

#include "core/base/tr.h"

#include <QJsonArray>

namespace kiln {
namespace {

QJsonObject argumentJson(const Argument &argument)
{
    return {{"name", argument.name},
            {"type", argument.type},
            {"address", keyOf(argument.address)},
            {"access", keyOf(argument.access)},
            {"qualifiers", QJsonArray::fromStringList(argument.qualifiers)},
            {"origin", keyOf(argument.origin)}};
}

} // namespace

QJsonObject toJson(const Kernel &kernel)
{
    QJsonArray arguments;
    for (const Argument &argument : kernel.arguments)
        arguments << argumentJson(argument);
    QJsonArray required;
    for (const qint64 extent : kernel.requiredWorkGroupSize)
        required << extent;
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
    words << argument.type;
    if (isRestrict)
        words << "restrict";
    return (words << argument.name).join(' ');
}

QString describeKernel(const Kernel &kernel)
{
    QStringList declarations;
    for (const Argument &argument : kernel.arguments)
        declarations << declarationOf(argument);
    return subst("kernel %1(%2) %3", kernel.name, declarations.join(", "), kernel.attributes).trimmed() + "\n  " +
           subst(Tr::tr("work-group up to %1, best in multiples of %2; %3 bytes local, %4 bytes private"),
                 kernel.workGroupSize, kernel.preferredMultiple, kernel.localMemory, kernel.privateMemory) +
           '\n';
}

} // namespace kiln
