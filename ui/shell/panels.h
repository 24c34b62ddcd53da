#pragma once

#include "ui/shell/actions.h"

namespace kiln::ui {

/// Where a panel is at first. Panels in one place are tabs.
enum class PanelArea {
    TopLeft,
    BottomLeft,
    Right,
    RightWhenUsed, ///< It has a tab only from show() until hide(), and none when the window opens.
    Bottom,
    BottomWhenUsed, ///< It takes no tab until it is first shown.
    Editor,         ///< A tab of the editor area, for what needs room. It is closed until it is shown.
    BesideEditor,   ///< The same, for what is read along with the source: it splits the area and does not cover it.
};

class EditorTabs;

/// The docks around the editor area, and the tools in it.
class Panels : public QObject {
    Q_OBJECT
public:
    Panels(QMainWindow &window, Actions &actions, EditorTabs &editors);

    /// Takes the widget, and lists the panel in the View menu. `id` is stored with the layout.
    void add(const QString &id, const QString &title, QWidget *panel, PanelArea area,
             const QKeySequence &shortcut = {});

    /// Brings it to the front and leaves the focus where it is.
    void show(QWidget *panel);
    /// Brings it to the front and gives it the focus.
    void enter(QWidget *panel);
    /// Takes a dock's tab away, or closes a tool.
    void hide(QWidget *panel);
    void setTitle(QWidget *panel, const QString &title);

    /// After the last add().
    void restoreLayout(const QSettings &settings);
    void saveLayout(QSettings &settings) const;

private:
    void applyDefaultLayout();
    bool restoreDocks(const QByteArray &layout);
    void placeNewDock(QDockWidget *dock, PanelArea area, const QByteArray &layout);
    void setDocksHidden(bool hidden);
    void showTitleBars();

    QMainWindow &m_window;
    Actions &m_actions;
    EditorTabs &m_editors;
    QMenu *m_menu;
    QAction *m_unlocked = nullptr;
    QAction *m_hidden = nullptr;
    QByteArray m_layoutWithDocks; ///< While they are all hidden.
    QList<std::pair<QDockWidget *, PanelArea>> m_docks;
    QHash<QWidget *, PanelArea> m_tools;
};

} // namespace kiln::ui
