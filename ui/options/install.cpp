#include "core/base/tr.h"
#include "core/model/names.h"
#include "ui/options/folder_options_bar.h"
#include "ui/options/options_panel.h"
#include "ui/shell/shell.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/name_prompt.h"

#include <QComboBox>
#include <QMenu>

namespace kiln::ui {
namespace {

/// Renames the chosen option set or, if `asCopy`, adds a copy of it.
void nameOptionSet(const Shell &shell, bool asCopy)
{
    Workspace &workspace = shell.workspace;
    OptionSet set = workspace.program().optionSet();
    const auto refusal = [&](const QString &name) {
        if (name.isEmpty())
            return Tr::tr("An option set needs a name.");
        const bool isTaken = std::ranges::count(workspace.program().project().optionSets, name, &OptionSet::name) &&
                             (asCopy || name != set.name);
        return isTaken ? Tr::tr("Another option set has this name.") : QString();
    };
    const QString title = asCopy ? Tr::tr("New Option Set") : Tr::tr("Rename Option Set");
    const QString initial = asCopy ? subst(Tr::tr("%1 copy"), set.name) : set.name;
    if (const auto name = askForName(&shell.window, title, Tr::tr("Name:"), initial, refusal)) {
        set.name = *name;
        asCopy ? workspace.program().addOptionSet(set) : workspace.program().setOptionSet(set);
    }
}

} // namespace

void installOptions(const Shell &shell)
{
    Workspace &workspace = shell.workspace;
    auto *panel = new QWidget;
    auto *sets = new QComboBox;
    sets->setAccessibleName(Tr::tr("Option set"));
    sets->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout *top = row({new QLabel(Tr::tr("Option set")), sets});
    top->setStretch(1, 1);
    const auto add = [&](const ActionSpec &spec, std::function<void()> act) {
        QAction *action = shell.actions.add(Menu::Project, spec, panel, std::move(act));
        top->addWidget(actionButton(action));
        return action;
    };
    add({"options.new", Tr::tr("New Option Set…"), {}, "add"}, [&shell] { nameOptionSet(shell, true); });
    add({"options.rename", Tr::tr("Rename Option Set…"), {}, "rename"}, [&shell] { nameOptionSet(shell, false); });
    QAction *remove = add({"options.remove", Tr::tr("Remove Option Set"), {}, "remove"}, [&workspace] {
        Project project = workspace.program().project();
        project.optionSets.removeAt(workspace.program().optionSetIndex());
        workspace.program().setProject(project);
    });
    auto *origin = new FolderOptionsBar(shell);
    shell.actions.menu(Menu::Project)->addSeparator();

    auto *options = new OptionsPanel(workspace);
    QVBoxLayout *layout = column(panel);
    layout->addLayout(top);
    layout->addWidget(options, 1);
    layout->addWidget(origin);
    panel->setFocusProxy(options);
    shell.panels.add("options", Tr::tr("Options"), panel, PanelArea::Right, {"Alt+3"});

    const auto listSets = [&workspace, sets, remove] {
        sets->clear();
        sets->addItems(optionSetNamesOf(workspace.program().project()));
        sets->setCurrentIndex(int(workspace.program().optionSetIndex()));
        remove->setEnabled(sets->count() > 1);
    };
    listSets();
    QObject::connect(&workspace, &Workspace::projectChanged, panel, listSets);
    QObject::connect(sets, &QComboBox::activated, panel,
                     [&workspace](int index) { workspace.program().chooseOptionSet(index); });
}

} // namespace kiln::ui
