#pragma once

#include "ui/buffers/buffer_model.h"

#include <QScrollBar>
#include <QTableView>

namespace kiln::ui {

/// Scrolls through buffers of any length: its own scroll bar spans all elements, and the model's window follows.
class BufferTable : public QWidget {
    Q_OBJECT
public:
    BufferTable();

    /// Side by side. There is one at least. goTo() leads into the one at `chosen`, until the user picks a column.
    void setBuffers(const QList<ShownBuffer> &buffers, qsizetype chosen = 0);
    void setHexadecimal(bool hexadecimal);

    /// -1 if there is none.
    qint64 currentElement() const;
    /// That of the current column, among those that were set.
    qsizetype currentBuffer() const;
    /// Selects its row, and scrolls if that is out of view.
    void goTo(qint64 element);

signals:
    /// The user has moved to its row.
    void picked(qint64 element);
    /// The user has moved to another column.
    void columnPicked();
    /// By a double click or Return.
    void activated();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void fitColumns();
    void scrollTo(qint64 top);
    qint64 topElement() const;
    void copySelection() const;

    BufferModel m_model;
    QTableView *m_view = new QTableView;
    QScrollBar *m_bar = new QScrollBar;
    qint64 m_elementsPerStep = 1; ///< Of the scroll bar, which counts in an int.
    int m_chosenColumn = 0;
    bool m_scrolling = false;
    bool m_isGoingTo = false;
};

} // namespace kiln::ui
