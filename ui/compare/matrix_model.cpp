#include "ui/compare/matrix_model.h"

#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {

QColor colourOf(Standing standing)
{
    return QList{dimTextColour(), successColour(), colourOf(Severity::Warning), colourOf(Severity::Error)}.at(
        int(standing));
}

void MatrixModel::setComparison(const Comparison *comparison)
{
    beginResetModel();
    if (m_comparison)
        m_comparison->disconnect(this);
    m_comparison = comparison;
    if (comparison)
        connect(comparison, &Comparison::cellChanged, this,
                [this](qsizetype cell) { emit dataChanged(indexOf(cell), indexOf(cell)); });
    endResetModel();
}

QModelIndex MatrixModel::indexOf(qsizetype cell) const
{
    return index(int(cell / matrix().columns), int(cell % matrix().columns));
}

int MatrixModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(matrix().rows());
}

int MatrixModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(matrix().columns);
}

QVariant MatrixModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const CellText text = textOf(matrix(), cellAt(index));
    QStringList lines{text.verdict, text.time, text.speedUp, text.detail, text.blame, text.build};
    lines << text.resources;
    lines.removeAll(QString());
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join('\n');
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isColumn = orientation == Qt::Horizontal;
    if (section < 0 || section >= (isColumn ? columnCount() : rowCount()))
        return {};
    const Cell &cell = matrix().cells[isColumn ? section : section * matrix().columns];
    if (role == Qt::DisplayRole)
        return isColumn ? titleOf(cell.options) : cell.device.label();
    if (role == Qt::ToolTipRole)
        return plainToolTip(isColumn ? cell.options.options : describeVersions(cell.device));
    return {};
}

} // namespace kiln::ui
