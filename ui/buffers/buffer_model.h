#pragma once

#include "ui/buffers/shown_buffer.h"

#include <QAbstractTableModel>

namespace kiln::ui {

/// Buffers side by side: a row for each index and a column for each lane, read from the bytes on demand. The cells
/// past the end of a shorter one are empty.
///
/// Qt's views keep some bytes for every row and count pixels in an int, so the model shows a window of the rows, which
/// BufferTable moves.
class BufferModel : public QAbstractTableModel {
    Q_OBJECT
public:
    static constexpr int windowRows = 4096;
    static constexpr int mostLanes = 1024;

    using QAbstractTableModel::QAbstractTableModel;

    /// The rows have the coordinates of the first.
    void setBuffers(const QList<ShownBuffer> &buffers);
    void setHexadecimal(bool hexadecimal);

    qint64 elementCount() const { return m_count; }
    qint64 firstElement() const { return m_first; }
    void setFirstElement(qint64 first);

    /// Among those that were set.
    qsizetype bufferOf(int column) const { return m_columns[column].buffer; }
    Scalar scalarOf(int column) const { return m_columns[column].lane.scalar; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Column {
        qsizetype buffer = 0;
        Lane lane;
        bool isReference = false;
        QString title;
    };

    void addColumns(qsizetype buffer, bool isReference);
    QString textOf(const Buffer &buffer, qint64 element, const Lane &lane) const;
    void announceChange();

    QList<ShownBuffer> m_buffers;
    QList<Column> m_columns;
    qint64 m_count = 0; ///< Of the longest.
    qint64 m_first = 0;
    bool m_hexadecimal = false;
};

} // namespace kiln::ui
