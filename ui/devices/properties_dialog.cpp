#include "ui/devices/properties_dialog.h"

#include "core/base/tr.h"
#include "core/devices/properties.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QJsonArray>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>

namespace kiln::ui {
namespace {

/// The row of `parent` with this title, which is added if it is new.
int propertyRow(QStandardItem *parent, const QString &title)
{
    for (int row = 0; row < parent->rowCount(); ++row) {
        if (parent->child(row)->text() == title)
            return row;
    }
    parent->appendRow(new QStandardItem(title));
    return parent->rowCount() - 1;
}

void addPropertyColumn(QStandardItemModel &model, int column, const Device &device)
{
    model.setHorizontalHeaderItem(column, new QStandardItem(device.label()));
    for (const DeviceProperty &property : propertiesOf(device)) {
        const int row = propertyRow(model.invisibleRootItem(), property.title);
        auto *value = new QStandardItem(property.text);
        value->setToolTip(plainToolTip(property.text));
        model.setItem(row, column, value);
        if (property.servesAsMacro())
            model.item(row)->setToolTip(subst(Tr::tr("In options: ${device.%1}"), property.key));
        if (property.key != "extensions" && property.key != "features" && !property.key.endsWith("FpConfig"))
            continue;
        for (const QJsonValue &word : property.value.toArray())
            model.item(row)->setChild(propertyRow(model.item(row), word.toString()), column,
                                      new QStandardItem(Tr::tr("yes")));
    }
}

} // namespace

PropertiesDialog::PropertiesDialog(const QList<Device> &devices, QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Device Properties"));
    auto *model = new QStandardItemModel(this);
    model->setHorizontalHeaderLabels({Tr::tr("Property")});
    for (const Device &device : devices)
        addPropertyColumn(*model, model->columnCount(), device);

    auto *view = new ItemView(windowTitle(), Tr::tr("Nothing matches."));
    view->setSortedModel(model);
    view->setEditTriggers({});
    view->setAlternatingRowColors(true);
    view->header()->setDefaultSectionSize(280);
    auto *shown = static_cast<QSortFilterProxyModel *>(view->model());
    shown->setFilterCaseSensitivity(Qt::CaseInsensitive);
    shown->setRecursiveFilteringEnabled(true);
    shown->setAutoAcceptChildRows(true);

    auto *filter = new QLineEdit;
    filter->setAccessibleName(Tr::tr("Filter by property or extension"));
    filter->setPlaceholderText(filter->accessibleName());
    connect(filter, &QLineEdit::textChanged, view, [view, shown](const QString &text) {
        shown->setFilterFixedString(text.trimmed());
        text.isEmpty() ? view->collapseAll() : view->expandAll();
    });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(filter);
    layout->addWidget(view);
    layout->addWidget(buttons);
    resize(qMin(1100, 320 + 300 * int(devices.size())), 600);
}

} // namespace kiln::ui
