#include "ui/assist/match_model.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QPainter>

namespace kiln::ui {
namespace {

QString lineNumberOf(const Match &match)
{
    return match.place.line > 0 ? QString::number(match.place.line) + ": " : QString();
}

Qt::CheckState checkStateOf(const QList<Match> &matches)
{
    const qsizetype chosen = std::ranges::count(matches, true, &Match::isChosen);
    return chosen == 0 ? Qt::Unchecked : chosen == matches.size() ? Qt::Checked : Qt::PartiallyChecked;
}

} // namespace

void MatchModel::setFiles(const QList<FileMatches> &files, const QString &folder)
{
    beginResetModel();
    m_files = files;
    m_folder = folder;
    endResetModel();
}

qsizetype MatchModel::matchCount(bool chosenOnly) const
{
    qsizetype count = 0;
    for (const FileMatches &file : m_files)
        count += chosenOnly ? std::ranges::count(file.matches, true, &Match::isChosen) : file.matches.size();
    return count;
}

void MatchModel::setReplacement(Replacement replacement)
{
    m_replacement = std::move(replacement);
    if (!m_files.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
}

const Match *MatchModel::matchAt(const QModelIndex &index) const
{
    return index.internalId() == 0 ? nullptr : &m_files[qsizetype(index.internalId()) - 1].matches[index.row()];
}

QModelIndex MatchModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex MatchModel::parent(const QModelIndex &index) const
{
    return index.internalId() == 0 ? QModelIndex() : createIndex(int(index.internalId()) - 1, 0, quintptr(0));
}

int MatchModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_files.size());
    return matchAt(parent) ? 0 : int(m_files[parent.row()].matches.size());
}

QVariant MatchModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Match *match = matchAt(index);
    const FileMatches &file = m_files[match ? index.parent().row() : index.row()];
    if (role == Qt::CheckStateRole && m_replacement)
        return checkStateOf(match ? QList{*match} : file.matches);
    if (role == Qt::ToolTipRole && !match)
        return plainToolTip(file.path);
    if (role != Qt::DisplayRole)
        return {};
    if (!match)
        return subst("%1 (%2)", pathWithin(file.path, m_folder), file.matches.size());
    return lineNumberOf(*match) + match->before +
           (m_replacement && match->isChosen ? m_replacement(*match) : match->text) + match->after +
           (match->doubt.isEmpty() ? QString() : " (" + match->doubt + ')');
}

bool MatchModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !m_replacement)
        return false;
    const QModelIndex file = matchAt(index) ? index.parent() : index;
    const int first = file == index ? 0 : index.row();
    const int last = file == index ? rowCount(file) - 1 : first;
    for (int row = first; row <= last; ++row)
        m_files[file.row()].matches[row].isChosen = value.toInt() == Qt::Checked;
    emit dataChanged(this->index(first, 0, file), this->index(last, 0, file));
    emit dataChanged(file, file);
    return true;
}

Qt::ItemFlags MatchModel::flags(const QModelIndex &index) const
{
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid() && m_replacement);
}

void MatchDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Match *match = m_model.matchAt(index);
    if (!match) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    QRect rest =
        QApplication::style()->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget).adjusted(2, 0, 0, 0);
    item.text.clear();
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    const bool isSelected = item.state.testFlag(QStyle::State_Selected);
    const QColor plain = item.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
    const auto draw = [&](QString text, const QColor &colour, const QColor &tint = {}, bool isStruck = false) {
        QFont font = fixedFont();
        font.setStrikeOut(isStruck);
        text.replace('\t', ' ').replace('\n', u'↵');
        const QRect part(rest.topLeft(), QSize(QFontMetrics(font).horizontalAdvance(text), rest.height()));
        if (tint.isValid())
            painter->fillRect(part, tinted(tint, 0.3F));
        painter->setFont(font);
        painter->setPen(tint.isValid() ? item.palette.color(QPalette::Text) : isSelected ? plain : colour);
        painter->drawText(part, Qt::AlignVCenter | Qt::TextDontClip, text);
        rest.setLeft(part.left() + part.width());
    };
    painter->save();
    draw(lineNumberOf(*match), dimTextColour());
    if (!match->doubt.isEmpty())
        draw('(' + match->doubt + ") ", colourOf(Severity::Warning));
    draw(match->before, plain);
    const QString replacement = m_model.replacement() && match->isChosen ? m_model.replacement()(*match) : match->text;
    if (replacement == match->text) {
        draw(match->text, plain, colourOf(Severity::Warning));
    } else {
        draw(match->text, plain, colourOf(Severity::Error), true);
        draw(replacement, plain, successColour());
    }
    draw(match->after, plain);
    painter->restore();
}

} // namespace kiln::ui
