#include "core/base/tr.h"
#include "ui/compare/compare_panel.h"
#include "ui/compare/tune_panel.h"

#include <QMenu>
#include <QToolBar>

namespace kiln::ui {

void installCompare(const Shell &shell)
{
    QMenu *menu = shell.actions.menu(Menu::Run);
    menu->addSeparator();
    auto *matrix = new ComparePanel(shell);
    auto *tuner = new TunePanel(shell);
    shell.panels.add("compare", Tr::tr("Compare"), matrix, PanelArea::Editor);
    shell.panels.add("tune", Tr::tr("Tune"), tuner, PanelArea::Editor);

    QAction *compare =
        shell.actions.add(menu, {"compare.compare", Tr::tr("C&ompare"), {"F7"}, "compare"}, matrix, [&shell, matrix] {
            shell.panels.enter(matrix);
            matrix->compare();
        });
    menu->insertAction(shell.actions.find("compare.adopt"), compare);
    shell.actions.toolBar()->addAction(compare);
    QAction *tune =
        shell.actions.add(menu, {"compare.tune", Tr::tr("&Tune"), {"Shift+F7"}, "tune"}, tuner, [&shell, tuner] {
            tuner->tune();
            shell.panels.enter(tuner);
        });
    menu->insertAction(shell.actions.find("compare.saveTrial"), tune);
    menu->insertSeparator(tune);
    shell.actions.toolBar()->addAction(tune);
}

} // namespace kiln::ui
