#include "ui/problems/problems_model.h"

#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "ui/look/icons.h"
#include "ui/look/titles.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {

// An index's internalId is 0 for a problem, and its problem's row + 1 for a hint or a note.

void ProblemsModel::setProblems(const QList<Problem> &problems, const QString &folder)
{
    beginResetModel();
    m_problems = problems;
    m_folder = folder + '/';
    endResetModel();
}

const Problem &ProblemsModel::problemAt(const QModelIndex &index) const
{
    return m_problems[index.internalId() ? qsizetype(index.internalId()) - 1 : index.row()];
}

bool ProblemsModel::isHint(const QModelIndex &index) const
{
    return index.internalId() && index.row() == 0 && !problemAt(index).diagnostic.hint.isEmpty();
}

const Diagnostic &ProblemsModel::diagnosticAt(const QModelIndex &index) const
{
    const Problem &problem = problemAt(index);
    if (!index.internalId() || isHint(index))
        return problem.diagnostic;
    return problem.notes[index.row() - (problem.diagnostic.hint.isEmpty() ? 0 : 1)];
}

QModelIndex ProblemsModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex ProblemsModel::parent(const QModelIndex &child) const
{
    return child.internalId() ? createIndex(int(child.internalId()) - 1, 0, quintptr(0)) : QModelIndex();
}

int ProblemsModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_problems.size());
    if (parent.internalId() || parent.column() > 0)
        return 0;
    const Problem &problem = problemAt(parent);
    return int(problem.notes.size()) + (problem.diagnostic.hint.isEmpty() ? 0 : 1);
}

QVariant ProblemsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Diagnostic &diagnostic = diagnosticAt(index);
    if (role == Qt::DecorationRole && index.column() == MessageColumn)
        return isHint(index) ? icon("hint") : iconOf(diagnostic.severity);
    if (role == Qt::ToolTipRole)
        return plainToolTip(index.data().toString());
    if (role == Qt::AccessibleDescriptionRole)
        return severityTitle(diagnostic.severity);
    if (role != Qt::DisplayRole)
        return {};

    if (index.column() == MessageColumn)
        return isHint(index) ? diagnostic.hint : diagnostic.message;
    if (index.column() == ReportersColumn)
        return index.internalId() ? QString() : problemAt(index).reporters.join(", ");
    const QString place = isHint(index) ? QString() : describePlace(diagnostic.place, {});
    return place.startsWith(m_folder) ? place.mid(m_folder.size()) : place;
}

QVariant ProblemsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Problem"), Tr::tr("Place"), Tr::tr("Reported by")}.value(section);
}

} // namespace kiln::ui
