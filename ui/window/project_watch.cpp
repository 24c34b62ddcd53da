#include "ui/window/project_watch.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/project/project_file.h"

#include <QFileInfo>

namespace kiln::ui {

ProjectWatch::ProjectWatch(Workspace &workspace, NoticeBar &notices, QObject *parent)
    : QObject(parent), m_workspace(workspace), m_notices(notices)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(std::chrono::milliseconds(100));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &ProjectWatch::check);
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        if (QFileInfo::exists(m_workspace.project().path))
            m_watcher.addPath(m_workspace.project().path);
    });
}

QFuture<void> ProjectWatch::check()
{
    const QString path = m_workspace.project().path;
    if (!QFileInfo::exists(path))
        co_return;
    m_watcher.addPath(path); // a file that was replaced is no longer watched
    const auto read = [path] { return loadProject(path); };
    const Expected<Project> found = co_await inBackground(read);
    if (path != m_workspace.project().path)
        co_return;
    if (!found) {
        m_notices.post(Severity::Error, found.error());
    } else if (serializeProject(*found) == serializeProject(m_workspace.savedProject())) {
        co_return; // Kiln's own save
    } else if (m_workspace.isProjectModified()) {
        m_workspace.markProjectSaved(*found);
        m_notices.post(
            Severity::Warning,
            subst(Tr::tr("%1 was changed by another program, and you have unsaved edits."), fileNameOf(path)),
            {{Tr::tr("Reload"), [this] { adopt(m_workspace.savedProject()); }}, {Tr::tr("Keep My Edits"), [] {}}});
    } else {
        adopt(*found);
    }
}

void ProjectWatch::adopt(const Project &project)
{
    m_workspace.setProject(project);
    m_workspace.markProjectSaved(project);
}

} // namespace kiln::ui
