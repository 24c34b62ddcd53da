#include "core/targets/targets.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace kiln::cli {
namespace {

QJsonObject targetJson(const Target &target)
{
    return {{"id", target.device.id()},
            {"vendor", keyOf(target.chip.vendor)},
            {"name", target.device.name},
            {"products", QJsonArray::fromStringList(target.chip.products)},
            {"available", target.isAvailable()},
            {"needs", target.needs.isEmpty() ? QJsonValue() : target.needs},
            {"estimate", target.device.isEstimate}};
}

QString headingOf(const Target &target)
{
    if (target.needs.isEmpty())
        return target.device.vendor;
    return subst(target.isAvailable() ? Tr::tr("%1: for figures and instructions beyond PTX, run: %2")
                                      : Tr::tr("%1: not installed. To get it, run: %2"),
                 target.device.vendor, target.needs);
}

Expected<Exit> runTargets(Invocation &invocation)
{
    QJsonArray json;
    QString text;
    QString heading;
    for (const Target &target : allTargets()) {
        json << targetJson(target);
        if (heading != headingOf(target)) {
            heading = headingOf(target);
            text += heading + '\n';
        }
        const QString products = target.chip.products.join(", ");
        text += "  " + target.device.id().leftJustified(15) +
                (target.device.isEstimate ? subst(Tr::tr("%1 (estimate)"), products) : products) + '\n';
    }
    if (invocation.wantsJson())
        printJson({{"targets", json}});
    else
        print(text);
    return Exit::Ok;
}

const Registration targetsCommand([]() -> Command {
    return {15, "targets", {}, Tr::tr("List the chips that Kiln can build for without having them."), {}, runTargets};
});

} // namespace
} // namespace kiln::cli
