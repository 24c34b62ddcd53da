#include "ui/buffers/picture_view.h"

#include "core/base/tr.h"
#include "core/data/picture.h"
#include "ui/look/theme.h"

#include <QPainter>

#include <cmath>

namespace kiln::ui {
namespace {

constexpr QRgb notFiniteColour = qRgb(255, 0, 255);
constexpr QRgb mismatchColour = qRgb(255, 40, 40);

/// From dark blue over teal to yellow. The brightness rises all the way, so it also reads without colour.
QRgb heatColour(double share)
{
    constexpr std::array<std::array<double, 3>, 4> stops{
        {{25, 20, 80}, {35, 105, 150}, {60, 185, 125}, {250, 235, 70}}};
    const double position = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const size_t below = std::min(size_t(position), stops.size() - 2);
    const auto mixed = [&](size_t channel) {
        return int(std::lerp(stops[below][channel], stops[below + 1][channel], position - double(below)));
    };
    return qRgb(mixed(0), mixed(1), mixed(2));
}

} // namespace

PictureView::PictureView()
{
    setAccessibleName(Tr::tr("Picture"));
}

void PictureView::setRowLength(qint64 length)
{
    if (std::exchange(m_rowLength, std::max<qint64>(length, 1)) != m_rowLength)
        fit();
    update();
}

QSizeF PictureView::extent() const
{
    return {double(m_rowLength), std::max(1.0, std::ceil(double(shown().buffer.count()) / double(m_rowLength)))};
}

double PictureView::fittingScale() const
{
    constexpr int margin = 8;
    return std::min(std::max(1, width() - margin) / extent().width(),
                    std::max(1, height() - margin) / extent().height());
}

void PictureView::fit()
{
    m_fitted = true;
    m_scale = fittingScale();
    pan({});
}

void PictureView::zoom(double factor, QPointF around)
{
    constexpr double largestScale = 96;
    const double scale =
        std::clamp(m_scale * factor, std::min(1.0, fittingScale()), std::max(largestScale, fittingScale()));
    m_origin = around - (around - m_origin) * scale / m_scale;
    m_scale = scale;
    m_fitted = false;
    pan({});
}

void PictureView::pan(QPointF by)
{
    const auto placed = [](double origin, double room) { return room >= 0 ? room / 2 : std::clamp(origin, room, 0.0); };
    m_origin = {placed(m_origin.x() + by.x(), width() - extent().width() * m_scale),
                placed(m_origin.y() + by.y(), height() - extent().height() * m_scale)};
}

void PictureView::reveal(qint64 element)
{
    const auto [row, column] = std::lldiv(element, m_rowLength);
    const QPointF centre = m_origin + QPointF(double(column) + 0.5, double(row) + 0.5) * m_scale;
    if (!QRectF(rect()).contains(centre))
        pan(QRectF(rect()).center() - centre);
}

void PictureView::resizeEvent(QResizeEvent *)
{
    if (m_fitted)
        fit();
    pan({});
}

qint64 PictureView::elementAt(QPointF position) const
{
    const QPointF cell = (position - m_origin) / m_scale;
    if (cell.x() < 0 || cell.y() < 0 || cell.x() >= double(m_rowLength))
        return -1;
    const qint64 element = qint64(cell.y()) * m_rowLength + qint64(cell.x());
    return element < shown().buffer.count() ? element : -1;
}

QImage PictureView::visiblePixels() const
{
    const Buffer &buffer = shown().buffer;
    const PixelColors colours(buffer, low(), high());
    const QRgb absentColour = tinted(dimTextColour(), 0.2F).rgb();
    const auto colourAt = [&](qint64 element) -> QRgb {
        if (!shown().has(element))
            return absentColour;
        for (const Lane &lane : lanes()) {
            if (!std::isfinite(lane.in(buffer.element(element))))
                return notFiniteColour;
        }
        if (m_heatMap)
            return heatColour(
                high() > low() ? double((lanes().first().in(buffer.element(element)) - low()) / (high() - low())) : 0);
        // Alpha is left out, since a kernel that does not care for it leaves it 0.
        const auto [red, green, blue, alpha] = colours(buffer.element(element));
        return qRgb(red, green, blue);
    };

    QImage image(size(), QImage::Format_ARGB32_Premultiplied);
    qint64 last = -1;
    QRgb colour = 0;
    bool differs = false;
    for (int y = 0; y < image.height(); ++y) {
        auto *line = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (const qint64 element = elementAt({x + 0.5, y + 0.5}); std::exchange(last, element) != element) {
                colour = element < 0 ? 0 : colourAt(element);
                differs = element >= 0 && std::ranges::any_of(lanes(), [&](const Lane &lane) {
                              return shown().differsAt(element, lane);
                          });
            }
            // Stripes, so that the value stays visible and colour is not the only sign.
            line[x] = differs && (m_scale < 4 || (x + y) % 4 < 2) ? mismatchColour : colour;
        }
    }
    return image;
}

void PictureView::drawScale(QPainter &painter) const
{
    const QRect bar(10, 10, 12, std::min(height() - 20, 160));
    for (int y = 0; y < bar.height(); ++y)
        painter.fillRect(bar.x(), bar.y() + y, bar.width(), 1, QColor(heatColour(1 - double(y) / bar.height())));
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.setBackground(palette().base());
    painter.setPen(dimTextColour());
    const QRect labels(bar.right() + 6, bar.y(), 200, bar.height());
    painter.drawText(labels, Qt::AlignTop, QString::number(double(high()), 'g', 5));
    painter.drawText(labels, Qt::AlignBottom, QString::number(double(low()), 'g', 5));
}

void PictureView::paintEvent(QPaintEvent *)
{
    if (shown().buffer.count() == 0 || lanes().isEmpty())
        return;
    QPainter painter(this);
    painter.drawImage(0, 0, visiblePixels());
    if (marked() >= 0) {
        const auto [row, column] = std::lldiv(marked(), m_rowLength);
        const QRectF cell(m_origin + QPointF(double(column), double(row)) * m_scale, QSizeF(m_scale, m_scale));
        for (const auto &[colour, gap] : {std::pair(Qt::black, 2), std::pair(Qt::white, 1)}) {
            painter.setPen(colour);
            painter.drawRect(cell.adjusted(-gap, -gap, gap, gap));
        }
    }
    if (m_heatMap)
        drawScale(painter);
}

} // namespace kiln::ui
