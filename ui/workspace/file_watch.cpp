#include "ui/workspace/file_watch.h"

#include "core/base/files.h"

#include <QFileInfo>

namespace kiln::ui {
namespace {

constexpr std::chrono::milliseconds pollInterval{1000};
/// Other programs save in several steps.
constexpr std::chrono::milliseconds settlingTime{100};

} // namespace

FileWatch::FileWatch(std::function<QStringList()> others) : m_others(std::move(others))
{
    m_due.setSingleShot(true);
    m_due.callOnTimeout(this, [this] { poll(); });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString &path) {
        m_reported << path;
        m_due.start(settlingTime);
    });
}

void FileWatch::add(OpenFile &file)
{
    m_files << &file;
    m_due.start(settlingTime);
}

QFuture<void> FileWatch::poll()
{
    m_files.removeAll(nullptr);
    QHash<QString, QString> paths;
    for (const OpenFile *file : std::as_const(m_files))
        paths.insert(file->path(), {});
    const QStringList others = m_others();
    for (const QString &path : others)
        paths.insert(path, {});
    const auto look = [paths]() mutable {
        for (auto each = paths.begin(); each != paths.end(); ++each)
            *each = stampOf(QFileInfo(each.key()));
        return paths;
    };
    const QHash<QString, QString> stamps = co_await inBackground(look);

    const QHash<QString, QString> former = std::exchange(m_stamps, stamps);
    const QSet<QString> reported = std::exchange(m_reported, {});
    for (const QString &watched : m_watcher.files()) {
        if (!stamps.contains(watched))
            m_watcher.removePath(watched);
    }
    for (const QPointer<OpenFile> &file : QList(m_files)) {
        const QString path = file ? file->path() : QString();
        if (path.isEmpty() || (former.contains(path) && former[path] == stamps[path] && !reported.contains(path)))
            continue;
        // A file that was replaced is no longer watched.
        m_watcher.removePath(path);
        if (!stamps[path].isEmpty())
            m_watcher.addPath(path);
        file->checkDisk();
    }
    for (const QString &path : others) {
        if (former.value(path, stamps[path]) != stamps[path])
            emit otherFileChanged(path);
    }
    if (!m_due.isActive())
        m_due.start(pollInterval);
}

} // namespace kiln::ui
