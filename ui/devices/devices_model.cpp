#include "ui/devices/devices_model.h"

#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {

DevicesModel::DevicesModel(Workspace &workspace, QObject *parent) : QAbstractListModel(parent), m_workspace(workspace)
{
    refresh();
    connect(&workspace.catalog(), &DeviceCatalog::changed, this, &DevicesModel::refresh);
    connect(&workspace.targets(), &TargetList::changed, this, [this] {
        const auto isListed = [this](const Target &target) {
            return m_targets.contains(target.device.id()) && m_targets[target.device.id()].needs == target.needs;
        };
        if (const QList<Target> added = m_workspace.targets().added();
            added.size() != m_targets.size() || !std::ranges::all_of(added, isListed))
            refresh();
    });
    connect(&workspace, &Workspace::devicesChanged, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
    });
}

void DevicesModel::refresh()
{
    beginResetModel();
    m_devices = m_workspace.catalog().devices();
    m_targets.clear();
    for (const Target &target : m_workspace.targets().added()) {
        m_devices << target.device;
        m_targets[target.device.id()] = target;
    }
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

QString DevicesModel::explanationAt(int row) const
{
    if (const std::optional<DriverProblem> problem = problemAt(row))
        return problem->message;
    const Target target = m_targets.value(deviceAt(row).value_or(Device()).target);
    if (target.needs.isEmpty())
        return {};
    return subst(target.isAvailable()
                     ? Tr::tr("It builds, and would tell more with the tools that this gets: %1")
                     : Tr::tr("Its compiler is not installed. Run this, and look for devices again: %1"),
                 target.needs);
}

QVariant DevicesModel::deviceData(const Device &device, int role) const
{
    const QList<Device> ticked = m_workspace.tickedDevices();
    const bool isRead = ticked.size() > 1 && m_workspace.readingDevice().id() == device.id();
    const bool isLacking = device.isTarget() && !device.compilerAvailable;
    switch (role) {
    case Qt::DisplayRole:
        if (device.isTarget())
            return device.label();
        return subst("%1 (%2)", device.label(),
                     device.type == DeviceType::Simulator ? Tr::tr("simulator") : keyOf(device.type).toUpper());
    case Qt::ToolTipRole: {
        QStringList lines{device.name, device.platform, device.id()};
        if (device.isTarget())
            lines = {m_targets[device.id()].chip.products.join(", "), device.id(),
                     Tr::tr("A target: Kiln builds for it, and runs nothing there."), describeCompiler(device)};
        if (isRead)
            lines << Tr::tr("The editor reads the source as this one does.");
        return plainToolTip(lines.join('\n'));
    }
    case Qt::DecorationRole:
        if (!device.isTarget())
            return {};
        return isLacking ? iconOf(Severity::Warning) : icon("target");
    case Qt::FontRole: {
        QFont font;
        font.setBold(isRead);
        return font;
    }
    case Qt::CheckStateRole:
        if (isLacking)
            return {};
        return std::ranges::count(ticked, device.id(), &Device::id) ? Qt::Checked : Qt::Unchecked;
    default:
        return {};
    }
}

QVariant DevicesModel::data(const QModelIndex &index, int role) const
{
    if (const std::optional<Device> device = deviceAt(index.row()))
        return deviceData(*device, role);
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
    const std::optional<Device> device = deviceAt(index.row());
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                    device && (!device->isTarget() || device->compilerAvailable));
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
