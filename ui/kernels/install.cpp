#include "core/base/tr.h"
#include "ui/kernels/kernels_panel.h"

namespace kiln::ui {

void installKernels(const Shell &shell)
{
    shell.panels.add("kernels", Tr::tr("Kernels"), new KernelsPanel(shell), PanelArea::Right, {"Alt+4"});
}

} // namespace kiln::ui
