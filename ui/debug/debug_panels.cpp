#include "ui/debug/debug_panels.h"

#include "core/base/tr.h"

#include <QApplication>
#include <QDockWidget>

namespace kiln::ui {

DebugPanels::DebugPanels(DebugFront &front)
    : QObject(&front), m_front(front), m_variables(new LazyPanel<VariablesPanel>([this] { return makeVariables(); })),
      m_group(new LazyPanel<GroupPanel>([&front] { return new GroupPanel(front); }))
{
    front.shell().panels.add("variables", Tr::tr("Variables"), m_variables, PanelArea::RightWhenUsed);
    front.shell().panels.add("group", Tr::tr("Work-Group"), m_group, PanelArea::BesideEditor);
    connect(&front, &DebugFront::changed, this, &DebugPanels::followDebugging);
    connect(&front, &DebugFront::recorded, this, [this] { showVariables(); });
    connect(&front, &DebugFront::moved, this, [this] {
        if (QWidget *dock = m_variables->parentWidget(); !dock->isHidden()) // a run may have raised another tab
            dock->raise();
    });
}

VariablesPanel *DebugPanels::makeVariables()
{
    auto *panel = new VariablesPanel(m_front);
    connect(panel, &VariablesPanel::acrossGroupRequested, this, &DebugPanels::showAcross);
    return panel;
}

void DebugPanels::followDebugging()
{
    const bool isActive = m_front.debugging().isActive();
    if (std::exchange(m_wasActive, isActive) == isActive)
        return;
    if (isActive)
        showVariables();
    else
        hideVariables();
}

VariablesPanel &DebugPanels::showVariables()
{
    VariablesPanel &panel = m_variables->panel();
    auto *dock = static_cast<QDockWidget *>(m_variables->parentWidget());
    if (dock->isHidden()) {
        const QMainWindow &window = m_front.shell().window;
        for (QDockWidget *neighbour : window.findChildren<QDockWidget *>(Qt::FindDirectChildrenOnly)) {
            if (window.dockWidgetArea(neighbour) == window.dockWidgetArea(dock) &&
                !neighbour->visibleRegion().isEmpty())
                m_covered = neighbour;
        }
    }
    m_front.shell().panels.show(m_variables);
    return panel;
}

void DebugPanels::hideVariables()
{
    const Shell &shell = m_front.shell();
    const bool wasInFront = !m_variables->visibleRegion().isEmpty();
    if (m_variables->isAncestorOf(QApplication::focusWidget()) && shell.editors.currentPage())
        shell.editors.enter(shell.editors.currentPage());
    shell.panels.hide(m_variables);
    if (QWidget *covered = std::exchange(m_covered, nullptr); covered && wasInFront)
        covered->raise();
}

void DebugPanels::showAcross(const QString &expression)
{
    m_group->panel().chooseAcross(expression);
    showGroup();
}

void DebugPanels::showLocalMemory()
{
    m_group->panel().chooseLocalMemory();
    showGroup();
}

void DebugPanels::showGroup()
{
    // Half of less has no room for the values after the lines.
    constexpr int leastWidthForBoth = 1200;
    EditorTabs &editors = m_front.shell().editors;
    if (!EditorTabs::partOf(m_group) && editors.parts().size() == 1 && editors.currentPage() &&
        editors.width() < leastWidthForBoth) {
        const QPointer<QWidget> focused = QApplication::focusWidget();
        if (focused)
            focused->clearFocus(); // else the split passes it on to a list, which then chooses a row
        editors.move(m_group, editors.parts().first(), Qt::BottomEdge);
        editors.enter(editors.currentPage());
        if (focused)
            focused->setFocus();
        // Once it has its new height.
        QTimer::singleShot(0, editors.currentEditor(), &QPlainTextEdit::centerCursor);
    }
    m_front.shell().panels.show(m_group);
}

void DebugPanels::close()
{
    hideVariables();
    m_front.shell().panels.hide(m_group);
}

} // namespace kiln::ui
