#include "ui/shell/panels.h"

#include "core/base/tr.h"
#include "ui/editor/editor_tabs.h"

#include <QDataStream>
#include <QDockWidget>
#include <QMenu>
#include <QScreen>

namespace kiln::ui {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr auto otherPanels = "otherPanels";
constexpr int layoutVersion = 1; // in version 0 the tools were docks
constexpr int bottomHeight = 180;

Qt::DockWidgetArea sideOf(PanelArea area)
{
    if (area < PanelArea::Right)
        return Qt::LeftDockWidgetArea;
    return area < PanelArea::Bottom ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea;
}

/// The area whose tabs a dock joins. It is the dock's own if that is shown from the start.
PanelArea tabsOf(PanelArea area)
{
    return area == PanelArea::RightWhenUsed ? PanelArea::Right : std::min(area, PanelArea::Bottom);
}

/// The frame, whose size is not known yet, needs room too. A screen with too little gets a maximised window.
void takeFirstSize(QMainWindow &window)
{
    constexpr QSize wanted(1440, 900);
    window.resize(wanted.boundedTo(window.screen()->availableSize() * 0.9));
    if (window.size() != wanted)
        window.setWindowState(Qt::WindowMaximized);
}

/// Whether the result of QMainWindow::saveState() has this dock.
bool isInLayout(const QDockWidget *dock, const QByteArray &layout)
{
    QByteArray name;
    QDataStream stream(&name, QIODevice::WriteOnly);
    stream << dock->objectName();
    return layout.contains(name);
}

QDockWidget *dockOf(const QWidget *panel)
{
    return qobject_cast<QDockWidget *>(panel->parentWidget());
}

} // namespace

Panels::Panels(QMainWindow &window, Actions &actions, EditorTabs &editors)
    : m_window(window), m_actions(actions), m_editors(editors), m_menu(actions.menu(Menu::View))
{
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    m_hidden = actions.add(m_menu, {"view.hidePanels", Tr::tr("Hide All Panels"), {"Ctrl+Alt+M"}}, this, [] {});
    m_hidden->setCheckable(true);
    connect(m_hidden, &QAction::toggled, this, &Panels::setDocksHidden);
    connect(&editors, &EditorTabs::doubleClicked, m_hidden, &QAction::toggle);
    m_unlocked =
        actions.add(m_menu, {"view.unlockPanels", Tr::tr("Rearrange Panels")}, this, [this] { showTitleBars(); });
    m_unlocked->setCheckable(true);
    actions.add(m_menu, {"view.defaultLayout", Tr::tr("Default Layout")}, this, [this] { applyDefaultLayout(); });
    m_menu->addSeparator();
    m_menu->addMenu(Tr::tr("&Other Panels"))->setObjectName(otherPanels);
}

void Panels::add(const QString &id, const QString &title, QWidget *panel, PanelArea area, const QKeySequence &shortcut)
{
    if (area >= PanelArea::Editor) {
        m_editors.addTool(id, panel);
        m_tools.insert(panel, area);
    } else {
        auto *dock = new QDockWidget(&m_window);
        dock->setObjectName(id);
        dock->setWidget(panel);
        m_docks.emplace_back(dock, area);
    }
    setTitle(panel, title);

    auto *others = m_menu->findChild<QMenu *>(otherPanels);
    QMenu *menu = shortcut.isEmpty() ? others : m_menu;
    QAction *action = m_actions.add(menu, {"view." + id, title, shortcut}, panel, [this, panel] { enter(panel); });
    if (menu == others)
        return;
    // In the order of their keys, above the others.
    const QList<QAction *> listed = menu->actions();
    qsizetype place = listed.indexOf(others->menuAction());
    while (!listed[place - 1]->isSeparator() &&
           m_actions.defaultShortcut(listed[place - 1]).toString() > shortcut.toString())
        --place;
    menu->insertAction(listed[place], action);
}

void Panels::show(QWidget *panel)
{
    if (m_tools.contains(panel)) {
        m_editors.showTool(panel, m_tools[panel] == PanelArea::BesideEditor);
        return;
    }
    m_hidden->setChecked(false);
    QDockWidget *dock = dockOf(panel);
    if (dock->isHidden()) {
        dock->show();
        showTitleBars();
    }
    dock->raise();
}

void Panels::enter(QWidget *panel)
{
    show(panel);
    if (m_tools.contains(panel))
        m_editors.enter(panel);
    panel->activateWindow(); // it may float
    panel->setFocus(Qt::TabFocusReason);
}

void Panels::hide(QWidget *panel)
{
    if (!m_tools.contains(panel)) {
        dockOf(panel)->hide();
        showTitleBars();
    } else if (EditorTabs::partOf(panel)) {
        m_editors.close(panel);
    }
}

void Panels::setTitle(QWidget *panel, const QString &title)
{
    (m_tools.contains(panel) ? panel : dockOf(panel))->setWindowTitle(title);
}

void Panels::applyDefaultLayout()
{
    m_hidden->setChecked(false);
    QMap<PanelArea, QDockWidget *> firsts;
    for (const auto &[dock, place] : std::as_const(m_docks)) {
        const PanelArea area = tabsOf(place);
        dock->setFloating(false);
        m_window.addDockWidget(sideOf(area), dock);
        if (firsts.contains(area))
            m_window.tabifyDockWidget(firsts[area], dock);
        else
            firsts[area] = dock;
        dock->setVisible(place == area);
    }
    for (QDockWidget *first : std::as_const(firsts))
        first->raise();
    m_window.resizeDocks({firsts[PanelArea::TopLeft], firsts[PanelArea::Right]}, {230, 340}, Qt::Horizontal);
    m_window.resizeDocks({firsts[PanelArea::Bottom]}, {bottomHeight}, Qt::Vertical);
    m_window.resizeDocks({firsts[PanelArea::TopLeft], firsts[PanelArea::BottomLeft]}, {420, 240}, Qt::Vertical);
    showTitleBars();
}

void Panels::showTitleBars()
{
    // A tab already names its panel, and a small screen has no row to spare.
    for (const auto &[dock, area] : std::as_const(m_docks)) {
        const bool hidden = !m_unlocked->isChecked() && !m_window.tabifiedDockWidgets(dock).isEmpty();
        const std::unique_ptr<QWidget> old(dock->titleBarWidget());
        dock->setTitleBarWidget(hidden ? new QWidget(dock) : nullptr);
    }
}

void Panels::restoreLayout(const QSettings &settings)
{
    // For a window that is about to be maximised Qt keeps a copy of the layout, so as not to squeeze the docks, and
    // crashes if one is moved meanwhile. So the docks are placed first, and the copy is made last.
    applyDefaultLayout();
    const bool isRestored = restoreDocks(settings.value(layoutKey).toByteArray());
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray()))
        takeFirstSize(m_window);
    if (isRestored && m_window.windowState() != Qt::WindowNoState)
        m_window.restoreState(m_window.saveState());
}

bool Panels::restoreDocks(const QByteArray &layout)
{
    if (!m_window.restoreState(layout, layoutVersion)) {
        if (!m_window.restoreState(layout, 0))
            return false;
        // The bottom had to be tall for the tools.
        for (const auto &[dock, area] : std::as_const(m_docks)) {
            if (m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea && !dock->isFloating())
                m_window.resizeDocks({dock}, {bottomHeight}, Qt::Vertical);
        }
    }
    for (const auto &[dock, area] : std::as_const(m_docks)) {
        if (!isInLayout(dock, layout))
            placeNewDock(dock, area, layout);
        else if (area == PanelArea::RightWhenUsed)
            dock->hide();
    }
    showTitleBars();
    return true;
}

/// As a tab behind one that it would be with by default.
void Panels::placeNewDock(QDockWidget *dock, PanelArea area, const QByteArray &layout)
{
    m_window.addDockWidget(sideOf(area), dock);
    const auto neighbour = std::ranges::find_if(m_docks, [&](const auto &other) {
        return other.second == tabsOf(area) && isInLayout(other.first, layout) && !other.first->isHidden() &&
               !other.first->isFloating();
    });
    if (neighbour != m_docks.end())
        m_window.tabifyDockWidget(neighbour->first, dock);
    dock->setVisible(area == tabsOf(area));
    if (neighbour != m_docks.end() && !dock->isHidden())
        neighbour->first->raise();
}

void Panels::setDocksHidden(bool hidden)
{
    if (!hidden) {
        m_window.restoreState(m_layoutWithDocks, layoutVersion);
        return;
    }
    m_layoutWithDocks = m_window.saveState(layoutVersion);
    for (const auto &[dock, area] : std::as_const(m_docks))
        dock->hide();
}

void Panels::saveLayout(QSettings &settings) const
{
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(layoutKey, m_hidden->isChecked() ? m_layoutWithDocks : m_window.saveState(layoutVersion));
}

} // namespace kiln::ui
