#include "ui/buffers/canvas.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace kiln::ui {

Canvas::Canvas()
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void Canvas::setBuffer(const ShownBuffer &shown, qsizetype lane, Number low, Number high)
{
    // Between two runs there is no buffer, and the zoom should outlast that.
    const bool isAlike =
        shown.buffer.count() == 0 || std::exchange(m_fittedShape, shown.buffer.shape) == shown.buffer.shape;
    m_shown = shown;
    m_lanes = lane < 0 ? lanesOf(shown.buffer.type) : lanesOf(shown.buffer.type).mid(lane, 1);
    m_low = low;
    m_high = high;
    if (!isAlike) {
        m_marked = -1;
        fit();
    }
    contentsChanged();
    update();
}

void Canvas::goTo(qint64 element)
{
    m_marked = element;
    reveal(element);
    update();
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    constexpr double anglePerDoubling = 240;
    zoom(std::exp2(event->angleDelta().y() / anglePerDoubling), event->position());
    update();
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    m_pressed = m_dragged = event->position();
    // A context menu opens before the button is released.
    if (const qint64 element = elementAt(m_pressed); element >= 0 && event->button() == Qt::RightButton)
        emit picked(element);
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton) {
        pan(event->position() - std::exchange(m_dragged, event->position()));
        update();
    }
    emit pointedAt(elementAt(event->position()));
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    const qint64 element = elementAt(event->position());
    if (element >= 0 && (event->position() - m_pressed).manhattanLength() < QApplication::startDragDistance())
        emit picked(element);
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    constexpr double step = 40;
    static const QHash<int, QPointF> arrows{
        {Qt::Key_Left, {step, 0}}, {Qt::Key_Right, {-step, 0}}, {Qt::Key_Up, {0, step}}, {Qt::Key_Down, {0, -step}}};
    if (arrows.contains(event->key()))
        pan(arrows[event->key()]);
    else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus)
        zoom(event->key() == Qt::Key_Minus ? 0.5 : 2, rect().center());
    else if (event->key() == Qt::Key_0)
        fit();
    else
        QWidget::keyPressEvent(event);
    update();
}

void Canvas::leaveEvent(QEvent *)
{
    emit pointedAt(-1);
}

} // namespace kiln::ui
