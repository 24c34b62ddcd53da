#include "ui/compare/trials_model.h"

#include "core/base/tr.h"
#include "core/report/tune_report.h"
#include "ui/compare/matrix_model.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {

void TrialsModel::setResult(const TuneResult &result)
{
    const int before = rowCount();
    const int after = int(result.trials.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_result = result;
        endInsertRows();
    } else {
        beginResetModel();
        m_result = result;
        endResetModel();
    }
}

int TrialsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_result.trials.size());
}

int TrialsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString TrialsModel::textAt(const QModelIndex &index) const
{
    const Trial &trial = m_result.trials[index.row()];
    if (index.column() == VariantColumn)
        return titleOf(trial);
    if (index.column() == TimeColumn)
        return describeTime(trial.cell);
    if (trial.outcome == Trial::Outcome::Skipped)
        return "– " + subst(Tr::tr("skipped: %1"), reasonOf(trial));
    if (trial.outcome == Trial::Outcome::Wrong)
        return signOf(Standing::Bad) + ' ' + subst(Tr::tr("wrong: %1"), reasonOf(trial));
    const bool isBaseline =
        std::ranges::find(m_result.trials, Trial::Outcome::Right, &Trial::outcome) - m_result.trials.begin() ==
        index.row();
    return (m_result.best == index.row() ? "★" : signOf(Standing::Good)) + ' ' +
           (isBaseline ? Tr::tr("baseline") : describeSpeedUp(trial.cell.speedUp));
}

QVariant TrialsModel::data(const QModelIndex &index, int role) const
{
    const Trial &trial = m_result.trials[index.row()];
    const bool isRight = trial.outcome == Trial::Outcome::Right;
    if (role == Qt::DisplayRole)
        return textAt(index);
    if (role == Qt::ToolTipRole)
        return plainToolTip(textAt(index));
    if (role == Qt::ForegroundRole && !isRight)
        return colourOf(trial.outcome == Trial::Outcome::Wrong ? Standing::Bad : Standing::Pending);
    if (role != sortRole)
        return {};
    if (index.column() == VariantColumn)
        return index.row();
    if (m_result.best == index.row())
        return 0.0;
    return isRight ? trial.cell.run.kernelMs.median() : std::numeric_limits<double>::max();
}

QVariant TrialsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Variant"), Tr::tr("Time"), Tr::tr("Result")}.value(section);
}

} // namespace kiln::ui
