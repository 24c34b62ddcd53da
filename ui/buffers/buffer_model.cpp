#include "ui/buffers/buffer_model.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <cmath>

namespace kiln::ui {

void BufferModel::setBuffers(const QList<ShownBuffer> &buffers)
{
    beginResetModel();
    m_buffers = buffers;
    m_columns.clear();
    m_count = 0;
    m_first = 0;
    for (qsizetype index = 0; index < buffers.size(); ++index) {
        m_count = std::max(m_count, buffers[index].buffer.count());
        addColumns(index, false);
        if (buffers[index].hasReference())
            addColumns(index, true);
    }
    endResetModel();
}

void BufferModel::addColumns(qsizetype buffer, bool isReference)
{
    const ShownBuffer &shown = m_buffers[buffer];
    const QList<Lane> lanes = lanesOf(shown.buffer.type).mid(0, shown.buffer.count() > 0 ? mostLanes : 0);
    const QStringList names = shown.fieldNames();
    for (qsizetype lane = 0; lane < lanes.size(); ++lane) {
        QStringList words{isReference ? shown.referenceTitle : QString(),
                          m_buffers.size() > 1 ? shown.buffer.name : QString(), names.value(lane)};
        words.removeAll(QString());
        m_columns << Column{buffer, lanes[lane], isReference, words.isEmpty() ? Tr::tr("Value") : words.join(' ')};
    }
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
    return parent.isValid() ? 0 : int(m_columns.size());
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
    const auto &[buffer, lane, isReference, title] = m_columns[index.column()];
    const ShownBuffer &shown = m_buffers[buffer];
    if (!shown.has(element))
        return role == Qt::BackgroundRole ? tinted(dimTextColour(), 0.1F) : QVariant();
    const bool differs = !isReference && shown.differsAt(element, lane);
    switch (role) {
    case Qt::DisplayRole:
        return QString((differs ? "≠ " : "") + textOf(isReference ? *shown.reference : shown.buffer, element, lane));
    case Qt::EditRole:
        return textOf(isReference ? *shown.reference : shown.buffer, element, lane);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::BackgroundRole:
        if (!shown.highlighted.isEmpty() && shown.highlighted.testBit(element))
            return tinted(colourOf(Severity::Note), 0.2F);
        return differs ? tinted(colourOf(Severity::Error)) : QVariant();
    case Qt::ForegroundRole:
        if (isReference)
            return dimTextColour();
        return std::isfinite(lane.in(shown.buffer.element(element))) ? QVariant() : colourOf(Severity::Warning);
    default:
        return {};
    }
}

QVariant BufferModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || section < 0 || m_columns.isEmpty())
        return {};
    if (orientation == Qt::Horizontal)
        return m_columns.value(section).title;
    const qint64 element = m_first + section;
    const ShownBuffer &first = m_buffers.first();
    if (!first.labels.isEmpty())
        return first.labels.value(element);
    const QString coordinates = element < first.buffer.count() ? first.coordinatesOf(element) : QString();
    return coordinates.isEmpty() ? QString::number(element) : subst("%1  (%2)", element, coordinates);
}

} // namespace kiln::ui
