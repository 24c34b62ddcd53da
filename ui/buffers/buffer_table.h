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

    /// Side by side. There is one at least.
    void setBuffers(const QList<ShownBuffer> &buffers);
    void setHexadecimal(bool hexadecimal) { m_model.setHexadecimal(hexadecimal); }

    /// -1 if there is none.
    qint64 currentElement() const;
    void goTo(qint64 element);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void scrollTo(qint64 top);
    qint64 topElement() const;
    void copySelection() const;

    BufferModel m_model;
    QTableView *m_view = new QTableView;
    QScrollBar *m_bar = new QScrollBar;
    qint64 m_elementsPerStep = 1; ///< Of the scroll bar, which counts in an int.
    bool m_scrolling = false;
};

} // namespace kiln::ui
