#include "ui/profile/profile_model.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/profile_report.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {
namespace {

QVariant placeData(const LineProfile &line, int role)
{
    const QString name = fileNameOf(line.place.file);
    switch (role) {
    case Qt::DisplayRole: {
        constexpr qsizetype longestSource = 200;
        return subst("%1:%2   %3", name, line.place.line, line.source.left(longestSource).simplified());
    }
    case Qt::ToolTipRole:
        return plainToolTip(subst("%1:%2", line.place.file, line.place.line));
    case ProfileModel::SortRole:
        return name + QString::number(line.place.line).rightJustified(10, '0');
    default:
        return {};
    }
}

QVariant figureData(Figure figure, const LineProfile &line, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return textOf(figure, line);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return isBlamed(figure, line) ? colourOf(Severity::Warning) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(isBlamed(figure, line));
        return font;
    }
    case ProfileModel::SortRole:
        return valueOf(figure, line).value_or(-1);
    default:
        return {};
    }
}

} // namespace

void ProfileModel::setProfile(std::shared_ptr<const Profile> profile)
{
    beginResetModel();
    m_profile = std::move(profile);
    endResetModel();
}

// The id of a line's index is 0, and that of its advice is the line's row and one.
QModelIndex ProfileModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.isValid() ? quintptr(parent.row()) + 1 : 0)
                                         : QModelIndex();
}

QModelIndex ProfileModel::parent(const QModelIndex &child) const
{
    return child.internalId() > 0 ? createIndex(int(child.internalId()) - 1, 0) : QModelIndex();
}

int ProfileModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return m_profile ? int(m_profile->lines.size()) : 0;
    return int(parent.internalId() == 0 && parent.column() == 0 && !m_profile->lines[parent.row()].advice.isEmpty());
}

int ProfileModel::columnCount(const QModelIndex & /*parent*/) const
{
    return 1 + figureCount;
}

QVariant ProfileModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const bool isAdvice = index.internalId() > 0;
    const LineProfile &line = m_profile->lines[isAdvice ? index.parent().row() : index.row()];
    if (role == PlaceRole)
        return QVariant::fromValue(line.place);
    if (!isAdvice)
        return index.column() == 0 ? placeData(line, role) : figureData(Figure(index.column() - 1), line, role);
    if (index.column() == 0 && role == Qt::DecorationRole)
        return iconOf(Severity::Note);
    return index.column() == 0 && role == Qt::DisplayRole ? line.advice : QVariant();
}

QVariant ProfileModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section > figureCount)
        return {};
    if (role == Qt::DisplayRole)
        return section == 0 ? Tr::tr("Line") : titleOf(Figure(section - 1));
    if (role == Qt::TextAlignmentRole && section > 0)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ToolTipRole && section > 0 && m_profile)
        return plainToolTip(meaningOf(Figure(section - 1), m_profile->lanes));
    return {};
}

} // namespace kiln::ui
