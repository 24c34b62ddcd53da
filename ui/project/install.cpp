#include "core/base/tr.h"
#include "ui/project/header_commands.h"
#include "ui/project/project_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

#include <QFileDialog>
#include <QMenu>

namespace kiln::ui {
namespace {

using ProjectKind = ProjectModel::Kind;

void addSources(const Shell &shell)
{
    const QString filter = Tr::tr("Sources, objects and libraries (*.cl *.clcpp *.bin *.spv);;All files (*)");
    const QStringList paths =
        QFileDialog::getOpenFileNames(&shell.window, Tr::tr("Add Sources"), shell.program().project().folder, filter);
    if (shell.program().isBlank()) {
        shell.files.openLinked(paths);
        return;
    }
    Project project = shell.program().project();
    project.sources << paths;
    project.sources.removeDuplicates();
    shell.program().setProject(project);
}

void removeFromProject(const Shell &shell, const QModelIndexList &rows)
{
    Project project = shell.program().project();
    for (const QModelIndex &row : rows) {
        const QString name = row.data().toString();
        if (ProjectModel::kindOf(row) == ProjectKind::Source)
            project.sources.removeAll(row.data(ProjectModel::PathRole).toString());
        else if (ProjectModel::kindOf(row) == ProjectKind::Header)
            project.headers.removeIf([&](const EmbeddedHeader &header) { return header.name == name; });
        else if (ProjectModel::kindOf(row) == ProjectKind::Launch)
            project.launches.removeIf([&](const Launch &launch) { return launch.name == name; });
    }
    shell.program().setProject(project);
}

void openProjectItem(const Shell &shell, const QModelIndex &row)
{
    const QString path = row.data(ProjectModel::PathRole).toString();
    if (ProjectModel::kindOf(row) == ProjectKind::Launch)
        emit shell.workspace.launchChosen(row.data().toString());
    else if (!path.isEmpty() && !isBinaryFile(path))
        shell.editors.goTo({path});
}

} // namespace

void installProject(const Shell &shell)
{
    auto *panel = new QWidget;
    auto *model = new ProjectModel(panel);
    auto *view = new ItemView(Tr::tr("Project"), {});
    view->setModel(model);
    view->setHeaderHidden(true);
    view->setRootIsDecorated(false);
    view->setItemsExpandable(false);
    view->setIndentation(12);
    view->setTextElideMode(Qt::ElideMiddle);

    const auto add = [&](const ActionSpec &spec, std::function<void()> act) {
        return shell.actions.add(Menu::Project, spec, panel, std::move(act));
    };
    // As the panel's first child, a menu would draw the panel into its own chain of focus, and Tab could not leave.
    auto *addMenu = new QMenu(view);
    addMenu->addActions({add({"project.newSource", Tr::tr("New Source")}, [&shell] { shell.files.newSource(); }),
                         add({"project.addSource", Tr::tr("Add &Source or Binary…")}, [&shell] { addSources(shell); }),
                         add({"project.newHeader", Tr::tr("&New Embedded Header…")}, [&shell] { newHeader(shell); }),
                         add({"project.addHeader", Tr::tr("Embed Header &File…")}, [&shell] { addHeaderFiles(shell); }),
                         add({"project.addHeaderFolder", Tr::tr("Embed Header F&older…")},
                             [&shell] { addHeaderFolder(shell.owner, shell); })});
    QAction *rename = add({"project.renameHeader", Tr::tr("&Rename Include Name…"), {"F2"}, "rename"},
                          [&shell, view] { renameHeader(shell, view->currentIndex().data().toString()); });
    QAction *remove = add({"project.remove", Tr::tr("Remove from &Project"), {"Del"}, "remove"},
                          [&shell, view] { removeFromProject(shell, view->selectionModel()->selectedRows()); });
    rename->setShortcutContext(Qt::WidgetShortcut);
    remove->setShortcutContext(Qt::WidgetShortcut);
    view->addActions(addMenu->actions() << rename << remove);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    shell.actions.menu(Menu::Project)->addSeparator();

    QToolButton *addButton = toolButton("add", Tr::tr("Add a source or a header"));
    addButton->setText(Tr::tr("Add"));
    addButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addButton->setMenu(addMenu);
    addButton->setPopupMode(QToolButton::InstantPopup);
    QVBoxLayout *layout = column(panel);
    layout->addLayout(row({addButton, nullptr, actionButton(rename), actionButton(remove)}));
    layout->addWidget(view);
    panel->setFocusProxy(view);
    shell.panels.add("project", Tr::tr("Project"), panel, PanelArea::TopLeft, {"Alt+1"});

    const auto enableActions = [view, rename, remove] {
        remove->setEnabled(view->selectionModel()->hasSelection());
        rename->setEnabled(remove->isEnabled() && ProjectModel::kindOf(view->currentIndex()) == ProjectKind::Header);
    };
    const auto refresh = [&shell, model, view, enableActions] {
        model->setProject(shell.program().project());
        model->markUnusedHeaders(shell.program().builds().results());
        view->expandAll();
        enableActions();
    };
    refresh();
    QObject::connect(&shell.workspace, &Workspace::projectChanged, panel, refresh);
    QObject::connect(&shell.workspace, &Workspace::buildResultsChanged, panel, refresh);
    QObject::connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, panel, enableActions);
    QObject::connect(view, &QTreeView::activated, panel,
                     [&shell](const QModelIndex &row) { openProjectItem(shell, row); });
}

} // namespace kiln::ui
