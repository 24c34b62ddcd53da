#include "ui/workspace/builds.h"

#include "core/base/tr.h"

namespace kiln::ui {

Builds::Builds(Workspace &workspace, ProblemList &problems, Activities &activities)
    : m_workspace(workspace), m_problems(problems), m_activities(activities)
{
    connect(&workspace, &Workspace::devicesChanged, this, &Builds::resultsChanged);
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        m_userStop.request_stop();
        m_underWay.clear();
        m_owed.clear();
        m_results.clear();
        m_lastOfFormerProject = m_workspace.revision();
        emit stateChanged();
        emit resultsChanged();
    });
}

QFuture<void> Builds::build(Trigger trigger)
{
    if (trigger == Trigger::Typing) {
        for (const Device &device : m_workspace.tickedDevices()) {
            if (isBuilding(device))
                m_owed << device.id();
            else
                buildOn(m_workspace.request(device), trigger, m_typingStop.get_token());
        }
        co_return;
    }

    std::exchange(m_userStop, {}).request_stop();
    std::exchange(m_typingStop, {}).request_stop();
    m_owed.clear();
    const Activity activity(m_activities, Tr::tr("Building…"), m_userStop);
    co_await m_workspace.waitForDevices(activity.stopToken());

    BuildRequest request = m_workspace.request(Device());
    request.useCache = trigger != Trigger::Uncached;
    QList<QFuture<void>> builds;
    for (const Device &device : m_workspace.tickedDevices()) {
        request.device = device;
        builds << buildOn(request, trigger, activity.stopToken());
    }
    for (const QFuture<void> &build : std::as_const(builds))
        co_await build;
    if (!activity.stopToken().stop_requested())
        emit finished();
}

QFuture<void> Builds::buildOn(BuildRequest request, Trigger trigger, std::stop_token stop)
{
    const QString id = request.device.id();
    const Revision revision = m_workspace.revision();
    const quint64 ticket = m_underWay[id] = ++m_tickets;
    emit stateChanged();
    const BuildResult result = co_await m_workspace.builder().build(request, stop);
    if (m_underWay.value(id) != ticket)
        co_return;

    m_underWay.remove(id);
    const bool isCurrent = revision == m_workspace.revision();
    if (trigger != Trigger::Typing || isCurrent)
        publish(result, revision);
    if (m_owed.remove(id) && !isCurrent)
        buildOn(m_workspace.request(request.device), Trigger::Typing, m_typingStop.get_token());
    emit stateChanged();
}

void Builds::publish(const BuildResult &result, Revision revision)
{
    Revision &newest = m_revisions[result.device.id()];
    if (revision < newest || revision <= m_lastOfFormerProject)
        return;
    newest = revision;
    m_results[result.device.id()] = result;
    if (result.status != Status::Cancelled)
        m_problems.report(result.device.id(), {result.device.label(), result.diagnostics}, revision);
    emit resultsChanged();
}

QList<BuildResult> Builds::results() const
{
    QList<BuildResult> results;
    for (const Device &device : m_workspace.tickedDevices()) {
        if (const auto found = m_results.find(device.id()); found != m_results.end())
            results << *found;
    }
    return results;
}

} // namespace kiln::ui
