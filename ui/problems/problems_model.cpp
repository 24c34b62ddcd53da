#include "ui/problems/problems_model.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/look/titles.h"
#include "ui/widgets/controls.h"

#include <QBrush>

namespace kiln::ui {
namespace {

// An index's internalId names its parent: the group + 1 in the upper half, and the problem + 1 in the lower.
constexpr int groupShift = 32;

} // namespace

void ProblemsModel::setContents(const Contents &contents)
{
    beginResetModel();
    m_contents = contents;
    endResetModel();
}

ProblemsModel::Path ProblemsModel::pathOf(const QModelIndex &index) const
{
    if (!index.isValid())
        return {m_contents.grouping == Grouping::None && !m_contents.groups.isEmpty() ? 0 : -1};
    const int group = int(index.internalId() >> groupShift) - 1;
    const int problem = int(quint32(index.internalId())) - 1;
    if (group < 0)
        return {index.row()};
    return problem < 0 ? Path{group, index.row()} : Path{group, problem, index.row()};
}

QModelIndex ProblemsModel::indexOf(const Path &path, int column) const
{
    const quintptr group = quintptr(path.group + 1) << groupShift;
    if (path.detail >= 0)
        return createIndex(path.detail, column, group + quintptr(path.problem) + 1);
    if (path.problem >= 0)
        return createIndex(path.problem, column, group);
    return path.group < 0 || m_contents.grouping == Grouping::None ? QModelIndex()
                                                                   : createIndex(path.group, column, quintptr(0));
}

const ListedProblem *ProblemsModel::problemAt(const QModelIndex &index) const
{
    const Path path = pathOf(index);
    return path.problem < 0 ? nullptr : &m_contents.groups[path.group].problems[path.problem];
}

bool ProblemsModel::isHint(const QModelIndex &index) const
{
    return pathOf(index).detail == 0 && !problemAt(index)->problem.diagnostic.hint.isEmpty();
}

const Diagnostic *ProblemsModel::diagnosticAt(const QModelIndex &index) const
{
    const ListedProblem *listed = problemAt(index);
    if (!listed)
        return nullptr;
    const Problem &problem = listed->problem;
    const int note = pathOf(index).detail - (problem.diagnostic.hint.isEmpty() ? 0 : 1);
    return note < 0 ? &problem.diagnostic : &problem.notes[note];
}

QString ProblemsModel::groupAt(const QModelIndex &index) const
{
    return m_contents.groups.value(pathOf(index).group).key;
}

QModelIndex ProblemsModel::indexOf(const QString &group, const Diagnostic &diagnostic) const
{
    const QList<ProblemGroup> &groups = m_contents.groups;
    const auto found = std::ranges::find(groups, group, &ProblemGroup::key);
    if (found == groups.end())
        return {};
    const auto same = std::ranges::find_if(found->problems, [&](const ListedProblem &listed) {
        return listed.problem.diagnostic.place == diagnostic.place &&
               listed.problem.diagnostic.message == diagnostic.message;
    });
    return same == found->problems.end() ? QModelIndex()
                                         : indexOf({int(found - groups.begin()), int(same - found->problems.begin())});
}

qsizetype ProblemsModel::problemCount() const
{
    qsizetype count = 0;
    for (const ProblemGroup &group : m_contents.groups)
        count += group.problems.size();
    return count;
}

QModelIndex ProblemsModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    Path path = pathOf(parent);
    int &below = path.problem < 0 ? path.problem : path.detail;
    (path.group < 0 ? path.group : below) = row;
    return indexOf(path, column);
}

QModelIndex ProblemsModel::parent(const QModelIndex &child) const
{
    const Path path = pathOf(child);
    if (path.problem < 0)
        return {};
    return indexOf(Path{path.group, path.detail < 0 ? -1 : path.problem});
}

int ProblemsModel::rowCount(const QModelIndex &parent) const
{
    const Path path = pathOf(parent);
    if (path.detail >= 0 || parent.column() > 0)
        return 0;
    if (const ListedProblem *listed = problemAt(parent))
        return int(listed->problem.notes.size()) + (listed->problem.diagnostic.hint.isEmpty() ? 0 : 1);
    return int(path.group < 0 ? m_contents.groups.size() : m_contents.groups[path.group].problems.size());
}

int ProblemsModel::columnCount(const QModelIndex & /*parent*/) const
{
    return (m_contents.namesPrograms ? ProgramsColumn : ReportersColumn) + 1;
}

QVariant ProblemsModel::groupData(const ProblemGroup &group, int role) const
{
    const qsizetype errors = group.count(Severity::Error);
    const qsizetype warnings = group.count(Severity::Warning);
    if (role == Qt::DecorationRole)
        return iconOf(errors + warnings == 0 ? Severity::Note : Severity(errors == 0));
    if (role != Qt::DisplayRole)
        return {};
    const QString counts = errors + warnings == 0 ? Tr::tr("notes") : describeCounts(errors, warnings);
    if (m_contents.grouping == Grouping::Severity)
        return counts;
    return subst(Tr::tr("%1: %2"), pathWithin(group.key, m_contents.folder), counts);
}

QString ProblemsModel::textAt(const QModelIndex &index) const
{
    const ListedProblem &listed = *problemAt(index);
    const Diagnostic &diagnostic = *diagnosticAt(index);
    if (index.column() == MessageColumn)
        return isHint(index) ? diagnostic.hint : diagnostic.message;
    if (index.column() == PlaceColumn)
        return isHint(index) ? QString() : pathWithin(describePlace(diagnostic.place, {}), m_contents.folder);
    if (pathOf(index).detail >= 0)
        return {};
    if (index.column() == ReportersColumn) {
        const QString reporters = listed.problem.reporters.join(", ");
        return listed.isOutdated ? subst(Tr::tr("%1, out of date"), reporters) : reporters;
    }
    return listed.programs.size() == 1 ? pathWithin(listed.programs.first(), m_contents.folder)
                                       : subst(Tr::tr("%1 programs"), listed.programs.size());
}

QVariant ProblemsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ListedProblem *listed = problemAt(index);
    if (!listed)
        return index.column() == MessageColumn ? groupData(m_contents.groups[index.row()], role) : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return textAt(index);
    case Qt::DecorationRole:
        if (index.column() != MessageColumn)
            return {};
        return isHint(index) ? icon("hint") : iconOf(diagnosticAt(index)->severity);
    case Qt::ToolTipRole:
        if (constexpr qsizetype mostNamed = 30; index.column() == ProgramsColumn) {
            QStringList names = listed->programs.mid(0, mostNamed);
            for (QString &name : names)
                name = pathWithin(name, m_contents.folder);
            return plainToolTip(names.join(", ") + (listed->programs.size() > mostNamed ? ", …" : ""));
        }
        return plainToolTip(textAt(index));
    case Qt::ForegroundRole:
        return listed->isOutdated ? QVariant(QBrush(dimTextColour())) : QVariant();
    case Qt::AccessibleDescriptionRole:
        return severityTitle(diagnosticAt(index)->severity);
    default:
        return {};
    }
}

QVariant ProblemsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Problem"), Tr::tr("Place"), Tr::tr("Reported by"), Tr::tr("Program")}.value(section);
}

} // namespace kiln::ui
