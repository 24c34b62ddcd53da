#include "core/base/tr.h"
#include "core/devices/selection.h"
#include "ui/devices/devices_model.h"
#include "ui/devices/properties_dialog.h"
#include "ui/devices/target_commands.h"
#include "ui/remotes/failed_remotes.h"
#include "ui/shell/shell.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

#include <QMenu>
#include <QPushButton>

namespace kiln::ui {
namespace {

/// Returns the one that adds a target.
QAction *addTargetCommands(const Shell &shell, ItemView &view, const DevicesModel &model)
{
    const auto select = [&view, &model](const QString &id) {
        for (int row = 0; row < model.rowCount(); ++row) {
            if (model.deviceAt(row).value_or(Device()).target == id)
                view.setCurrentIndex(model.index(row));
        }
    };
    const auto current = [&view, &model] { return model.deviceAt(view.currentIndex().row()); };
    const auto add = [&](const ActionSpec &spec, std::function<void()> act) {
        return shell.actions.add(Menu::Project, spec, &view, std::move(act));
    };
    QAction *addTarget =
        add({"devices.addTarget", Tr::tr("Add &Target…"), {}, "add"}, [&shell, select] { pickTarget(shell, select); });
    addTarget->setIconText(Tr::tr("Target"));
    addTarget->setToolTip(Tr::tr("Build for a GPU that is not in this machine"));
    QAction *remove = add({"devices.removeTarget", Tr::tr("Remove Target")},
                          [&shell, current] { shell.workspace.targets().remove(current()->id()); });
    QAction *read = add({"devices.readAs", Tr::tr("Read the Source as This Device")},
                        [&shell, current] { shell.workspace.readAs(*current()); });
    view.addActions({read, addTarget, remove});
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto enable = [current, remove, read] {
        remove->setEnabled(current() && current()->isTarget());
        read->setEnabled(current() && (!current()->isTarget() || current()->compilerAvailable));
    };
    enable();
    QObject::connect(view.selectionModel(), &QItemSelectionModel::currentChanged, &view, enable);
    QObject::connect(&model, &DevicesModel::modelReset, &view, enable);

    shell.actions.add(Menu::Build, {"build.portability", Tr::tr("Check &Portability"), {"Ctrl+F7"}, "target"}, &view,
                      [&shell] { checkPortability(shell.owner, shell); });
    return addTarget;
}

} // namespace

void installDevices(const Shell &shell)
{
    auto *panel = new QWidget;
    auto *model = new DevicesModel(shell.workspace, panel);
    auto *view = new ItemView(Tr::tr("Devices"), Tr::tr("Looking for devices…"));
    view->setModel(model);
    view->setHeaderHidden(true);
    view->setRootIsDecorated(false);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    QLabel *explanation = plainLabel();
    explanation->setMargin(4);
    explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    explanation->hide();

    DeviceCatalog &catalog = shell.workspace.catalog();
    QAction *properties = shell.actions.add(
        Menu::Project, {"devices.properties", Tr::tr("De&vice Properties"), {}, "device"}, panel,
        [&shell] { (new PropertiesDialog(shell.workspace.catalog().devices(), &shell.window))->show(); });
    QAction *refresh =
        shell.actions.add(Menu::Project, {"devices.refresh", Tr::tr("&Look for Devices Again"), {}, "refresh"}, panel,
                          [&shell, &catalog] {
                              catalog.refresh();
                              shell.workspace.targets().refresh();
                          });
    QAction *addTarget = addTargetCommands(shell, *view, *model);
    auto *remotesButton = new QToolButton;
    remotesButton->setText(Tr::tr("Remotes…"));
    remotesButton->setAutoRaise(true);
    QObject::connect(remotesButton, &QToolButton::clicked, panel,
                     [&shell] { shell.actions.find("remotes.manage")->trigger(); });
    auto *reconnectButton = new QPushButton(Tr::tr("Reconnect"));
    reconnectButton->setObjectName("reconnectRemotes");
    reconnectButton->hide();
    QObject::connect(reconnectButton, &QPushButton::clicked, panel, [&catalog] { reconnectFailedRemotes(catalog); });
    QObject::connect(&catalog, &DeviceCatalog::changed, panel,
                     [&catalog, reconnectButton] { reconnectButton->setVisible(!failedRemotes(catalog).isEmpty()); });

    QVBoxLayout *layout = column(panel);
    layout->addLayout(row({actionButton(addTarget, Qt::ToolButtonTextBesideIcon), remotesButton, nullptr,
                           actionButton(properties), actionButton(refresh)}));
    layout->addWidget(view, 1);
    layout->addWidget(reconnectButton);
    layout->addWidget(explanation);
    panel->setFocusProxy(view);
    shell.panels.add("devices", Tr::tr("Devices"), panel, PanelArea::BottomLeft, {"Alt+2"});

    const auto explain = [&shell, &catalog, model, view, explanation] {
        const QString problem = model->explanationAt(view->currentIndex().row());
        const bool hasNone =
            catalog.devices().isEmpty() && !catalog.isRefreshing() && shell.workspace.targets().added().isEmpty();
        explanation->setText(problem.isEmpty() ? noDeviceAdvice() : problem);
        explanation->setVisible(!problem.isEmpty() || hasNone);
        if (hasNone)
            view->setEmptyText({});
    };
    QObject::connect(model, &DevicesModel::modelReset, panel, explain);
    QObject::connect(view->selectionModel(), &QItemSelectionModel::currentChanged, panel, explain);
    QObject::connect(view, &QTreeView::activated, panel, [&shell, model](const QModelIndex &index) {
        if (const std::optional<Device> device = model->deviceAt(index.row()))
            (new PropertiesDialog({*device}, &shell.window))->show();
    });
}

} // namespace kiln::ui
