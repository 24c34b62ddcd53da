#include "ui/record/kernel_costs_model.h"

#include "core/base/tr.h"
#include "core/report/record_report.h"
#include "core/report/run_report.h"
#include "ui/widgets/controls.h"

#include <QPixmap>

namespace kiln::ui {
namespace {

QVariant alignmentOfCost(int column)
{
    const bool isName = column == KernelCostsModel::KernelColumn || column == KernelCostsModel::ProjectColumn;
    return int((isName ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

QString shareText(double share)
{
    return share > 0 && share < 0.01 ? QString("<1%") : subst("%1%", qRound(100 * share));
}

/// Keeps the project's name off the figure that ends beside it.
QVariant gapBefore(int column)
{
    if (column != KernelCostsModel::ProjectColumn)
        return {};
    QPixmap gap(12, 1);
    gap.fill(Qt::transparent);
    return gap;
}

} // namespace

void KernelCostsModel::clear()
{
    beginResetModel();
    m_kernels.clear();
    m_rows.clear();
    endResetModel();
}

void KernelCostsModel::update(const QList<RecordedKernel> &kernels)
{
    m_totalMs = 0;
    QList<RecordedKernel> added;
    for (const RecordedKernel &kernel : kernels) {
        m_totalMs += kernel.cost.totalMs.value_or(0);
        if (const int row = m_rows.value({kernel.program, kernel.name}, -1); row >= 0)
            m_kernels[row] = kernel;
        else
            added << kernel;
    }
    if (!m_kernels.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    if (added.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
    for (const RecordedKernel &kernel : std::as_const(added)) {
        m_rows.insert({kernel.program, kernel.name}, rowCount());
        m_kernels << kernel;
    }
    endInsertRows();
}

int KernelCostsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_kernels.size());
}

int KernelCostsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString KernelCostsModel::textOf(const RecordedKernel &kernel, int column) const
{
    const KernelCost &cost = kernel.cost;
    switch (column) {
    case KernelColumn:
        return kernel.isEdited ? subst(Tr::tr("%1 (edited)"), kernel.name) : kernel.name;
    case LaunchesColumn:
        return QLocale().toString(cost.launches);
    case TimeColumn:
        return cost.totalMs ? durationText(*cost.totalMs) : "–";
    case ShareColumn:
        return cost.totalMs && m_totalMs > 0 ? shareText(*cost.totalMs / m_totalMs) : "–";
    case EachColumn:
        return cost.totalMs ? durationText(cost.meanMs()) : "–";
    case BeforeColumn:
        return kernel.before ? durationText(kernel.before->meanMs()) : QString();
    case ChangeColumn:
        return describeChange(kernel);
    default:
        return QFileInfo(kernel.project).baseName();
    }
}

QVariant KernelCostsModel::data(const QModelIndex &index, int role) const
{
    const RecordedKernel &kernel = m_kernels[index.row()];
    if (role == Qt::DisplayRole)
        return textOf(kernel, index.column());
    if (role == Qt::TextAlignmentRole)
        return alignmentOfCost(index.column());
    if (role == Qt::DecorationRole)
        return gapBefore(index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(index.column() == ProjectColumn ? kernel.project
                                                            : subst(Tr::tr("Open %1 with its launch"), kernel.name));
    if (role != sortRole)
        return {};
    const double total = kernel.cost.totalMs.value_or(0);
    const double each = kernel.cost.meanMs();
    const double before = kernel.before.value_or(KernelCost()).meanMs();
    return QVariantList{kernel.name, kernel.cost.launches,         total,         total, each,
                        before,      each > 0 ? before / each : 0, kernel.project}
        .at(index.column());
}

QVariant KernelCostsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOfCost(section);
    if (role == Qt::DecorationRole)
        return gapBefore(section);
    if (role == Qt::ToolTipRole && section == BeforeColumn)
        return Tr::tr("The time of each launch when the project was recorded");
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Kernel"), Tr::tr("Times launched"), Tr::tr("Device time"), Tr::tr("Share"),
                       Tr::tr("Each"),   Tr::tr("Before"),         Tr::tr("Change"),      Tr::tr("Project")}
        .value(section);
}

} // namespace kiln::ui
