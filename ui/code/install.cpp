#include "core/base/tr.h"
#include "ui/code/code_panel.h"
#include "ui/widgets/lazy_panel.h"

namespace kiln::ui {

void installCode(const Shell &shell)
{
    auto *panel = new LazyPanel<CodePanel>([&shell] { return new CodePanel(shell); });
    shell.panels.add("code", Tr::tr("Code"), panel, PanelArea::BesideEditor, {"Ctrl+Alt+A"});
}

} // namespace kiln::ui
