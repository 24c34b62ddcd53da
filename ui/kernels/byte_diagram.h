#pragma once

#include "core/inspect/layout.h"

#include <QWidget>

namespace kiln::ui {

/// A struct's bytes in lines, with a box for each field and the padding hatched.
class ByteDiagram : public QWidget {
    Q_OBJECT
public:
    ByteDiagram();

    void setRecord(const DataType &record);
    /// Frames one of the layoutRows(); -1 for none.
    void highlight(int row);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    int lineHeight() const { return fontMetrics().height() + 4; }
    int marginWidth() const;
    QList<QRectF> boxesOf(const LayoutRow &row) const;

    QList<LayoutRow> m_rows;
    qint64 m_size = 0;
    qint64 m_bytesPerLine = 16;
    int m_highlighted = -1;
};

} // namespace kiln::ui
