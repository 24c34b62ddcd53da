#include "ui/workspace/program.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/folder/folder_options.h"
#include "core/model/names.h"
#include "core/project/project_file.h"
#include "core/project/risky_flags.h"
#include "core/protocol/build_job.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

namespace {

QFuture<void> keepSetUp(Workspace &workspace, Project replaced)
{
    const auto keep = [replaced] { return keepText(keyOf(replaced) + ".kiln.json", serializeProject(replaced)); };
    const Expected<QString> copy = co_await inBackground(keep);
    emit workspace.setUpReplaced(keyOf(replaced), copy);
}

} // namespace

Program::Program(Workspace &workspace, const Project &project, const DiskContents &stored)
    : m_workspace(workspace), m_file(project, stored), m_revision(workspace.nextRevision())
{
    const QString key = keyOf(project);
    m_stored = {key, storedSetUp(workspace.preferences().store(), key)};
    m_choices = m_stored.second.choices;
    m_allowedFlags = m_stored.second.allowedFlags;
    m_overridesFolder = m_stored.second.overridesFolder;
    followFolder();
    connect(&m_file, &OpenProject::projectChanged, this, &Program::follow);
}

Project Program::ownProject() const
{
    Project own = project();
    if (followsFolder()) {
        own.headers.clear();
        own.optionSets = {defaultOptionSet()};
    }
    return own;
}

void Program::followFolder(bool discardOwn)
{
    const OpenFolder &folder = m_workspace.folder();
    const Project own = ownProject();
    const bool isPlain = !m_overridesFolder && own.headers.isEmpty() && own.optionSets == QList{defaultOptionSet()};
    const bool follows = own.path.isEmpty() && folder.contains(keyOf(own)) && (isPlain || discardOwn);
    if (!std::exchange(m_followsFolder, follows) && !follows)
        return;
    m_overridesFolder = false;
    m_file.setProject(follows ? withOptionsOfFolder(own, folder.settings()) : own);
    emit changed();
    advance();
}

void Program::moveFiles(const FileMove &moved)
{
    m_file.setProject(withMovedFiles(project(), moved));
    storeSetUp();
}

void Program::setProject(const Project &project)
{
    // What the user types needs no consent. But a stranger's flag does not become the user's by a letter's change.
    if (unapprovedFlags().isEmpty())
        m_allowedFlags = m_stored.second.allowedFlags + riskyFlagsIn(project);
    if (followsFolder() &&
        (project.optionSets != this->project().optionSets || project.headers != this->project().headers)) {
        m_followsFolder = false;
        m_overridesFolder = true;
    }
    m_file.setProject(project);
}

void Program::follow(const Project &former)
{
    const Project &now = project();
    // An option set that is renamed or removed leaves the choice where it was.
    const qsizetype index = std::max<qsizetype>(0, optionSetNamesOf(former).indexOf(m_choices.optionSet));
    if (!m_choices.optionSet.isEmpty() && !optionSetNamesOf(now).contains(m_choices.optionSet) && m_file.isModified())
        m_choices.optionSet = now.optionSets[std::min(index, now.optionSets.size() - 1)].name;
    if (former.path.isEmpty())
        m_allowedFlags = riskyFlagsIn(now);
    emit changed();

    if (former.sources != now.sources || former.headers != now.headers) {
        m_lastTextChange = m_workspace.nextRevision();
        advance();
    } else if (former.output != now.output || former.folder != now.folder || former.optionSets[index] != optionSet() ||
               riskyFlagsIn(former) != riskyFlagsIn(now)) {
        advance();
    }
}

QString Program::title() const
{
    if (!project().path.isEmpty())
        return fileNameOf(project().path);
    QStringList names = project().sources.mid(0, 2);
    std::ranges::transform(names, names.begin(), fileNameOf);
    return names.join(" + ") + (project().sources.size() > names.size() ? " + …" : "");
}

bool Program::lists(const QString &path) const
{
    return project().sources.contains(path) || std::ranges::count(project().headers, path, &EmbeddedHeader::path) > 0;
}

bool Program::reaches(const QString &path) const
{
    const FolderProgram *mapped = m_workspace.folder().contents().program(keyOf(project()));
    return lists(path) || m_reached.contains(path) || (mapped && mapped->reach.has(path));
}

QSet<QString> Program::files() const
{
    QSet<QString> paths = m_reached + QSet(project().sources.begin(), project().sources.end());
    for (const EmbeddedHeader &header : project().headers)
        paths << header.path;
    return paths;
}

void Program::noteFilesOf(const BuildResult &build)
{
    for (const Unit &unit : build.job ? build.job->units : QList<Unit>()) {
        for (const SourceFile &header : unit.headers)
            m_reached << header.path << header.realPath();
    }
}

void Program::setChoices(const Choices &choices)
{
    const OptionSet former = optionSet();
    if (std::exchange(m_choices, choices) == choices)
        return;
    emit changed();
    if (optionSet() != former)
        advance();
}

qsizetype Program::optionSetIndex() const
{
    return std::max<qsizetype>(0, optionSetNamesOf(project()).indexOf(m_choices.optionSet));
}

void Program::chooseOptionSet(qsizetype index)
{
    if (index < 0 || index >= project().optionSets.size())
        return;
    Choices choices = m_choices;
    choices.optionSet = project().optionSets[index].name;
    setChoices(choices);
}

void Program::setOptionSet(const OptionSet &changed)
{
    Project edited = project();
    edited.optionSets[optionSetIndex()] = changed;
    setProject(edited);
}

void Program::addOptionSet(OptionSet set)
{
    set.name = freeName(set.name, optionSetNamesOf(project()));
    Project edited = project();
    edited.optionSets << set;
    setProject(edited);
    chooseOptionSet(edited.optionSets.size() - 1);
}

SetUp Program::setUp() const
{
    if (project().path.isEmpty()) {
        // A file that was never saved may yet be discarded. After a crash, the recovery file has it.
        const auto isNowhere = [this](const QString &path) {
            const Document *document = m_workspace.documents().find(path);
            return document && document->disk() == OpenFile::Disk::New;
        };
        Project loose = ownProject();
        loose.sources.removeIf(isNowhere);
        loose.headers.removeIf([&](const EmbeddedHeader &header) { return isNowhere(header.path); });
        return {loose, m_choices, {}, m_overridesFolder};
    }
    QStringList flags = m_allowedFlags;
    flags.removeDuplicates();
    return {{}, m_choices, flags};
}

void Program::storeSetUp()
{
    const SetUp now = setUp();
    const QString key = keyOf(now.loose.value_or(project()));
    if (key.isEmpty() || m_stored == std::pair(key, now))
        return;
    const auto [formerKey, former] = std::exchange(m_stored, {key, now});
    QSettings &store = m_workspace.preferences().store();
    // Another window may have written it, or the key is new: this program has got another first source.
    const std::optional<Project> found = storedSetUp(store, key).loose;
    if (found && found != plainProjectOf(key) && found != now.loose && (key != formerKey || found != former.loose))
        keepSetUp(m_workspace, *found);
    ui::storeSetUp(store, key, now);
}

QStringList Program::unapprovedFlags() const
{
    if (followsFolder())
        return m_workspace.folder().unapprovedFlags();
    // Other loose sources have their options from nobody but the user.
    QStringList flags = project().path.isEmpty() ? QStringList() : riskyFlagsIn(project());
    flags.removeIf([this](const QString &flag) { return m_allowedFlags.contains(flag); });
    return flags;
}

void Program::approveFlags(const QStringList &flags)
{
    if (followsFolder()) {
        m_workspace.folder().approveFlags(flags);
        return;
    }
    m_allowedFlags << flags;
    storeSetUp();
    emit changed();
    advance();
}

Expected<> Program::checkBuildable() const
{
    if (project().sources.isEmpty())
        return failure(Tr::tr("There is nothing to build yet. Open a .cl file or an example."));
    if (const QString trouble = m_workspace.folder().contents().trouble; followsFolder() && !trouble.isEmpty())
        return failure(trouble);
    if (!unapprovedFlags().isEmpty())
        return failure(
            followsFolder()
                ? Tr::tr(
                      "Nothing is built or run with the folder's options until you allow their flags, or remove them.")
                : Tr::tr("Nothing of this project is built or run until you allow its flags, or remove them."));
    return {};
}

Expected<QList<Device>> Program::devicesToBuildOn() const
{
    KILN_CHECK(checkBuildable());
    return m_workspace.usableDevices();
}

Expected<QList<Device>> Program::devicesToRunOn() const
{
    KILN_CHECK(checkBuildable());
    return m_workspace.runnableDevices();
}

QFuture<bool> Program::catchUpWithDisk()
{
    const Activity activity(m_workspace.activities(), Tr::tr("Looking for changed files…"));
    // A build reads the other files itself.
    QList<QFuture<void>> checks{m_file.checkDisk()};
    if (followsFolder() && m_workspace.folder().isMapped())
        checks << m_workspace.folder().refresh();
    for (Document *document : m_workspace.documents().all()) {
        if (document->disk() == OpenFile::Disk::Gone)
            checks << document->checkDisk();
    }
    for (const QFuture<void> &check : std::as_const(checks))
        co_await check;
    co_return this == &m_workspace.program() && !activity.stopToken().stop_requested();
}

BuildRequest Program::request(const Device &device) const
{
    const Preferences &preferences = m_workspace.preferences();
    return {.project = project(),
            .options = unapprovedFlags().isEmpty() ? optionSet() : withoutRiskyFlags(optionSet()),
            .device = device,
            .unsaved = m_workspace.documents().unsaved(),
            .timeout = std::chrono::seconds(preferences.get(preference::buildTimeoutSeconds)),
            .runTimeout = std::chrono::seconds(preferences.get(preference::runTimeoutSeconds))};
}

void Program::advance()
{
    m_revision = m_workspace.nextRevision();
    emit inputsChanged();
}

void Program::noteEdit(const QString &path)
{
    if (reaches(path))
        m_lastTextChange = m_workspace.nextRevision();
    advance();
}

} // namespace kiln::ui
