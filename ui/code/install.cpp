#include "core/base/tr.h"
#include "ui/code/code_panel.h"

namespace kiln::ui {

void installCode(const Shell &shell)
{
    shell.panels.add("code", Tr::tr("Code"), new CodePanel(shell), PanelArea::BesideEditor, {"Ctrl+Alt+A"});
}

} // namespace kiln::ui
