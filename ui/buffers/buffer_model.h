#pragma once

#include "ui/buffers/shown_buffer.h"

#include <QAbstractTableModel>

namespace kiln::ui {

/// A row for each element and a column for each lane, read from the buffer's bytes on demand.
///
/// Qt's views keep some bytes for every row and count pixels in an int, so the model shows a window of the rows, which
/// BufferTable moves.
class BufferModel : public QAbstractTableModel {
    Q_OBJECT
public:
    static constexpr int windowRows = 4096;
    static constexpr int mostLanes = 1024;

    using QAbstractTableModel::QAbstractTableModel;

    void setBuffer(const ShownBuffer &shown);
    void setHexadecimal(bool hexadecimal);

    qint64 elementCount() const { return m_shown.buffer.count(); }
    qint64 firstElement() const { return m_first; }
    void setFirstElement(qint64 first);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const Buffer &buffer, qint64 element, const Lane &lane) const;
    void announceChange();

    ShownBuffer m_shown;
    QList<Lane> m_lanes;
    QStringList m_names;
    qint64 m_first = 0;
    bool m_hexadecimal = false;
};

} // namespace kiln::ui
