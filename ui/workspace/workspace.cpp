#include "ui/workspace/workspace.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/devices/selection.h"
#include "core/project/project_file.h"

#include <QDir>

namespace kiln::ui {
namespace {

constexpr auto tickedDevicesKey = "session/devices";
constexpr auto readingDeviceKey = "session/readingDevice";

QStringList idsOf(const QList<Device> &devices)
{
    QStringList ids;
    for (const Device &device : devices)
        ids << device.id();
    return ids;
}

} // namespace

Workspace::Workspace(Preferences &preferences, Activities &activities)
    : m_preferences(preferences), m_activities(activities)
{
    const auto limitCache = [this] { m_builder.setCache(BuildCache({}, m_preferences.cacheBytes())); };
    limitCache();
    connect(&preferences, &Preferences::changed, this, limitCache);
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, &Workspace::onDevicesChanged);
    connect(&m_catalog, &DeviceCatalog::changed, this, &Workspace::onDevicesChanged);
    connect(&m_targets, &TargetList::changed, this, &Workspace::onDevicesChanged);
    connect(&m_documents, &Documents::edited, this, [this](const Document *document) { onEdited(document->path()); });
    const auto onChangedOutside = [this](const QString &path) {
        // An open file speaks for itself.
        if (isProjectFile(path) ? !find(path) : !m_documents.find(path)) {
            onEdited(path);
            onWritten(path);
        }
    };
    connect(&m_watch, &FileWatch::otherFileChanged, this, onChangedOutside);
    connect(&m_folder, &OpenFolder::fileChanged, this, onChangedOutside);
    connect(&m_folder, &OpenFolder::settingsChanged, this, [this] {
        for (Program *program : QList(m_programs))
            program->followFolder();
    });
    connect(&m_documents, &Documents::closed, this, &Workspace::onClosed);
    connect(&m_documents, &Documents::opened, this, [this](Document *document) {
        m_watch.add(*document);
        connect(document, &OpenFile::stateChanged, this, &Workspace::filesChanged);
        connect(document, &OpenFile::stateChanged, this, [this, document, seen = document->seen()]() mutable {
            if (std::exchange(seen, document->seen()) != document->seen())
                onWritten(document->path());
        });
        m_program->problems().mark(document);
    });
    connect(this, &Workspace::problemsChanged, this, &Workspace::markDocuments);
    add({.folder = QDir::currentPath()});
}

Workspace::~Workspace()
{
    // Their jobs use the members, which would otherwise go first.
    qDeleteAll(findChildren<Program *>(Qt::FindDirectChildrenOnly));
}

Program *Workspace::find(const QString &key) const
{
    const auto found = std::ranges::find(m_programs, key, [](const Program *each) { return keyOf(each->project()); });
    return found == m_programs.end() ? nullptr : *found;
}

Program &Workspace::add(const Project &project, const DiskContents &stored)
{
    auto *program = new Program(*this, project, stored);
    program->setParent(this);
    m_programs << program;
    m_watch.add(program->file());
    relaySignalsOf(*program);
    m_folder.builds().follow(*program);
    switchTo(*program);
    return *program;
}

Program &Workspace::addLoose(const QStringList &sources)
{
    Program *open = find(sources.first());
    Project project =
        open ? open->project() : storedSetUp(m_preferences.store(), sources.first()).loose.value_or(Project());
    if (sources.size() > 1)
        project.sources = sources;
    if (!open)
        return add(project);
    open->setProject(project);
    switchTo(*open);
    return *open;
}

Program &Workspace::open(const FolderProgram &program)
{
    if (Program *open = find(program.key()))
        switchTo(*open);
    else if (program.project.path.isEmpty())
        addLoose({program.key()});
    else
        add(program.project, program.stored);
    return *m_program;
}

void Workspace::relaySignalsOf(Program &program)
{
    const auto relay = [this, &program](auto *sender, auto signal, void (Workspace::*own)()) {
        connect(sender, signal, this, [this, &program, own] {
            if (&program == m_program)
                emit(this->*own)();
        });
    };
    relay(&program, &Program::changed, &Workspace::projectChanged);
    relay(&program, &Program::inputsChanged, &Workspace::inputsChanged);
    relay(&program.file(), &OpenFile::stateChanged, &Workspace::projectFileChanged);
    relay(&program.builds(), &Builds::stateChanged, &Workspace::buildStateChanged);
    relay(&program.builds(), &Builds::resultsChanged, &Workspace::buildResultsChanged);
    relay(&program.builds(), &Builds::finished, &Workspace::buildFinished);
    relay(&program.problems(), &ProblemList::changed, &Workspace::problemsChanged);
    relay(&program.launches(), &Launches::changed, &Workspace::launchesChanged);
    relay(&program.runs(), &Runs::changed, &Workspace::runsChanged);
    connect(&program, &Program::changed, this, &Workspace::programsChanged);
    connect(&program.file(), &OpenFile::stateChanged, this, &Workspace::filesChanged);
}

void Workspace::switchTo(Program &program)
{
    if (m_program == &program)
        return;
    emit aboutToSwitch();
    Program *former = std::exchange(m_program, &program);
    if (former && former->isBlank() && m_programs.removeOne(former))
        former->deleteLater();
    for (const auto signal : {&Workspace::programSwitched, &Workspace::programsChanged, &Workspace::projectChanged,
                              &Workspace::projectFileChanged, &Workspace::inputsChanged, &Workspace::buildStateChanged,
                              &Workspace::buildResultsChanged, &Workspace::problemsChanged, &Workspace::launchesChanged,
                              &Workspace::runsChanged})
        emit(this->*signal)();
}

void Workspace::remove(Program &program)
{
    if (!m_programs.contains(&program))
        return;
    emit aboutToSwitch();
    m_programs.removeOne(&program);
    program.storeSetUp();
    m_claims.removeIf([&](const auto &claim) { return claim.value() == &program; });
    if (m_programs.isEmpty())
        add({.folder = program.project().folder});
    else if (m_program == &program)
        switchTo(*m_programs.last());
    program.deleteLater();
    emit programsChanged();
    emit filesChanged();
}

Program &Workspace::programOf(const QString &path) const
{
    // A program that is removed has no claims, but may still be in front.
    QList<Program *> candidates{m_claims.value(path), m_programs.contains(m_program) ? m_program : nullptr};
    candidates.removeAll(nullptr);
    candidates << m_programs;
    const auto hasAsSource = [&](const Program *each) { return each->project().sources.contains(path); };
    const auto found = std::ranges::find_if(candidates, hasAsSource);
    return found == candidates.end() ? *candidates.first() : **found;
}

void Workspace::switchToProgramOf(const QString &path)
{
    Program &known = programOf(path);
    const FolderProgram *best = nullptr;
    const auto merit = [&](const FolderProgram &program) {
        return std::pair(program.project.sources.contains(path), find(program.key()) != nullptr);
    };
    for (const FolderProgram &program : m_folder.contents().programs) {
        if (program.trouble.isEmpty() && program.reach.has(path) && (!best || merit(program) > merit(*best)))
            best = &program;
    }
    if (best && !known.reaches(path))
        open(*best);
    else
        switchTo(known);
}

void Workspace::renameFile(const QString &from, const QString &to)
{
    Program &program = programOf(from);
    m_claims[to] = &program;
    Project project = program.project();
    std::ranges::replace(project.sources, from, to);
    for (EmbeddedHeader &header : project.headers) {
        if (header.path == from)
            header.path = to;
    }
    if (project.path.isEmpty() && keyOf(project) == to) {
        program.storeSetUp();
        // Inside the open folder, paths start at its top.
        if (!m_folder.contains(from) || !m_folder.contains(to))
            project = relocated(project, to);
        project.path.clear();
    }
    program.setProject(project);
    program.followFolder();
}

QFuture<void> Workspace::followMove(QString from, QString to)
{
    const auto moved = [from, to](const QString &path) {
        return path == from || isBelow(path, from) ? to + path.sliced(from.size()) : path;
    };
    for (const FolderProgram &program : m_folder.contents().programs) {
        if (moved(program.key()) != program.key() && !find(program.key()))
            copySetUp(m_preferences.store(), program.key(), moved);
    }
    for (Program *program : QList(m_programs)) {
        if (program->project().path.isEmpty())
            program->moveFiles(moved);
    }
    QList<QFuture<void>> moves;
    for (Document *document : m_documents.all()) {
        if (const QString path = moved(document->path()); path != document->path()) {
            m_claims[path] = m_claims.take(document->path());
            moves << document->followTo(path);
        }
    }
    for (const QFuture<void> &move : std::as_const(moves))
        co_await move;
}

QList<QPointer<OpenFile>> Workspace::openFiles() const
{
    QList<QPointer<OpenFile>> files(m_documents.all().begin(), m_documents.all().end());
    for (Program *program : m_programs)
        files << &program->file();
    return files;
}

void Workspace::markDocuments()
{
    for (Document *document : m_documents.all())
        m_program->problems().mark(document);
}

QStringList Workspace::filesWithoutTabs() const
{
    QSet<QString> paths;
    for (const Program *program : m_programs)
        paths += program->files();
    for (const Document *document : m_documents.all())
        paths.remove(document->path());
    paths.removeIf([this](const QString &path) { return m_folder.contents().stamps.contains(path); }); // it tells
    return paths.values();
}

void Workspace::onEdited(const QString &path)
{
    m_lastEdits[path] = nextRevision();
    // A header may be any program's, also of one that has not been built yet.
    const bool isSource = programOf(path).project().sources.contains(path);
    for (Program *program : std::as_const(m_programs)) {
        if (!isSource || program == m_program || program->reaches(path))
            program->noteEdit(path);
    }
    m_folder.builds().noteChange(path, false);
    emit filesChanged();
}

void Workspace::onWritten(const QString &path)
{
    m_folder.builds().noteChange(path, true);
    if (buildsWhileTyping() && m_program->reaches(path))
        m_program->builds().build(Builds::Trigger::Saving);
}

bool Workspace::buildsWhileTyping() const
{
    return m_preferences.get(preference::liveCheck) && m_preferences.get(preference::liveCheckOnDevices);
}

void Workspace::onClosed(const Document *document)
{
    const QString path = document->path();
    if (document->isUnsaved())
        onEdited(path);
    m_claims.remove(path);
    for (Program *program : QList(m_programs)) {
        Project project = program->project();
        const bool isLooseSource = project.path.isEmpty() && project.sources.contains(path);
        if (document->disk() == OpenFile::Disk::New) {
            project.sources.removeAll(path);
            project.headers.removeIf([&](const EmbeddedHeader &header) { return header.path == path; });
            program->setProject(project);
        }
        const auto isOpen = [this](const QString &source) { return m_documents.find(source) != nullptr; };
        if (isLooseSource && std::ranges::none_of(project.sources, isOpen))
            remove(*program);
    }
}

QList<Device> Workspace::tickedDevices() const
{
    return tickedRealDevices() + m_targets.ticked();
}

QList<Device> Workspace::tickedRealDevices() const
{
    const QStringList ids = m_preferences.store().value(tickedDevicesKey).toStringList();
    QList<Device> devices = m_catalog.devices();
    devices.removeIf([&](const Device &device) { return !ids.contains(device.id()); });
    const bool untickedAll = ids.isEmpty() && m_preferences.store().contains(tickedDevicesKey);
    if (!devices.isEmpty() || untickedAll || isAwaitingDrivers())
        return devices;
    return selectDevices(m_catalog.devices(), {}).value_or(QList<Device>());
}

void Workspace::setTicked(const Device &device, bool ticked)
{
    if (device.isTarget()) {
        m_targets.setTicked(device.id(), ticked);
        return;
    }
    QStringList ids = idsOf(tickedRealDevices());
    ids.removeAll(device.id());
    if (ticked)
        ids << device.id();
    m_preferences.store().setValue(tickedDevicesKey, ids);
    onDevicesChanged();
}

Expected<QList<Device>> Workspace::usableDevices() const
{
    if (QList<Device> ticked = tickedDevices(); !ticked.isEmpty())
        return ticked;
    if (isAwaitingDrivers())
        return failure(Tr::tr("Kiln is still looking for devices."));
    return failure(m_catalog.devices().isEmpty() ? noDeviceAdvice() : Tr::tr("Tick a device in the Devices panel."));
}

Expected<QList<Device>> Workspace::runnableDevices() const
{
    KILN_TRY(const QList<Device> usable, usableDevices());
    if (usable.first().isTarget())
        return failure(whyNotRunnable(usable.first()));
    return tickedRealDevices();
}

Device Workspace::readingDevice() const
{
    const QList<Device> ticked = tickedDevices();
    const auto chosen =
        std::ranges::find(ticked, m_preferences.store().value(readingDeviceKey).toString(), &Device::id);
    return chosen == ticked.end() ? ticked.value(0) : *chosen;
}

void Workspace::readAs(const Device &device)
{
    m_preferences.store().setValue(readingDeviceKey, device.id());
    setTicked(device, true);
    m_program->advance();
}

QFuture<void> Workspace::waitForDevices(std::stop_token stop, bool all)
{
    const auto wake = [this] { QMetaObject::invokeMethod(this, &Workspace::devicesChanged, Qt::QueuedConnection); };
    const std::stop_callback onStop(stop, wake);
    while (!stop.stop_requested() && isAwaitingDrivers() && (all || tickedRealDevices().isEmpty()))
        co_await QtFuture::connect(this, &Workspace::devicesChanged);
}

/// The default device is not known until every driver has answered, but one that hangs must not hold up the others.
bool Workspace::isAwaitingDrivers() const
{
    return m_catalog.isRefreshing() && (m_patience.isActive() || m_catalog.devices().isEmpty());
}

void Workspace::onDevicesChanged()
{
    if (!std::exchange(m_wasRefreshing, m_catalog.isRefreshing()) && m_wasRefreshing)
        m_patience.start(std::chrono::seconds(5));
    const QStringList ticked = idsOf(tickedDevices());
    emit devicesChanged();
    emit buildResultsChanged();
    if (std::exchange(m_lastTicked, ticked) == ticked)
        return;
    for (Program *program : std::as_const(m_programs))
        program->advance();
}

} // namespace kiln::ui
