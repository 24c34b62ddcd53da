#pragma once

#include "ui/shell/shell.h"

namespace kiln::ui {

/// Adds a command that acts on the current editor, and is off while there is none. If a tool tab is current, the
/// editor comes to the front first, so that nothing happens out of sight.
inline QAction *addEditorAction(const Shell &shell, QMenu *menu, const ActionSpec &spec,
                                std::function<void(CodeEditor &)> act)
{
    EditorTabs &editors = shell.editors;
    QAction *action = shell.actions.add(menu, spec, &shell.owner, [&editors, act = std::move(act)] {
        if (editors.currentTab() != editors.currentPage())
            editors.enter(editors.currentPage());
        act(*editors.currentEditor());
    });
    action->setEnabled(false);
    QObject::connect(&editors, &EditorTabs::currentChanged, action,
                     [&editors, action] { action->setEnabled(editors.currentPage() != nullptr); });
    return action;
}

} // namespace kiln::ui
