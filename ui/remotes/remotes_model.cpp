#include "ui/remotes/remotes_model.h"

#include "core/base/tr.h"
#include "ui/look/icons.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {

RemotesModel::RemotesModel(DeviceCatalog &catalog, QObject *parent)
    : QAbstractTableModel(parent), m_catalog(catalog), m_remotes(catalog.remotes())
{
    connect(&catalog, &DeviceCatalog::changed, this, &RemotesModel::refresh);
}

void RemotesModel::refresh()
{
    if (m_remotes != m_catalog.remotes()) {
        beginResetModel();
        m_remotes = m_catalog.remotes();
        endResetModel();
    } else if (!m_remotes.isEmpty()) {
        emit dataChanged(index(0, State), index(rowCount() - 1, State));
    }
}

std::optional<Remote> RemotesModel::remoteAt(int row) const
{
    return row >= 0 && row < m_remotes.size() ? std::optional(m_remotes[row]) : std::nullopt;
}

QString RemotesModel::detailsOf(const Remote &remote) const
{
    QStringList lines;
    for (const Device &device : m_catalog.devices()) {
        if (device.remote == remote.name)
            lines << subst(Tr::tr("%1: %2"), device.id(), device.name);
    }
    for (const DriverProblem &problem : m_catalog.problems()) {
        if (problem.remote == remote.name)
            lines << subst(Tr::tr("%1: %2"), problem.label(), problem.message);
    }
    return lines.join('\n');
}

int RemotesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_remotes.size());
}

int RemotesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RemotesModel::data(const QModelIndex &index, int role) const
{
    const std::optional<Remote> remote = remoteAt(index.row());
    if (!remote)
        return {};
    const DeviceCatalog::Connection connection = m_catalog.connectionOf(remote->name);
    if (role == Qt::DisplayRole) {
        const QStringList states{Tr::tr("Not connected"), Tr::tr("Connecting…"), Tr::tr("Connected")};
        return QStringList{remote->name, remote->command, states[int(connection)]}.value(index.column());
    }
    if (role == Qt::ToolTipRole && index.column() == Command)
        return plainToolTip(remote->command);
    if (role == Qt::DecorationRole && index.column() == State && connection == DeviceCatalog::Connection::Closed)
        return iconOf(Severity::Warning);
    return {};
}

QVariant RemotesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Name"), Tr::tr("Command"), Tr::tr("State")}.value(section);
}

} // namespace kiln::ui
