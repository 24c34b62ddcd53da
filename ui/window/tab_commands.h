#pragma once

#include "ui/shell/shell.h"

namespace kiln::ui {

/// Closing, reopening, splitting and switching tabs, and the menu of a tab. The commands act on the current tab.
class TabCommands : public QObject {
    Q_OBJECT
public:
    /// It belongs to the shell's owner.
    explicit TabCommands(const Shell &shell);

private:
    using Condition = std::function<bool()>;
    struct ClosedTab {
        QString file;
        QWidget *tool = nullptr;
    };

    /// The command is on while there is a tab and `applies`.
    void add(QMenu *menu, const ActionSpec &spec, std::function<void()> act, Condition applies = {});
    void addClosing();
    void addSplitting();
    void addSwitching();
    void enableCommands();
    void showMenu(const QPoint &global);

    TabPart *currentPart() const { return EditorTabs::partOf(m_editors.currentTab()); }
    QFuture<void> close(QList<QWidget *> tabs);
    void reopen();
    void cycle(int step);

    const Shell &m_shell;
    EditorTabs &m_editors;
    QList<std::pair<QAction *, Condition>> m_commands;
    QList<ClosedTab> m_closed;
};

} // namespace kiln::ui
