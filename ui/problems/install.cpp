#include "core/base/tr.h"
#include "ui/problems/problems_panel.h"

namespace kiln::ui {

void installProblems(const Shell &shell)
{
    auto *panel = new ProblemsPanel(shell);
    shell.actions.add(Menu::Go, {"go.nextProblem", Tr::tr("&Next Problem"), {"F8"}}, panel,
                      [panel] { panel->step(1); });
    shell.actions.add(Menu::Go, {"go.previousProblem", Tr::tr("&Previous Problem"), {"Shift+F8"}}, panel,
                      [panel] { panel->step(-1); });
    QObject::connect(&shell.workspace.folder().builds(), &FolderBuilds::started, panel, &ProblemsPanel::showFolder);
    QObject::connect(&shell.workspace, &Workspace::buildFinished, panel, [&shell, panel] {
        if (std::ranges::any_of(shell.program().problems().reports(),
                                [](const DiagnosticReport &report) { return !report.diagnostics.isEmpty(); }))
            shell.panels.show(panel);
    });
}

} // namespace kiln::ui
