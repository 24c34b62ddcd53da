#pragma once

#include "core/record/recording.h"

#include <QAbstractTableModel>

namespace kiln::ui {

/// An application's kernels. A kernel keeps its row while the figures change, so that a selection lasts.
class KernelCostsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column {
        KernelColumn,
        LaunchesColumn,
        TimeColumn,
        ShareColumn,
        EachColumn,
        BeforeColumn,
        ChangeColumn,
        ProjectColumn,
        ColumnCount
    };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void clear();
    void update(const QList<RecordedKernel> &kernels);
    const QList<RecordedKernel> &kernels() const { return m_kernels; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const RecordedKernel &kernel, int column) const;

    QList<RecordedKernel> m_kernels;
    QHash<std::pair<QString, QString>, int> m_rows; ///< By program and name.
    double m_totalMs = 0;
};

} // namespace kiln::ui
