#include "core/build/plan.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/build/binary_format.h"
#include "core/build/module_plan.h"
#include "core/compilers/spirv_module.h"
#include "core/devices/properties.h"
#include "core/diagnostics/error_codes.h"
#include "core/options/language.h"
#include "core/options/option_line.h"
#include "core/protocol/frame.h"
#include "core/protocol/run_job.h"
#include "core/sources/gather.h"
#include "core/targets/targets.h"
#include "core/targets/toolchain.h"

#include <QFileInfo>

namespace kiln {
namespace {

struct CachedObject {
    Stage stage;
    QByteArray object;
    KILN_WIRE(stage, object)
};

template <typename T>
QByteArray cacheKey(const Device &device, const T &content)
{
    // Not the whole Device: some drivers report a different amount of memory each time.
    const QStringList identity{KILN_VERSION,
                               QString::number(protocolVersion),
                               device.id(),
                               device.name,
                               device.version,
                               device.driverVersion,
                               device.platformVersion,
                               device.extensions.join(' '),
                               device.environment.join('\n')};
    return digest({identity.join('\n').toUtf8(), {digest(pack(content))}});
}

void refuseBuild(BuildPlan &plan, const Diagnostic &error)
{
    plan.refused = true;
    plan.result.diagnostics << error;
}

Expected<> addUnit(BuildPlan &plan, const BuildRequest &request, const QString &source)
{
    if (isBinaryFile(source)) {
        KILN_TRY(const QByteArray binary, readFile(source, limits::binaryBytes));
        OptionLine options(plan.result.options);
        if (const QString why = whyNotLoadable(source, binary, options, request.device); !why.isEmpty())
            return failure(why);
        if (readSpirV(binary).guessesSigns) {
            plan.result.notes << subst(Tr::tr("%1 does not say of all integers in its arguments whether they are "
                                              "signed. Kiln shows those as signed."),
                                       fileNameOf(source));
        }
        options.setIncludeFolders({}); // A binary includes nothing, and PoCL fails on a space in one of these.
        plan.job.units << Unit{.source = {source, binary}, .isBinary = true, .options = options.toString()};
        return {};
    }

    KILN_TRY(const GatheredUnit gathered, gatherUnit(source, request.project, plan.result.options, request.unsaved));
    plan.job.units << gathered.unit;
    if (request.device.traits().isSimulator &&
        languageOf(OptionLine(plan.result.options), request.device) == Language{300}) {
        plan.job.units.last().options += ' ' + oclgrindFeatures;
        plan.result.notes << subst(Tr::tr("Kiln added %1, without which Oclgrind builds no OpenCL C 3.0."),
                                   oclgrindFeatures);
    }
    if (const QString lines = optionForLines(request.device.traits().binaryFormat);
        request.wantCode && !lines.isEmpty()) {
        plan.job.units.last().options.prepend(lines + ' ');
        plan.result.notes << subst(Tr::tr("Kiln added %1, so that the code names its source lines."), lines);
    }
    plan.cacheable &= gathered.cacheable;
    plan.result.notes << gathered.notes;
    plan.result.diagnostics << gathered.warnings;
    if (gathered.error)
        refuseBuild(plan, *gathered.error);
    if (!gathered.shadowed.isEmpty() && request.device.traits().prefersFilesToEmbeddedHeaders) {
        plan.result.notes << subst(Tr::tr("NVIDIA's driver prefers a header under -I to an embedded one, so Kiln hid "
                                          "%1 there. Your host program must leave it out of its -I folders too."),
                                   gathered.shadowed.join(", "));
    }
    return {};
}

Expected<> makeJob(BuildPlan &plan, const BuildRequest &request)
{
    const Project &project = request.project;
    BuildResult &result = plan.result;
    KILN_TRY(result.options, expandDeviceMacros(request.options.options, request.device));
    KILN_TRY(result.linkOptions, expandDeviceMacros(request.options.linkOptions, request.device));
    if (project.sources.isEmpty())
        return failure(Tr::tr("There is no source to build."));
    if (project.output == BinaryType::Object && project.sources.size() > 1)
        return failure(subst(Tr::tr("An object is made of one source, and there are %1. Make a library of them."),
                             project.sources.size()));
    for (const EmbeddedHeader &header : project.headers) {
        const QFileInfo file(header.path);
        if (!request.unsaved.contains(header.path) && (!file.exists() || file.isDir()))
            return failure(subst(Tr::tr("Embedded header %1: %2"), header.name, readFile(header.path, 0).error()));
    }

    BuildJob &job = plan.job;
    job.device = request.device.index;
    job.output = project.output;
    job.wantCode = request.wantCode && request.device.isTarget();
    const bool saysLibrary = result.linkOptions.contains("-create-library");
    if (job.output == BinaryType::Library && !saysLibrary)
        result.linkOptions = ("-create-library " + result.linkOptions).trimmed();
    if (job.output == BinaryType::Executable && saysLibrary)
        job.output = BinaryType::Library;
    job.linkOptions = result.linkOptions.trimmed();
    for (const QString &source : project.sources) {
        KILN_CHECK(addUnit(plan, request, source));
    }
    result.notes.removeDuplicates();
    return {};
}

void checkDeviceCanBuild(BuildPlan &plan, const Device &device)
{
    const BuildJob &job = plan.job;
    if (device.isTarget() && !device.compilerAvailable) {
        plan.result.status = Status::Crashed;
        plan.result.wasUnreachable = true;
        refuseBuild(plan, {.message = whyUnavailable(device)});
    } else if (!device.compilerAvailable && !std::ranges::all_of(job.units, &Unit::isBinary)) {
        refuseBuild(plan, {.message = describeErrorCode(CompilerNotAvailable)});
    } else if (job.isStaged() && isBeforeOpenCl12(device.version)) {
        refuseBuild(plan, {.message = subst(Tr::tr("%1 is older than OpenCL 1.2, so it cannot compile and link apart. "
                                                   "Give it one source, no link options, and headers through -I."),
                                            device.label())});
    } else if (!device.linkerAvailable && job.isStaged() && job.output != BinaryType::Object) {
        refuseBuild(plan, {.message = describeErrorCode(LinkerNotAvailable)});
    }
}

void lookIntoCache(BuildPlan &plan, const BuildRequest &request, const BuildCache &cache)
{
    BuildJob &job = plan.job;
    if (const auto outcome = cache.findAs<BuildOutcome>(job.key)) {
        if (request.device.traits().binaryIsFinishedCode)
            job.cachedBinary = outcome->binary;
        if (!job.wantBinary || !outcome->binary.isEmpty()) {
            plan.cached = outcome;
            return;
        }
    }
    job.wantBinary |= !request.device.traits().binaryIsCostly || job.output != BinaryType::Executable;
    job.wantObjects = job.units.size() > 1 && !job.wantCode && !goesThroughModule(plan);
    if (!job.wantObjects)
        return;
    for (Unit &unit : job.units) {
        plan.unitKeys << cacheKey(request.device, unit);
        const CachedObject cached = cache.findAs<CachedObject>(plan.unitKeys.last()).value_or(CachedObject());
        unit.cachedObject = cached.object;
        plan.cachedStages << cached.stage;
    }
}

} // namespace

BuildPlan planBuild(const BuildRequest &request, const BuildCache &cache)
{
    BuildPlan plan;
    plan.result = {.device = request.device,
                   .options = request.options.options,
                   .program = keyOf(request.project),
                   .sources = request.project.sources};
    if (const Expected<> made = makeJob(plan, request); !made) {
        plan.result.diagnostics.clear();
        plan.result.badInput = true;
        refuseBuild(plan, {.message = made.error()});
        return plan;
    }
    checkDeviceCanBuild(plan, request.device);
    Device builder = request.device;
    if (!plan.refused && goesThroughModule(plan)) {
        builder.environment << findToolchain(Vendor::SpirV).fingerprint();
        if (const Expected<> planned = planModule(plan); !planned)
            refuseBuild(plan, {.message = planned.error()});
    }

    plan.job.key = cacheKey(builder, plan.job);
    plan.job.wantBinary = request.wantBinary || request.wantCode;
    plan.cacheable &= request.useCache;
    if (plan.cacheable && !plan.refused)
        lookIntoCache(plan, request, cache);
    return plan;
}

void settleWithCache(const BuildPlan &plan, BuildOutcome &outcome, const BuildCache &cache)
{
    for (Stage &stage : outcome.stages) {
        if (stage.reused) {
            const Stage earlier = plan.cachedStages.value(stage.unit);
            stage.log = earlier.log;
            stage.headersAsFiles = earlier.headersAsFiles;
        } else if (const QByteArray object = outcome.objects.value(stage.unit);
                   !object.isEmpty() && stage.unit < plan.unitKeys.size()) {
            cache.store(plan.unitKeys[stage.unit], pack(CachedObject{stage, object}));
        }
    }
    outcome.objects.clear();
    // A failure may be a passing one, such as a full disk.
    if (plan.cacheable && outcome.succeeded())
        cache.store(plan.job.key, pack(outcome));
}

} // namespace kiln
