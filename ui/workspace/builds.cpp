#include "ui/workspace/builds.h"

#include "core/base/tr.h"
#include "core/compare/resources.h"
#include "core/protocol/build_job.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

bool isSlowBuild(const BuildResult &result)
{
    constexpr double slowMs = 8000;
    return result.status == Status::Timeout || result.buildMs >= slowMs;
}

Builds::~Builds()
{
    stopAll();
}

void Builds::stopAll()
{
    std::exchange(m_userStop, {}).request_stop();
    std::exchange(m_typingStop, {}).request_stop();
    m_owed.clear();
}

QFuture<void> Builds::build(Trigger trigger)
{
    Workspace &workspace = m_program.workspace();
    if (trigger == Trigger::Typing || trigger == Trigger::Saving) {
        for (const Device &device : workspace.tickedDevices())
            buildQuietly(device, trigger);
        co_return;
    }

    stopAll();
    const Activity activity(workspace.activities(), Tr::tr("Building…"), m_userStop);
    co_await workspace.waitForDevices(activity.stopToken());
    // Whatever it answers: a cancel stops this activity too, and the job goes on behind another program.
    co_await m_program.catchUpWithDisk();
    if (!m_program.checkBuildable())
        co_return;

    BuildRequest request = m_program.request(Device());
    request.useCache = trigger != Trigger::Uncached;
    QList<QFuture<void>> builds;
    for (const Device &device : workspace.tickedDevices()) {
        request.device = device;
        builds << buildOn(request, trigger, activity.stopToken());
    }
    for (const QFuture<void> &build : std::as_const(builds))
        co_await build;
    if (!activity.stopToken().stop_requested())
        emit finished();
}

void Builds::buildQuietly(const Device &device, Trigger trigger)
{
    const QString id = device.id();
    // A saved binary is machine code from anyone, so a driver first gets it when the user asks for a build.
    const bool isUnasked = m_results.isEmpty() && std::ranges::any_of(m_program.project().sources, isBinaryFile);
    if (isUnasked || !m_program.checkBuildable() || m_lastTyped.value(id) == m_program.revision())
        return;
    if (isBuilding(device)) {
        m_owed[id] = std::max(trigger, m_owed.value(id, trigger));
    } else if (trigger == Trigger::Typing && m_slow.contains(id)) {
        emit stateChanged();
    } else {
        m_lastTyped[id] = m_program.revision();
        buildOn(m_program.request(device), trigger, m_typingStop.get_token());
    }
}

bool Builds::awaitsSave(const Device &device) const
{
    return m_slow.contains(device.id()) && m_revisions.value(device.id()) < m_program.revision();
}

QFuture<void> Builds::buildOn(BuildRequest request, Trigger trigger, std::stop_token stop)
{
    const QString id = request.device.id();
    const Revision revision = m_program.revision();
    const Latest::Turn turn = m_underWay[id].begin();
    emit stateChanged();
    const BuildResult result = co_await m_program.workspace().builder().build(request, stop);
    if (!turn.isLatest())
        co_return;

    m_underWay.remove(id);
    const bool isCurrent = revision == m_program.revision();
    if (trigger != Trigger::Typing || isCurrent || isSlowBuild(result))
        publish(result, revision);
    if (const Trigger owed = m_owed.value(id); m_owed.remove(id) && !isCurrent)
        buildQuietly(request.device, owed);
    emit stateChanged();
}

void Builds::publish(const BuildResult &result, Revision revision)
{
    Revision &newest = m_revisions[result.device.id()];
    if (revision < newest)
        return;
    newest = revision;
    m_results[result.device.id()] = result;
    // An error most often comes early, and says nothing of the time that the mended text will take.
    if (isSlowBuild(result))
        m_slow << result.device.id();
    else if (result.status == Status::Success)
        m_slow.remove(result.device.id());
    if (auto &good = m_lastGood[result.device.id()];
        result.binaryType != BinaryType::None || result.sources != good.first.sources) {
        if (good.first.job && result.job && good.first.job->key != result.job->key)
            m_earlierResources[result.device.id()] = resourcesOf(good.first);
        good = {result, m_program.project()};
    }
    m_program.noteFilesOf(result);
    if (result.status != Status::Cancelled)
        m_program.problems().report(result.device.id(), {result.device.label(), result.diagnostics}, revision);
    emit resultsChanged();
}

QList<BuildResult> Builds::results() const
{
    QList<BuildResult> results;
    for (const Device &device : m_program.workspace().tickedDevices()) {
        if (const auto found = m_results.find(device.id()); found != m_results.end())
            results << *found;
    }
    return results;
}

} // namespace kiln::ui
