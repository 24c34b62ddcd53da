#include "ui/buffers/line_plot.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <QPainter>

#include <cmath>

namespace kiln::ui {
namespace {

constexpr qsizetype mostTraces = 8;

QColor traceColour(qsizetype index)
{
    constexpr std::array<int, mostTraces> hues{212, 28, 140, 285, 180, 55, 330, 95};
    return QColor::fromHsl(hues[index], 190, isDarkTheme() ? 165 : 105);
}

} // namespace

LinePlot::LinePlot()
{
    setAccessibleName(Tr::tr("Line plot"));
}

QRectF LinePlot::area() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("-8.8888e+88") + 8, line, -line, -line - 6);
}

double LinePlot::xOf(double element) const
{
    return area().left() + (element - m_first) / m_length * area().width();
}

double LinePlot::yOf(Number value) const
{
    return area().bottom() - (high() > low() ? double((value - low()) / (high() - low())) : 0.5) * area().height();
}

void LinePlot::setSpan(double first, double length)
{
    const double count = std::max(1.0, double(shown().buffer.count()));
    m_length = std::clamp(length, std::min(count, 4.0), count);
    m_first = std::clamp(first, 0.0, count - m_length);
}

void LinePlot::fit()
{
    setSpan(0, double(shown().buffer.count()));
}

void LinePlot::zoom(double factor, QPointF around)
{
    const double share = (around.x() - area().left()) / std::max(1.0, area().width());
    const double fixed = m_first + share * m_length;
    setSpan(m_first, m_length / factor);
    setSpan(fixed - share * m_length, m_length);
}

void LinePlot::pan(QPointF by)
{
    setSpan(m_first - by.x() / std::max(1.0, area().width()) * m_length, m_length);
}

void LinePlot::reveal(qint64 element)
{
    if (double(element) < m_first || double(element) >= m_first + m_length)
        setSpan(double(element) - m_length / 2, m_length);
}

qint64 LinePlot::elementAt(QPointF position) const
{
    const double share = (position.x() - area().left()) / std::max(1.0, area().width());
    const auto element = qint64(m_first + share * m_length);
    return share >= 0 && share <= 1 && element < shown().buffer.count() ? element : -1;
}

void LinePlot::contentsChanged()
{
    ++m_contents;
    m_traces = {};
}

LinePlot::Traces LinePlot::tracesOf(const ShownBuffer &shown, const QList<Lane> &lanes, const Slices &slices)
{
    Traces traces{slices, QList<QList<Statistics>>(lanes.size()), QList<bool>(slices.count)};
    const Buffer values = shown.present();
    const auto presentIn = [&shown](qint64 begin, qint64 end) {
        qint64 count = end - begin;
        for (qint64 index = begin; index < std::min<qint64>(end, shown.absent.size()); ++index)
            count -= shown.has(index) ? 0 : 1;
        return count;
    };
    qint64 first = presentIn(0, slices.begin); // of a slice, among the values
    for (qint64 slice = 0; slice < slices.count; ++slice) {
        const qint64 begin = slices.startOf(slice);
        const qint64 end = slices.startOf(slice + 1);
        const qint64 count = presentIn(begin, end);
        for (qsizetype lane = 0; lane < lanes.size(); ++lane) {
            traces.lanes[lane] << statisticsOf(values, lanes[lane], first, first + count);
            for (qint64 index = begin; shown.hasReference() && index < end && !traces.differs[slice]; ++index)
                traces.differs[slice] = shown.differsAt(index, lanes[lane]);
        }
        first += count;
    }
    return traces;
}

QFuture<void> LinePlot::trace(Slices slices)
{
    m_tracing = true;
    const quint64 contents = m_contents;
    const auto work = [source = shown(), chosen = lanes().mid(0, mostTraces), slices] {
        return tracesOf(source, chosen, slices);
    };
    const Traces traces = co_await inBackground(work);
    if (contents == m_contents)
        m_traces = traces;
    m_tracing = false;
    update();
}

void LinePlot::paintEvent(QPaintEvent *)
{
    if (shown().buffer.count() == 0 || area().isEmpty())
        return;
    Slices wanted{qint64(m_first), std::min(shown().buffer.count(), qint64(std::ceil(m_first + m_length)))};
    wanted.count = std::min(wanted.end - wanted.begin, qint64(std::ceil(area().width())));
    if (wanted != m_traces.slices && !m_tracing)
        trace(wanted);

    QPainter painter(this);
    drawAxes(painter);
    drawLegend(painter);
    painter.setClipRect(area().adjusted(0, -8, 0, 4));
    drawTraces(painter);
    if (marked() >= 0) {
        const double x = xOf(double(marked()) + 0.5);
        painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
        painter.drawLine(QLineF(x, area().top(), x, area().bottom()));
    }
}

void LinePlot::drawAxes(QPainter &painter) const
{
    const QRectF plot = area();
    const double line = fontMetrics().height();
    const bool zeroHasRoom = yOf(0) > plot.top() + line && yOf(0) < plot.bottom() - line && high() > low();
    for (const Number value : {low(), zeroHasRoom ? 0 : (low() + high()) / 2, high()}) {
        const double y = yOf(value);
        painter.setPen(tinted(dimTextColour(), 0.3F));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(dimTextColour());
        painter.drawText(QRectF(0, y - line / 2, plot.left() - 6, line), Qt::AlignRight,
                         QString::number(double(value), 'g', 5));
    }
    constexpr double labelWidth = 110;
    const auto step = qint64(std::exp2(std::max(0.0, std::ceil(std::log2(m_length * labelWidth / plot.width())))));
    for (qint64 tick = qint64(std::ceil(m_first / double(step))) * step; double(tick) < m_first + m_length;
         tick += step) {
        painter.drawText(QRectF(xOf(double(tick) + 0.5) - labelWidth / 2, plot.bottom() + 4, labelWidth, line),
                         Qt::AlignHCenter, QString::number(tick));
    }
}

void LinePlot::drawLegend(QPainter &painter) const
{
    if (lanes().size() < 2)
        return;
    const QStringList names = shown().fieldNames().mid(0, mostTraces);
    int right = int(area().right());
    for (qsizetype lane = names.size() - 1; lane >= 0; --lane) {
        const QString label = "— " + names[lane];
        right -= fontMetrics().horizontalAdvance(label) + 12;
        painter.setPen(traceColour(lane));
        painter.drawText(right, fontMetrics().ascent() - 2, label);
    }
}

void LinePlot::drawTraces(QPainter &painter) const
{
    const Slices &slices = m_traces.slices;
    const auto centreOf = [&](qint64 slice) {
        return xOf(double(slices.startOf(slice) + slices.startOf(slice + 1)) / 2);
    };
    const double sliceWidth = std::max(1.0, area().width() / m_length);
    for (qint64 slice = 0; slice < slices.count; ++slice) {
        if (m_traces.differs[slice]) {
            painter.fillRect(QRectF(centreOf(slice) - sliceWidth / 2, area().top(), sliceWidth, area().height()),
                             tinted(colourOf(Severity::Error), 0.25F));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, slices.count == slices.end - slices.begin);
    for (qsizetype lane = 0; lane < m_traces.lanes.size(); ++lane) {
        painter.setPen(traceColour(lane));
        painter.setBrush(traceColour(lane));
        QPointF last;
        bool joinsLast = false;
        for (qint64 slice = 0; slice < slices.count; ++slice) {
            const Statistics &numbers = m_traces.lanes[lane][slice];
            const double x = centreOf(slice);
            if (numbers.nans + numbers.infinities > 0)
                painter.fillRect(QRectF(x - 1, area().top() - 8, 3, 6), colourOf(Severity::Warning));
            if (numbers.finite == 0) {
                joinsLast = false;
                continue;
            }
            const QPointF point(x, yOf(numbers.mean));
            painter.drawLine(joinsLast ? last : point, point);
            painter.drawLine(QLineF(x, yOf(numbers.min), x, yOf(numbers.max)));
            if (sliceWidth >= 8)
                painter.drawEllipse(point, 2, 2);
            last = point;
            joinsLast = true;
        }
    }
}

} // namespace kiln::ui
