#include "ui/workspace/open_folder.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/folder/folder_options.h"
#include "core/project/risky_flags.h"
#include "ui/workspace/workspace.h"

#include <QElapsedTimer>

namespace kiln::ui {
namespace {

constexpr std::chrono::milliseconds shortestLookInterval{1000};
/// A large or slow folder is looked at so seldom that this takes a fiftieth of the time.
constexpr int restPerLook = 50;

QStringList changedFiles(const FolderListing &before, const FolderListing &now)
{
    QStringList paths;
    for (const auto &[path, stamp] : now.stamps.asKeyValueRange()) {
        if (before.stamps.value(path) != stamp)
            paths << path;
    }
    std::copy_if(before.stamps.keyBegin(), before.stamps.keyEnd(), std::back_inserter(paths),
                 [&](const QString &path) { return !now.stamps.contains(path); });
    if (before.settings != now.settings || before.trouble != now.trouble)
        paths << now.settings.path;
    return paths;
}

} // namespace

OpenFolder::OpenFolder(Workspace &workspace) : m_workspace(workspace), m_builds(workspace, *this)
{
    m_nextLook.setSingleShot(true);
    m_nextLook.callOnTimeout(this, [this] { refresh(); });
}

OpenFolder::~OpenFolder()
{
    m_closing.request_stop();
}

QFuture<Expected<>> OpenFolder::open(QString path)
{
    const Latest::Turn turn = m_openings.begin();
    const auto list = [path] { return listFolder(path); };
    const Expected<FolderListing> listing = co_await inBackground(list);
    if (!listing)
        co_return failure(listing.error());
    if (!turn.isLatest())
        co_return Expected<>();

    close();
    m_allowedFlags = storedSetUp(m_workspace.preferences().store(), listing->settings.path).allowedFlags;
    m_scanned = std::make_shared<ScannedFiles>();
    m_listed = *listing;
    take({*listing});
    m_look = map(*listing, true);
    m_nextLook.start(shortestLookInterval);
    co_return Expected<>();
}

void OpenFolder::close()
{
    std::exchange(m_closing, {}).request_stop();
    m_nextLook.stop();
    m_isMapped = false;
    m_lookFailure.clear();
    m_builds.clear();
    if (isOpen())
        take({});
}

QFuture<void> OpenFolder::refresh()
{
    while (!m_look.isFinished())
        co_await m_look;
    if (isOpen())
        m_look = look();
    co_await m_look;
}

QFuture<void> OpenFolder::look()
{
    const std::stop_token closing = m_closing.get_token();
    const auto list = [path = m_contents.path] {
        QElapsedTimer clock;
        clock.start();
        const Expected<FolderListing> listing = listFolder(path);
        return std::pair(listing, std::chrono::milliseconds(clock.elapsed()));
    };
    const std::pair<Expected<FolderListing>, std::chrono::milliseconds> looked = co_await inBackground(list);
    if (closing.stop_requested())
        co_return;
    const Expected<FolderListing> &listing = looked.first;
    m_nextLook.start(std::max(shortestLookInterval, restPerLook * looked.second));
    if (const QString failed = listing ? QString() : listing.error(); std::exchange(m_lookFailure, failed) != failed)
        emit changed();
    if (!listing || *listing == m_listed)
        co_return;

    const QStringList paths = changedFiles(std::exchange(m_listed, *listing), *listing);
    co_await map(*listing, false);
    if (closing.stop_requested())
        co_return;
    for (const QString &path : paths)
        emit fileChanged(path);
}

QFuture<void> OpenFolder::map(FolderListing listing, bool isFirst)
{
    const std::stop_source closing = m_closing;
    const auto done = std::make_shared<std::atomic<qsizetype>>();
    std::optional<Activity> activity;
    QTimer tick;
    std::optional<std::stop_callback<std::function<void()>>> onCancel;
    if (isFirst) {
        activity.emplace(m_workspace.activities(), Tr::tr("Reading the folder…"));
        tick.callOnTimeout(this, [&] {
            activity->setText(subst(Tr::tr("Reading the folder: %1 of %2 files"), done->load(), listing.stamps.size()));
        });
        tick.start(std::chrono::milliseconds(200));
        // Without its programs it is of no use.
        onCancel.emplace(activity->stopToken(),
                         [this] { QMetaObject::invokeMethod(this, &OpenFolder::close, Qt::QueuedConnection); });
    }
    const MappingOptions options{.progress = [done](qsizetype count) { *done = count; }, .stop = closing.get_token()};
    const auto work = [listing, options, scanned = m_scanned] { return mapFolder(listing, *scanned, options); };
    const Folder contents = co_await inBackground(work);
    if (closing.stop_requested())
        co_return;
    m_isMapped = true;
    take(contents);
}

void OpenFolder::take(const Folder &contents)
{
    const Folder former = std::exchange(m_contents, contents);
    if (former.settings != contents.settings || former.trouble != contents.trouble)
        emit settingsChanged();
    emit changed();
}

bool OpenFolder::contains(const QString &path) const
{
    return isBelow(path, m_contents.path);
}

Project OpenFolder::settings() const
{
    return unapprovedFlags().isEmpty() ? m_contents.settings : withoutRiskyFlags(m_contents.settings);
}

QStringList OpenFolder::unapprovedFlags() const
{
    QStringList flags = riskyFlagsIn(m_contents.settings);
    flags.removeIf([this](const QString &flag) { return m_allowedFlags.contains(flag); });
    return flags;
}

void OpenFolder::approveFlags(const QStringList &flags)
{
    m_allowedFlags << flags;
    m_allowedFlags.removeDuplicates();
    storeSetUp(m_workspace.preferences().store(), m_contents.settings.path, {.allowedFlags = m_allowedFlags});
    emit settingsChanged();
}

QFuture<Expected<>> OpenFolder::adoptOptionsOf(Project program)
{
    approveFlags(riskyFlagsIn(program)); // a lone source has none but the user's own
    const auto save = [path = m_contents.settings.path, program] { return saveOptionsForFolder(path, program); };
    const Expected<> saved = co_await inBackground(save);
    co_await refresh();
    co_return saved;
}

std::shared_ptr<Program> OpenFolder::programFor(const FolderProgram &program) const
{
    if (Program *open = m_workspace.find(program.key()))
        return {open, [](Program *) {}};
    const std::optional<Project> loose = storedSetUp(m_workspace.preferences().store(), program.key()).loose;
    return std::make_shared<Program>(m_workspace, loose.value_or(program.project), program.stored);
}

BuildRequest OpenFolder::requestFor(const FolderProgram &program, const Device &device) const
{
    return programFor(program)->request(device);
}

} // namespace kiln::ui
