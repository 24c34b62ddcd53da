#include "ui/workspace/runs.h"

#include "core/base/tr.h"
#include "core/run/device_limits.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

RunSetUp RunSetUp::of(Program &program)
{
    return {program.optionSet(), program.project().launches, program.launches().chosenIndex()};
}

Runs::Runs(Program &program) : m_program(program), m_runner(program.workspace().builder()) {}

bool Runs::isOutdated() const
{
    return !m_results.isEmpty() && m_text.isOutdatedIn(m_program);
}

bool Runs::isCurrent() const
{
    return !m_results.isEmpty() && !isOutdated() && m_setUp == RunSetUp::of(m_program);
}

Expected<QList<Device>> Runs::devicesFor(const RunOptions &options) const
{
    if (!options.check)
        return m_program.devicesToRunOn();
    KILN_CHECK(m_program.checkBuildable());
    KILN_TRY(const Device simulator, checkingDevice(m_program.workspace().catalog().devices()));
    return QList{simulator};
}

QFuture<Runs::Ending> Runs::start(Order order)
{
    const Latest::Turn turn = m_latest.begin();
    std::exchange(m_stop, {}).request_stop();
    // The last buffers go before the next ones come, so that the window never holds both.
    m_results.clear();
    m_program.problems().clearFindings();
    m_running = true;
    emit changed();

    Workspace &workspace = m_program.workspace();
    const Activity activity(workspace.activities(), order.options.check ? Tr::tr("Checking…") : Tr::tr("Running…"),
                            m_stop);
    const std::stop_token stop = activity.stopToken();
    co_await workspace.waitForDevices(stop, order.options.check);
    // Whatever it answers: a cancel stops this activity too, and the job goes on behind another program.
    co_await m_program.catchUpWithDisk();
    Ending ending;
    if (const Expected<QList<Device>> devices = devicesFor(order.options); devices && !stop.stop_requested())
        ending = co_await runOn(*devices, order, stop, turn);
    else if (!stop.stop_requested())
        ending = {Ending::Kind::Refused, devices.error()};
    if (!turn.isLatest())
        co_return Ending{Ending::Kind::Superseded};
    m_running = false;
    emit changed();
    co_return ending;
}

QFuture<Runs::Ending> Runs::runOn(QList<Device> devices, Order order, std::stop_token stop, Latest::Turn turn)
{
    const Revision revision = m_program.revision();
    order.options.readBack = RunOptions::ReadBack::All;
    if (const Expected<QList<Device>> ticked = m_program.workspace().runnableDevices())
        order.options.like = ticked->first();
    const OptionSet options = m_program.optionSet();
    RunRequest request{m_program.request({})};
    QList<QFuture<BuildResult>> builds;
    for (const Device &device : std::as_const(devices)) {
        request.build.device = device;
        builds << m_runner.builder().build(request.build, stop);
    }

    bool hasLaunch = false;
    for (const QFuture<BuildResult> &pending : std::as_const(builds)) {
        const BuildResult build = co_await pending;
        if (!turn.isLatest())
            break;
        m_program.builds().publish(build, revision);
        if (build.status == Status::Success && !std::exchange(hasLaunch, true)) {
            request.launch = {m_program.launches().prepare(build, order.cursor, order.atCursor)};
            request.build.project.launches = m_program.project().launches;
            m_setUp = RunSetUp::of(m_program);
            m_setUp.options = options;
        }
        request.built = build;
        const PreparedRun prepared = co_await m_runner.prepare(request, stop);
        if (prepared.plan && order.options.check && !order.anySize && !simulationWarning(*prepared.plan).isEmpty())
            co_return Ending{Ending::Kind::TooLarge, simulationWarning(*prepared.plan)};
        const RunResult result = co_await m_runner.execute(prepared, order.options, stop);
        if (!turn.isLatest())
            break;
        m_text = BuiltText(request.build.project, build, revision);
        if (result.status != Status::Cancelled)
            m_program.problems().addFindings({build.device.label(), result.diagnostics}, m_text);
        m_results << result;
        emit changed();
    }
    co_return Ending();
}

} // namespace kiln::ui
