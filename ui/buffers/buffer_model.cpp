#include "ui/buffers/buffer_model.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <cmath>

namespace kiln::ui {

void BufferModel::setBuffer(const ShownBuffer &shown)
{
    beginResetModel();
    m_shown = shown;
    m_lanes = shown.buffer.count() > 0 ? lanesOf(shown.buffer.type).mid(0, mostLanes) : QList<Lane>();
    m_names = shown.fieldNames().mid(0, mostLanes);
    m_first = 0;
    endResetModel();
}

void BufferModel::setHexadecimal(bool hexadecimal)
{
    m_hexadecimal = hexadecimal;
    announceChange();
}

void BufferModel::setFirstElement(qint64 first)
{
    m_first = std::clamp<qint64>(first, 0, elementCount() - rowCount());
    announceChange();
}

void BufferModel::announceChange()
{
    if (rowCount() == 0 || columnCount() == 0)
        return;
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

int BufferModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(std::min<qint64>(elementCount(), windowRows));
}

int BufferModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_lanes.size()) * (m_shown.hasReference() ? 2 : 1);
}

QString BufferModel::textOf(const Buffer &buffer, qint64 element, const Lane &lane) const
{
    if (!m_hexadecimal)
        return lane.textIn(buffer.element(element));
    const quint64 bits = loadBits(lane.scalar, buffer.element(element) + lane.offset);
    return "0x" + QString::number(bits, 16).rightJustified(2 * sizeOf(lane.scalar), '0');
}

QVariant BufferModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const qint64 element = m_first + index.row();
    const Lane &lane = m_lanes[index.column() % m_lanes.size()];
    const bool isReference = index.column() >= m_lanes.size();
    const bool differs = !isReference && m_shown.differsAt(element, lane);
    switch (role) {
    case Qt::DisplayRole:
        return QString((differs ? "≠ " : "") +
                       textOf(isReference ? *m_shown.reference : m_shown.buffer, element, lane));
    case Qt::EditRole:
        return textOf(isReference ? *m_shown.reference : m_shown.buffer, element, lane);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::BackgroundRole:
        return differs ? tinted(colourOf(Severity::Error)) : QVariant();
    case Qt::ForegroundRole:
        if (isReference)
            return dimTextColour();
        return std::isfinite(lane.in(m_shown.buffer.element(element))) ? QVariant() : colourOf(Severity::Warning);
    default:
        return {};
    }
}

QVariant BufferModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || section < 0 || m_lanes.isEmpty())
        return {};
    if (orientation == Qt::Vertical) {
        const QString coordinates = m_shown.coordinatesOf(m_first + section);
        return coordinates.isEmpty() ? QString::number(m_first + section)
                                     : subst("%1  (%2)", m_first + section, coordinates);
    }
    const QString name = m_names.value(section % m_lanes.size());
    if (section >= m_lanes.size())
        return (m_shown.referenceTitle + ' ' + name).trimmed();
    return name.isEmpty() ? Tr::tr("Value") : name;
}

} // namespace kiln::ui
