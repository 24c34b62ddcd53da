#pragma once

#include "ui/look/theme.h"
#include "ui/shell/shell.h"
#include "ui/workspace/recovery.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace kiln::ui {

/// Owns the parts of the window and puts them together. What they do is in their own folders.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Looks for devices, brings back unsaved edits, and opens `paths` or else what was open last.
    QFuture<void> start(QStringList paths);

    const Shell &shell() const { return m_shell; }
    Recovery &recovery() { return m_recovery; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *makeCentre();
    void showPage();
    void showTitle();
    QFuture<void> closeAfterAsking();

    Preferences m_preferences;
    ThemeFollower m_theme{m_preferences};
    Activities m_activities;
    Workspace m_workspace{m_preferences, m_activities};
    Recovery m_recovery{m_workspace};
    Actions m_actions{*this, m_preferences};
    QStackedWidget *m_pages = new QStackedWidget; ///< The start page and the editors.
    EditorTabs *m_editors = new EditorTabs(m_workspace, m_preferences);
    Panels m_panels{*this, m_actions, *m_editors};
    NoticeBar *m_notices = new NoticeBar;
    DiskNotice *m_projectNotice = new DiskNotice;
    SaveCommands m_saves{*this, m_workspace, *m_editors, *m_notices, *m_projectNotice};
    FileCommands m_files{m_workspace, *m_editors, *m_notices, m_saves};
    std::unique_ptr<QObject> m_features = std::make_unique<QObject>();
    Shell m_shell;
    bool m_mayClose = false;
};

} // namespace kiln::ui
