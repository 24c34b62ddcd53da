#include "ui/window/actions.h"

#include "core/base/tr.h"
#include "ui/look/icons.h"

#include <QMenuBar>
#include <QToolBar>

namespace kiln::ui {

Actions::Actions(QMainWindow &window, Preferences &preferences)
    : m_preferences(preferences), m_toolBar(window.addToolBar(Tr::tr("Toolbar")))
{
    for (const QString &title : {Tr::tr("&File"), Tr::tr("&Edit"), Tr::tr("&View"), Tr::tr("&Go"), Tr::tr("&Project"),
                                 Tr::tr("&Build"), Tr::tr("&Run"), Tr::tr("&Help")})
        m_menus << window.menuBar()->addMenu(title);
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

QAction *Actions::add(QMenu *menu, const ActionSpec &spec, QObject *context, std::function<void()> act)
{
    QAction *action = menu->addAction(spec.title);
    action->setObjectName(spec.id);
    if (!spec.iconName.isEmpty())
        action->setIcon(icon(spec.iconName));
    action->setShortcut(m_preferences.store().value("shortcuts/" + spec.id, spec.shortcut.toString()).toString());
    if (!action->shortcut().isEmpty())
        action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    connect(action, &QAction::triggered, context, std::move(act));
    m_actions << action;
    m_defaults[action] = spec.shortcut;
    return action;
}

QAction *Actions::find(const QString &id) const
{
    const auto found = std::ranges::find(m_actions, id, &QAction::objectName);
    return found == m_actions.end() ? nullptr : *found;
}

void Actions::setShortcut(QAction *action, const QKeySequence &shortcut)
{
    action->setShortcut(shortcut);
    const QString key = "shortcuts/" + action->objectName();
    if (shortcut == defaultShortcut(action))
        m_preferences.store().remove(key);
    else
        m_preferences.store().setValue(key, shortcut.toString());
}

} // namespace kiln::ui
