#pragma once

#include "ui/editor/editor_tabs.h"
#include "ui/shell/actions.h"
#include "ui/shell/file_commands.h"
#include "ui/shell/panels.h"

namespace kiln::ui {

/// The parts of one window that a feature builds on. All of them outlive the feature, provided that it is a panel
/// or a child of `owner`.
struct Shell {
    QMainWindow &window; ///< The parent of dialogs.
    QObject &owner;
    Preferences &preferences;
    Workspace &workspace;
    Activities &activities;
    Actions &actions;
    Panels &panels;
    EditorTabs &editors;
    NoticeBar &notices; ///< Above the editor.
    SaveCommands &saves;
    FileCommands &files;

    /// The one in front.
    Program &program() const { return workspace.program(); }
};

// Each feature adds its panels, actions and connections to a window, in its folder's install.cpp.
void installPrograms(const Shell &shell);
void installFolder(const Shell &shell);
void installProject(const Shell &shell);
void installDevices(const Shell &shell);
void installOptions(const Shell &shell);
void installKernels(const Shell &shell);
void installEditing(const Shell &shell);
void installBuilding(const Shell &shell);
void installProblems(const Shell &shell);
void installLog(const Shell &shell);
void installAssist(const Shell &shell);
void installRun(const Shell &shell);
void installDebug(const Shell &shell);
void installProfile(const Shell &shell);
void installCode(const Shell &shell);
void installCompare(const Shell &shell);
void installExchange(const Shell &shell);
void installRecord(const Shell &shell);
void installRemotes(const Shell &shell);
void installSettings(const Shell &shell);

} // namespace kiln::ui
