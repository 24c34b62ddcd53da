#include "core/base/tr.h"
#include "ui/log/log_panel.h"

namespace kiln::ui {

void installLog(const Shell &shell)
{
    auto *panel = new LogPanel(shell);
    shell.panels.add("log", Tr::tr("Build Log"), panel, PanelArea::Bottom, {"Alt+6"});
    shell.actions.add(Menu::Build, {"build.saveBinary", Tr::tr("&Save Binary…")}, panel,
                      [panel] { panel->saveBinary(); });
}

} // namespace kiln::ui
