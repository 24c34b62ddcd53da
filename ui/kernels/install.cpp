#include "core/base/tr.h"
#include "core/report/kernel_report.h"
#include "ui/shell.h"
#include "ui/widgets/controls.h"

#include <QStandardItemModel>

namespace kiln::ui {

void installKernels(const Shell &shell)
{
    auto *view = new ItemView(Tr::tr("Kernels"), Tr::tr("Each kernel and its arguments appear here after a build."));
    auto *model = new QStandardItemModel(view);
    view->setModel(model);
    view->setHeaderHidden(true);
    view->setEditTriggers({});
    shell.panels.add("kernels", Tr::tr("Kernels"), view, PanelArea::Right, {"Alt+4"});
    QObject::connect(&shell.builds, &Builds::resultsChanged, view, [&shell, view, model] {
        model->clear();
        for (const Kernel &kernel : shell.builds.results().value(0).kernels) {
            auto *item = new QStandardItem(kernel.name);
            for (const Argument &argument : kernel.arguments)
                item->appendRow(new QStandardItem(declarationOf(argument)));
            model->appendRow(item);
        }
        view->expandAll();
    });
}

} // namespace kiln::ui
