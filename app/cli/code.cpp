#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "core/base/tr.h"
#include "core/compare/generated_code.h"
#include "core/report/build_json.h"
#include "core/report/build_text.h"
#include "core/report/listing_report.h"

namespace kiln::cli {
namespace {

/// Those of --kernel.
Expected<QList<Listing>> chosenListings(const BuildResult &build, const QStringList &kernels)
{
    KILN_TRY(QList<Listing> listings, listingsOf(build));
    if (!kernels.isEmpty())
        listings.removeIf([&](const Listing &listing) { return !kernels.contains(listing.kernel); });
    return listings;
}

Expected<> checkKernelNames(const BuildResult &build, const QStringList &wanted)
{
    QStringList names;
    for (const Kernel &kernel : build.kernels)
        names << kernel.name;
    for (const QString &name : wanted) {
        if (!names.isEmpty() && !names.contains(name))
            return failure(subst(Tr::tr("There is no kernel '%1'. There are: %2"), name, names.join(", ")));
    }
    return {};
}

Expected<Exit> runCode(Invocation &invocation)
{
    KILN_TRY(BuildRequest request, invocation.request());
    request.wantCode = true;
    KILN_CHECK(invocation.findDevices(Invocation::Search::Chosen));
    const QList<Device> devices = invocation.chosenDevices("listings");
    if (devices.isEmpty())
        return Exit::NoDevice;

    const QStringList kernels = invocation.flags().values("kernel");
    const PathStyle paths = invocation.paths();
    Exit exit = Exit::Ok;
    QJsonArray buildsJson;
    QJsonArray listingsJson;
    for (const QFuture<BuildResult> &pending : invocation.startBuilds(request, devices)) {
        showProgress(Tr::tr("Fetching the generated code…"));
        const BuildResult build = waitFor(pending);
        if (build.badInput)
            return failure(build.diagnostics.first().message);
        KILN_CHECK(checkKernelNames(build, kernels));
        const Expected<QList<Listing>> listings = chosenListings(build, kernels);
        const Exit unlisted = build.kernels.isEmpty() ? Exit::KernelFault : Exit::NoDevice;
        exit = std::max({exit, exitOf(build.status), listings ? Exit::Ok : unlisted});
        buildsJson << toJson(build, paths);
        if (!listings)
            complain(build.device.label() + ": " + listings.error());
        if (!invocation.wantsJson())
            print(describeBuild(build, paths));
        for (const Listing &listing : listings.value_or(QList<Listing>())) {
            if (invocation.wantsJson())
                listingsJson << toJson(listing, build.device, paths);
            else
                print(describeListing(listing, build.device, paths));
        }
    }
    if (invocation.wantsJson())
        printJson({{"listings", listingsJson}, {"builds", buildsJson}});
    return exit;
}

const Registration codeCommand([]() -> Command {
    const QList<QCommandLineOption> own{targetFlag(), {"kernel", Tr::tr("Only this kernel. Repeatable."), "NAME"}};
    return {25,
            "code",
            "INPUT...",
            Tr::tr("List each kernel's instructions, with the source lines that they come from."),
            buildFlags() + own,
            runCode};
});

} // namespace
} // namespace kiln::cli
