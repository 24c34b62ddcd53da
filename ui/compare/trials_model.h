#pragma once

#include "core/tune/tuning.h"

#include <QAbstractTableModel>

namespace kiln::ui {

/// The trials of a tuning, in the order in which they were tried.
class TrialsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { VariantColumn, TimeColumn, ResultColumn, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// A result with fewer trials than the last is of another tuning.
    void setResult(const TuneResult &result);
    const TuneResult &result() const { return m_result; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(const QModelIndex &index) const;

    TuneResult m_result;
};

} // namespace kiln::ui
