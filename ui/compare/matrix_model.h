#pragma once

#include "core/compare/comparison.h"
#include "core/report/cell_text.h"

#include <QAbstractTableModel>
#include <QColor>

namespace kiln::ui {

QColor colourOf(Standing standing);

/// Devices by option sets. A cell's display text is all that it has to say, a line for each part.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// It may be null, and must live until the next call.
    void setComparison(const Comparison *comparison);

    const Matrix &matrix() const { return m_comparison ? m_comparison->matrix() : m_empty; }
    qsizetype cellAt(const QModelIndex &index) const { return index.row() * matrix().columns + index.column(); }
    QModelIndex indexOf(qsizetype cell) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Comparison *m_comparison = nullptr;
    Matrix m_empty;
};

} // namespace kiln::ui
