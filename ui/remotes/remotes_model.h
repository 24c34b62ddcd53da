#pragma once

#include "core/devices/catalog.h"

#include <QAbstractTableModel>

namespace kiln::ui {

/// A row for each remote: its name, its command and how its connection stands.
class RemotesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Name, Command, State, ColumnCount };

    RemotesModel(DeviceCatalog &catalog, QObject *parent);

    std::optional<Remote> remoteAt(int row) const;
    /// Its devices and what keeps others away, a line each.
    QString detailsOf(const Remote &remote) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void refresh();

    DeviceCatalog &m_catalog;
    QList<Remote> m_remotes;
};

} // namespace kiln::ui
