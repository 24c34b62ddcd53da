#include "ui/workspace/folder_builds.h"

#include "core/base/fan_out.h"
#include "core/base/tr.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {
namespace {

constexpr QLatin1StringView editorsCheck("clang");

/// Returns whether any report is left.
bool keepReportsOf(const QList<Device> &devices, FolderBuilds::Verdict &verdict)
{
    for (const auto &[source, report] : QMap(verdict.reports).asKeyValueRange()) {
        if (source == editorsCheck || std::ranges::count(devices, source, &Device::id) > 0)
            continue;
        verdict.reports.remove(source);
        for (Problem &problem : verdict.problems)
            problem.reporters.removeOne(report.reporter);
        verdict.problems.removeIf([](const Problem &problem) { return problem.reporters.isEmpty(); });
    }
    return !verdict.reports.isEmpty();
}

} // namespace

FolderBuilds::FolderBuilds(Workspace &workspace, OpenFolder &folder) : m_workspace(workspace), m_folder(folder)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(1));
    m_pause.callOnTimeout(this, &FolderBuilds::rebuildChanged);
    m_announcement.setSingleShot(true);
    m_announcement.setInterval(std::chrono::milliseconds(250));
    m_announcement.callOnTimeout(this, &FolderBuilds::changed);
    connect(&workspace, &Workspace::devicesChanged, this, [this, former = QList<Device>()]() mutable {
        const QList<Device> ticked = m_workspace.tickedDevices();
        if (m_workspace.catalog().isRefreshing() ||
            std::ranges::equal(std::exchange(former, ticked), ticked, {}, &Device::id, &Device::id))
            return;
        for (auto verdict = m_verdicts.begin(); verdict != m_verdicts.end();)
            verdict = keepReportsOf(ticked, *verdict) ? std::next(verdict) : m_verdicts.erase(verdict);
        announce();
    });
}

FolderBuilds::~FolderBuilds()
{
    m_stop.request_stop();
}

void FolderBuilds::announce()
{
    if (!m_announcement.isActive())
        m_announcement.start();
}

void FolderBuilds::clear()
{
    m_stop.request_stop();
    m_verdicts.clear();
    m_slow.clear();
    m_changes.clear();
    announce();
}

const FolderBuilds::Verdict *FolderBuilds::verdictOf(const QString &key) const
{
    const auto found = m_verdicts.find(key);
    return found == m_verdicts.end() ? nullptr : &*found;
}

bool FolderBuilds::isOutdated(const FolderProgram &program) const
{
    const Verdict *verdict = verdictOf(program.key());
    const auto isNewer = [&](const QString &path) { return m_workspace.lastEditOf(path) > verdict->revision; };
    return verdict &&
           (std::ranges::any_of(verdict->files, isNewer) || std::ranges::any_of(program.reach.files, isNewer) ||
            (program.project.path.isEmpty() && isNewer(m_folder.contents().settings.path)));
}

qsizetype FolderBuilds::Verdict::count(Severity severity) const
{
    return std::ranges::count(problems, severity, [](const Problem &problem) { return problem.diagnostic.severity; });
}

FolderBuilds::State FolderBuilds::stateOf(const FolderProgram &program) const
{
    const Verdict *verdict = verdictOf(program.key());
    if (!program.trouble.isEmpty())
        return State::Failed;
    if (m_due.contains(program.key()))
        return State::Due;
    if (!verdict || isOutdated(program))
        return verdict ? State::Outdated : State::Unknown;
    if (verdict->count(Severity::Error) > 0)
        return State::Failed;
    if (verdict->reports.keys() == QStringList(editorsCheck)) // the editor's check is no build
        return State::Unknown;
    return verdict->count(Severity::Warning) > 0 ? State::Warned : State::Sound;
}

void FolderBuilds::follow(Program &program)
{
    const FolderProgram *known = m_folder.contents().program(keyOf(program.project()));
    if (known && verdictOf(known->key()) && !isOutdated(*known)) {
        for (const auto &[source, report] : verdictOf(known->key())->reports.asKeyValueRange())
            program.problems().report(source, report, program.revision());
    }
    connect(&program.problems(), &ProblemList::changed, this, [this, &program] {
        const ProblemList &list = program.problems();
        const QString key = keyOf(program.project());
        if (m_folder.contains(key) && !list.reports().isEmpty()) {
            m_verdicts[key] = {list.reports(), list.problems(), list.revision(), program.files()};
            announce();
        }
    });
}

void FolderBuilds::noteChange(const QString &path, bool isOnDisk)
{
    if (!m_folder.isOpen())
        return;
    m_changes[path] = isOnDisk;
    m_pause.start();
    if (isOnDisk)
        announce();
}

void FolderBuilds::rebuildChanged()
{
    announce();
    const QHash<QString, bool> changes = std::exchange(m_changes, {});
    if (!m_workspace.buildsWhileTyping() || !m_workspace.usableDevices())
        return;
    const Folder &folder = m_folder.contents();
    QMap<QString, bool> reached; // by key, with whether a change is on disk
    for (const auto &[path, isOnDisk] : changes.asKeyValueRange()) {
        if (!isOnDisk && isProjectFile(path))
            continue;
        const QList<qsizetype> indices = folder.programsReaching(path);
        if (isOnDisk && indices.size() > mostUnasked)
            emit tooManyReached(path, indices.size());
        for (const qsizetype index : indices)
            reached[folder.programs[index].key()] |= isOnDisk;
    }
    if (reached.size() > mostUnasked)
        return;

    reached.remove(keyOf(m_workspace.program().project())); // the live check has it
    for (const auto &[key, isOnDisk] : reached.asKeyValueRange()) {
        const FolderProgram &program = *folder.program(key);
        // A saved binary is machine code from anyone, so a driver first gets it when the user asks for a build.
        const bool isNeeded =
            verdictOf(key) ? isOutdated(program) : std::ranges::none_of(program.project.sources, isBinaryFile);
        if (isNeeded && (isOnDisk || !m_slow.contains(key)) && !m_queue.contains(key))
            m_due << m_queue.emplace_back(key);
    }
    if (!m_isWorking && !m_queue.isEmpty())
        work(std::max(1, QThread::idealThreadCount() - 1)); // a core is left for the program in front
}

/// False if the user has cancelled.
QFuture<bool> FolderBuilds::catchUp()
{
    const Activity activity(m_workspace.activities(), Tr::tr("Looking for changed files…"));
    co_await m_folder.refresh();
    co_await m_workspace.waitForDevices(activity.stopToken());
    co_return !activity.stopToken().stop_requested();
}

QFuture<Expected<>> FolderBuilds::build(QString file)
{
    if (!co_await catchUp())
        co_return Expected<>();
    if (const Expected<QList<Device>> devices = m_workspace.usableDevices(); !devices)
        co_return failure(devices.error());
    const Folder &folder = m_folder.contents();
    QStringList keys;
    for (qsizetype index = 0; file.isEmpty() && index < folder.programs.size(); ++index)
        keys << folder.programs[index].key();
    for (const qsizetype index : file.isEmpty() ? QList<qsizetype>() : folder.programsReaching(file))
        keys << folder.programs[index].key();
    if (keys.isEmpty())
        co_return failure(file.isEmpty() ? whyNoProgramsIn(folder) : subst(Tr::tr("No program reaches %1."), file));

    // What was due already is stopped here, and so comes again.
    m_queue = keys + m_due.values();
    m_queue.removeDuplicates();
    m_due = QSet(m_queue.begin(), m_queue.end());
    emit started();
    co_await work(lanesForAllCores());
    co_return Expected<>();
}

QFuture<void> FolderBuilds::work(int lanes)
{
    const Latest::Turn turn = m_works.begin();
    std::exchange(m_stop, {}).request_stop();
    m_isWorking = true;
    Activity activity(m_workspace.activities(), {}, m_stop);
    const std::stop_token stop = activity.stopToken();
    qsizetype begun = 0;
    const auto next = [&]() -> std::optional<QFuture<void>> {
        while (!m_queue.isEmpty() && !stop.stop_requested()) {
            const QString key = m_queue.takeFirst();
            ++begun;
            activity.setText(subst(Tr::tr("Building %1 of %2…"), begun, begun + m_queue.size()));
            if (const FolderProgram *program = m_folder.contents().program(key))
                return buildProgram(*program, stop);
        }
        return std::nullopt;
    };
    announce();
    while (!m_queue.isEmpty() && !stop.stop_requested())
        co_await fanOut(*this, lanes, next);
    if (!turn.isLatest())
        co_return;
    m_isWorking = false;
    m_queue.clear();
    m_due.clear();
    m_announcement.stop();
    emit changed();
}

QFuture<void> FolderBuilds::buildProgram(FolderProgram program, std::stop_token stop)
{
    const QString key = program.key();
    Verdict verdict{.revision = m_workspace.nextRevision(), .files = program.reach.files};
    QList<QFuture<BuildResult>> builds;
    Revision ownRevision = 0;
    {
        const std::shared_ptr<Program> own = m_folder.programFor(program);
        ownRevision = own->revision();
        const Expected<> buildable = program.trouble.isEmpty() ? own->checkBuildable() : failure(program.trouble);
        for (const Device &device : m_workspace.tickedDevices())
            builds << (buildable ? m_workspace.builder().build(own->request(device), stop)
                                 : ready(refusedBuild(key, device, buildable.error())));
    }

    for (const QFuture<BuildResult> &pending : std::as_const(builds)) {
        BuildResult result = co_await pending;
        if (stop.stop_requested())
            co_return;
        if (result.badInput)
            result.diagnostics.first().place.file = key;
        if (isSlowBuild(result))
            m_slow << key;
        verdict.reports[result.device.id()] = {result.device.label(), result.diagnostics};
        if (Program *open = m_workspace.find(key); open && open->revision() == ownRevision && result.job)
            open->builds().publish(result, ownRevision);
    }
    const auto merge = [reports = verdict.reports.values()] { return mergeProblems(reports); };
    verdict.problems = co_await inBackground(merge);
    if (stop.stop_requested())
        co_return;
    if (keepReportsOf(m_workspace.tickedDevices(), verdict) &&
        (!verdictOf(key) || verdictOf(key)->revision < verdict.revision))
        m_verdicts[key] = verdict;
    if (!m_queue.contains(key))
        m_due.remove(key);
    announce();
}

} // namespace kiln::ui
