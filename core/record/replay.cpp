#include "core/record/replay.h"

#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"

#include <QElapsedTimer>

namespace kiln {
namespace {

/// What one execution left in a buffer that has an `expect`.
struct ReplayedOutput {
    qint64 mismatches = 0;
    qint64 count = 0;
    size_t hash = 0; ///< Of the contents, where they mismatch.

    bool operator==(const ReplayedOutput &) const = default;
};

QMap<QString, ReplayedOutput> replayedOutputs(const RunResult &result)
{
    QMap<QString, ReplayedOutput> outputs;
    for (const Expectation &each : result.expectations) {
        const qint64 mismatches = each.difference.mismatches;
        outputs[each.expected.name] = {mismatches, each.expected.count(),
                                       mismatches > 0 ? qHash(result.buffer(each.expected.name)->bytes) : 0};
    }
    return outputs;
}

QMap<QString, QString> unreliableAmong(const QList<QMap<QString, ReplayedOutput>> &replays)
{
    QMap<QString, QString> unreliable;
    for (const auto &[name, first] : replays.first().asKeyValueRange()) {
        const auto isAsFirst = [&name = name, &first = first](const auto &replay) {
            return replay.value(name) == first;
        };
        if (!std::ranges::all_of(replays, isAsFirst)) {
            unreliable[name] = subst(Tr::tr("%1 differs between replays, so nothing is expected of it. The usual "
                                            "causes are atomics and data races, which Check finds."),
                                     name);
        } else if (first.mismatches > 0) {
            unreliable[name] =
                subst(Tr::tr("%1 differs between the application and its replays, in %2 of %3 elements, so nothing is "
                             "expected of it. Check finds data races and uses of unwritten memory."),
                      name, first.mismatches, first.count);
        }
    }
    return unreliable;
}

} // namespace

QFuture<Replay> replayLaunch(Runner &runner, RunRequest request, std::stop_token stop)
{
    // A race may well give the same result twice, so a quick kernel runs more often.
    constexpr qsizetype fewest = 2;
    constexpr qsizetype most = 8;
    constexpr qint64 budgetMs = 100;

    const PreparedRun prepared = co_await runner.prepare(request, stop);
    const RunOptions once{.repeat = 0};
    QList<QMap<QString, ReplayedOutput>> replays;
    QElapsedTimer timer;
    bool hasLostWorker = false;
    while (replays.size() < fewest || (replays.size() < most && !timer.hasExpired(budgetMs))) {
        const RunResult result = co_await runner.execute(prepared, once, stop);
        // A worker may have died of something else than this kernel.
        if (result.status == Status::Crashed && !std::exchange(hasLostWorker, true))
            continue;
        if (!result.completed)
            co_return Replay{.trouble = firstErrorAmong(result.overall().diagnostics).message};
        if (!timer.isValid())
            timer.start();
        const auto conclude = [result] { return replayedOutputs(result); };
        replays << co_await inBackground(conclude);
    }
    co_return Replay{.unreliable = unreliableAmong(replays)};
}

} // namespace kiln
