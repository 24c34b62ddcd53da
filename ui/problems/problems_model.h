#pragma once

#include "core/diagnostics/problems.h"

#include <QAbstractItemModel>

namespace kiln::ui {

/// A row for each problem. Its hint and its notes hang under it.
class ProblemsModel : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column { MessageColumn, PlaceColumn, ReportersColumn, ColumnCount };
    using QAbstractItemModel::QAbstractItemModel;

    /// Paths below `folder` are shown relative to it.
    void setProblems(const QList<Problem> &problems, const QString &folder);

    /// The problem or note of a row. For a hint, its problem.
    const Diagnostic &diagnosticAt(const QModelIndex &index) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Problem &problemAt(const QModelIndex &index) const;
    bool isHint(const QModelIndex &index) const;

    QList<Problem> m_problems;
    QString m_folder;
};

} // namespace kiln::ui
