#include "core/profile/profiler.h"

#include "core/base/tr.h"
#include "core/profile/advice.h"
#include "core/profile/sampling.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace kiln {
namespace {

QByteArray textOf(const CountRequest &request)
{
    const QJsonObject json{{"lanes", qint64(request.lanes)},
                           {"first", qint64(request.first)},
                           {"step", qint64(request.step)},
                           {"budget", qint64(request.budget)},
                           {"sampleSize", qint64(request.sampleSize)},
                           {"groupLimit", qint64(request.groupLimit)}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

void settleLocalSize(BoundLaunch &launch, Profile &profile)
{
    if (launch.local.isEmpty()) {
        launch.local = likelyLocalSize(launch.global);
        QStringList sizes;
        for (const qint64 size : std::as_const(launch.local))
            sizes << QString::number(size);
        profile.notes << subst(Tr::tr("The launch has no local size, so Kiln took %1. A driver may take another."),
                               sizes.join(" × "));
    }
    profile.local = launch.local;
    if (const qint64 items = productOf(launch.local); items % profile.lanes != 0) {
        profile.notes << subst(Tr::tr("The work-group size, %1, is no multiple of %2, so %3 lanes of each group never "
                                      "work. The share of active lanes leaves those out."),
                               items, profile.lanes, profile.lanes - items % profile.lanes);
    }
}

LineProfile profileOfLine(const LineCounts &counts, double scale, const Profile &profile)
{
    const auto scaled = [scale](double count) { return qRound64(std::clamp(count * scale, 0.0, 0x1p62)); };
    const Verdict verdict = judgeLine(counts, profile.lanes, profile.local.value(0));
    LineProfile line{.place = counts.place,
                     .source = counts.source,
                     .executions = scaled(counts.executions),
                     .activeLanes = counts.active / counts.present,
                     .waste = verdict.waste * scale,
                     .trouble = verdict.trouble,
                     .advice = verdict.advice};
    AccessCounts global;
    double localBytes = 0;
    for (const AccessCounts &access : counts.accesses) {
        (access.isLocal ? localBytes : global.bytes) += access.bytes;
        global.askedBytes += access.askedBytes;
        global.sectorBytes += access.sectorBytes;
        if (access.ways > 0)
            line.bankConflicts = std::max(line.bankConflicts.value_or(0), access.ways);
    }
    line.globalBytes = scaled(global.bytes);
    line.localBytes = scaled(localBytes);
    if (global.sectorBytes > 0)
        line.coalescing = global.askedBytes / global.sectorBytes;
    return line;
}

void explainGaps(Profile &profile, const SampleCounts &sample, qint64 groupLimit)
{
    RunResult &run = profile.run;
    if (sample.cutAt) {
        run.diagnostics << Diagnostic{
            .severity = sample.lines.isEmpty() ? Severity::Error : Severity::Warning,
            .place = *sample.cutAt,
            .message = subst(Tr::tr("A work-group was still running here after %1 instructions, and Kiln stopped it."),
                             QLocale().toString(groupLimit)),
            .hint = Tr::tr("Look for a loop that never ends or that waits for another work-item, or profile a launch "
                           "with less work in a group.")};
    } else if (sample.lines.isEmpty() && run.status == Status::Success) {
        run.diagnostics << Diagnostic{
            .message = Tr::tr("The kernel's code names no source lines, so there is nothing to count by."),
            .hint = Tr::tr("Profile it from its OpenCL C source.")};
    }
    if (run.status == Status::Success && sample.lines.isEmpty())
        run.status = Status::Error;
    if (sample.hasManyFaults)
        profile.notes << Tr::tr("Kiln stopped early, since the kernel has so many faults. Mend those first.");
    if (sample.hasGlobalAtomics && sample.groups < profile.groups) {
        profile.notes << Tr::tr("The kernel uses atomics on global memory. If they steer its work, the sample "
                                "misleads, since the other work-groups did not run.");
    }
}

Profile concludeProfile(Profile profile, qint64 items, qint64 groupLimit)
{
    // What Oclgrind could not finish has counts of no known share of the launch.
    const QByteArray answer = std::exchange(profile.run.observed, {});
    if (!profile.run.completed)
        return profile;
    const SampleCounts sample = readCounts(answer, *profile.run.build.job);
    profile.sampledGroups = sample.groups;
    const double scale = sample.items > 0 ? double(items) / double(sample.items) : 1;
    for (const LineCounts &counts : sample.lines)
        profile.lines << profileOfLine(counts, scale, profile);
    std::ranges::stable_sort(profile.lines, std::greater(), [](const LineProfile &line) {
        return std::tuple(line.waste, line.globalBytes, line.localBytes, line.executions);
    });
    explainGaps(profile, sample, groupLimit);
    return profile;
}

} // namespace

QFuture<Profile> profileLaunch(Runner &runner, PreparedRun prepared, ProfileOptions options, std::stop_token stop)
{
    Profile profile{.run = prepared.result, .lanes = options.lanes};
    if (!prepared.plan)
        co_return profile;
    BoundLaunch &launch = prepared.plan->launch();
    settleLocalSize(launch, profile);
    const QList<qint64> groupCounts = groupCountsOf(launch.global, launch.local);
    profile.groups = productOf(groupCounts);
    CountRequest request = planSample(groupCounts, options.groups);
    request.lanes = options.lanes;
    request.groupLimit = options.groupLimit;

    options.run.readBack = RunOptions::ReadBack::None;
    options.run.observation = Observation{profilerName, textOf(request)};
    profile.run = co_await runner.execute(prepared, options.run, stop);
    const auto conclude = [profile, items = productOf(launch.global), request] {
        return concludeProfile(profile, items, request.groupLimit);
    };
    co_return co_await inBackground(conclude);
}

} // namespace kiln
