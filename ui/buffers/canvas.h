#pragma once

#include "ui/buffers/shown_buffer.h"

#include <QWidget>

namespace kiln::ui {

/// A drawing of a buffer. The wheel and the keys + and - zoom, a drag and the arrows move, and 0 shows all of it.
class Canvas : public QWidget {
    Q_OBJECT
public:
    Canvas();

    /// `lane` is one of lanesOf() the type, or -1 for all together. The numbers span `low` to `high`.
    void setBuffer(const ShownBuffer &shown, qsizetype lane, Number low, Number high);
    /// Marks an element, and brings it into view.
    void goTo(qint64 element);

signals:
    /// -1 when the pointer is over none.
    void pointedAt(qint64 element);
    void picked(qint64 element);

protected:
    virtual void fit() = 0;
    virtual void zoom(double factor, QPointF around) = 0;
    virtual void pan(QPointF by) = 0;
    virtual void reveal(qint64 element) = 0;
    virtual qint64 elementAt(QPointF position) const = 0;
    virtual void contentsChanged() {}

    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;

    const ShownBuffer &shown() const { return m_shown; }
    /// The chosen lane, or all of them.
    const QList<Lane> &lanes() const { return m_lanes; }
    Number low() const { return m_low; }
    Number high() const { return m_high; }
    qint64 marked() const { return m_marked; }

private:
    ShownBuffer m_shown;
    QList<qint64> m_fittedShape;
    QList<Lane> m_lanes;
    Number m_low = 0;
    Number m_high = 1;
    qint64 m_marked = -1;
    QPointF m_dragged;
    QPointF m_pressed;
};

} // namespace kiln::ui
