#pragma once

#include "ui/workspace/workspace.h"

#include <QAbstractListModel>

namespace kiln::ui {

/// A row with a checkbox for each device and added target, and then a row for each driver that offers none.
class DevicesModel : public QAbstractListModel {
    Q_OBJECT
public:
    DevicesModel(Workspace &workspace, QObject *parent);

    std::optional<Device> deviceAt(int row) const;
    std::optional<DriverProblem> problemAt(int row) const;

    /// What is wrong with the row, or lacking, and what to do about it.
    QString explanationAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    void refresh();
    QVariant deviceData(const Device &device, int role) const;

    Workspace &m_workspace;
    QList<Device> m_devices;
    QHash<QString, Target> m_targets;
    QList<DriverProblem> m_problems;
};

} // namespace kiln::ui
