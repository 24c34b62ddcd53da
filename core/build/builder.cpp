#include "core/build/builder.h"

#include "core/build/interpret.h"
#include "core/compilers/spirv_module.h"
#include "core/inspect/inspection.h"
#include "core/inspect/portability_warnings.h"
#include "core/protocol/frame.h"

namespace kiln {
namespace {

/// A question about one source of a build, and its answer if the cache has it.
struct SourceLookup {
    Question::Kind kind;
    Job job;
    QByteArray key;
    std::optional<Packet> cached;
};

QList<SourceLookup> lookUpSources(const BuildPlan &plan, const BuildCache &cache)
{
    QList<Question> questions;
    QList<SourceLookup> lookups;
    for (const Unit &unit : plan.job.units) {
        if (!unit.isBinary)
            questions << questionAbout(unit, plan.result.device, Question::Kind::Interface);
        else if (isSpirV(unit.source.text))
            lookups << SourceLookup{.kind = Question::Kind::Interface,
                                    .cached = pack(SourceInterface{readSpirV(unit.source.text).kernels})};
    }
    for (const Question &question : questions + questionsOnOtherChips(plan.job, plan.result.device)) {
        SourceLookup &lookup = lookups.emplace_back(SourceLookup{question.kind, jobOf(question)});
        lookup.key = digest({KILN_VERSION " " + QByteArray::number(protocolVersion), {digest(lookup.job.payload)}});
        if (plan.cacheable)
            lookup.cached = cache.find(lookup.key);
    }
    return lookups;
}

} // namespace

QFuture<BuildResult> Builder::build(BuildRequest request, std::stop_token stop)
{
    const auto makePlan = [request, cache = m_cache] { return planBuild(request, cache); };
    const BuildPlan plan = co_await inBackground(makePlan);
    if (plan.refused)
        co_return plan.result;

    Reply reply;
    std::optional<QFuture<SourceReading>> reading;
    if (!plan.cached) {
        const Job job{.kind = JobKind::Build, .payload = pack(plan.job), .timeoutMs = request.timeout.count()};
        const QFuture<Reply> building = m_catalog.submit(request.device, job, stop);
        const auto foresee = [plan] { return foreseesNeedOfSources(plan.job, plan.result.device); };
        // A failed build does not wait for its reading, so none is begun ahead while others queue.
        if (co_await inBackground(foresee) && m_languagePool.waitingJobs() == 0)
            reading = readSources(plan, stop);
        reply = co_await building;
    }

    const auto conclude = [plan, reply, cache = m_cache]() mutable {
        std::optional<BuildOutcome> outcome = plan.cached ? plan.cached : reply.answer<BuildOutcome>();
        if (!outcome)
            return std::pair(resultOfLostWorker(plan, reply), false);
        if (!plan.cached)
            settleWithCache(plan, *outcome, cache);
        BuildResult result = resultOfOutcome(plan, *outcome);
        for (Diagnostic &diagnostic : result.diagnostics)
            diagnostic.message.replace(rootAlias + '/', "/");
        result.job = std::make_shared<const BuildJob>(plan.job);
        return std::pair(result, needsSources(result));
    };
    const std::pair<BuildResult, bool> concluded = co_await inBackground(conclude);
    if (!concluded.second)
        co_return concluded.first;

    if (!reading)
        reading = readSources(plan, stop);
    const SourceReading sources = co_await *reading;
    if (stop.stop_requested())
        co_return resultOfLostWorker(plan, {.outcome = Reply::Outcome::Cancelled});
    const auto complete = [result = concluded.first, sources]() mutable {
        inspect(result, sources);
        return result;
    };
    co_return co_await inBackground(complete);
}

QFuture<SourceReading> Builder::readSources(BuildPlan plan, std::stop_token stop)
{
    const auto lookUp = [plan, cache = m_cache] { return lookUpSources(plan, cache); };
    const QList<SourceLookup> lookups = co_await inBackground(lookUp);

    QList<QFuture<Reply>> pending;
    for (const SourceLookup &lookup : lookups)
        pending << (lookup.cached ? ready(Reply{.payload = *lookup.cached}) : m_languagePool.submit(lookup.job, stop));
    QList<Reply> replies;
    for (const QFuture<Reply> &reply : std::as_const(pending))
        replies << co_await reply;

    const auto collect = [lookups, replies, cacheable = plan.cacheable, cache = m_cache]() mutable {
        SourceReading reading;
        for (qsizetype index = 0; index < lookups.size(); ++index) {
            const SourceLookup &lookup = lookups[index];
            Reply &reply = replies[index];
            if (lookup.kind == Question::Kind::Check)
                reading.elsewhere << reply.answer<Reading>().value_or(Reading());
            else if (const std::optional<SourceInterface> interface = reply.answer<SourceInterface>())
                reading.interfaces << *interface;
            else
                reading.whyIncomplete = whyUnanswered(reply);
            if (reply.outcome == Reply::Outcome::Done && !lookup.cached && cacheable)
                cache.store(lookup.key, reply.payload);
        }
        return reading;
    };
    co_return co_await inBackground(collect);
}

} // namespace kiln
