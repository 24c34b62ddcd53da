#pragma once

#include "ui/widgets/notice_bar.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

/// Notices a change to the project file from outside: it reloads if the project is unmodified, and asks if not.
class ProjectWatch : public QObject {
    Q_OBJECT
public:
    ProjectWatch(Workspace &workspace, NoticeBar &notices, QObject *parent);

private:
    QFuture<void> check();
    void adopt(const Project &project);

    Workspace &m_workspace;
    NoticeBar &m_notices;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace kiln::ui
