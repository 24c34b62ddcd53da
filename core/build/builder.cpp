#include "core/build/builder.h"

#include "core/build/interpret.h"

namespace kiln {

QFuture<BuildResult> Builder::build(BuildRequest request, std::stop_token stop)
{
    const auto makePlan = [request, cache = m_cache] { return planBuild(request, cache); };
    const BuildPlan plan = co_await inBackground(makePlan);
    if (plan.refused)
        co_return plan.result;

    Reply reply;
    if (!plan.cached) {
        const Job job{.kind = JobKind::Build, .payload = pack(plan.job), .timeoutMs = request.timeout.count()};
        reply = co_await m_catalog.submit(request.device, job, stop);
    }

    const auto conclude = [plan, reply, cache = m_cache]() mutable {
        std::optional<BuildOutcome> outcome = plan.cached ? plan.cached : reply.answer<BuildOutcome>();
        if (!outcome)
            return resultOfLostWorker(plan, reply);
        if (!plan.cached)
            settleWithCache(plan, *outcome, cache);
        BuildResult result = resultOfOutcome(plan, *outcome);
        result.job = std::make_shared<const BuildJob>(plan.job);
        return result;
    };
    co_return co_await inBackground(conclude);
}

} // namespace kiln
