#include "ui/devices/devices_model.h"

#include "core/base/tr.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {

DevicesModel::DevicesModel(Workspace &workspace, QObject *parent) : QAbstractListModel(parent), m_workspace(workspace)
{
    refresh();
    connect(&workspace.catalog(), &DeviceCatalog::changed, this, &DevicesModel::refresh);
    connect(&workspace, &Workspace::devicesChanged, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1), {Qt::CheckStateRole});
    });
}

void DevicesModel::refresh()
{
    beginResetModel();
    m_devices = m_workspace.catalog().devices();
    m_problems = m_workspace.catalog().problems();
    endResetModel();
}

std::optional<Device> DevicesModel::deviceAt(int row) const
{
    return row >= 0 && row < m_devices.size() ? std::optional(m_devices[row]) : std::nullopt;
}

std::optional<DriverProblem> DevicesModel::problemAt(int row) const
{
    return row >= m_devices.size() && row < rowCount() ? std::optional(m_problems[row - m_devices.size()])
                                                       : std::nullopt;
}

int DevicesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_devices.size() + m_problems.size());
}

QVariant DevicesModel::data(const QModelIndex &index, int role) const
{
    if (const std::optional<Device> device = deviceAt(index.row())) {
        switch (role) {
        case Qt::DisplayRole:
            return subst("%1 (%2)", device->label(),
                         device->type == DeviceType::Simulator ? Tr::tr("simulator") : keyOf(device->type).toUpper());
        case Qt::ToolTipRole:
            return plainToolTip(device->name + '\n' + device->platform + '\n' + device->id());
        case Qt::CheckStateRole:
            return std::ranges::count(m_workspace.tickedDevices(), device->id(), &Device::id) ? Qt::Checked
                                                                                              : Qt::Unchecked;
        default:
            return {};
        }
    }
    if (const std::optional<DriverProblem> problem = problemAt(index.row())) {
        switch (role) {
        case Qt::DisplayRole:
            return subst(Tr::tr("%1: %2"), problem->label(), problem->message);
        case Qt::ToolTipRole:
            return plainToolTip(problem->message);
        case Qt::DecorationRole:
            return iconOf(Severity::Warning);
        case Qt::ForegroundRole:
            return dimTextColour();
        default:
            return {};
        }
    }
    return {};
}

Qt::ItemFlags DevicesModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, deviceAt(index.row()).has_value());
}

bool DevicesModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const std::optional<Device> device = deviceAt(index.row());
    if (!device || role != Qt::CheckStateRole)
        return false;
    m_workspace.setTicked(*device, value.toInt() == Qt::Checked);
    return true;
}

} // namespace kiln::ui
