#include "ui/compare/tune_plot.h"

#include "core/base/tr.h"
#include "core/report/run_report.h"
#include "ui/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace kiln::ui {
namespace {

double logTimeOf(const Trial &trial)
{
    constexpr double nanosecond = 1e-6;
    return std::log(std::max(trial.cell.run.kernelMs.median(), nanosecond));
}

void drawTimeAxis(QPainter &painter, const QRectF &area, double low, double high)
{
    constexpr int steps = 4;
    for (int step = 0; step <= steps; ++step) {
        const double share = double(step) / steps;
        const double y = area.bottom() - share * area.height();
        painter.setPen(tinted(dimTextColour(), 0.25F));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(dimTextColour());
        painter.drawText(QRectF(0, y - 20, area.left() - 6, 40), Qt::AlignRight | Qt::AlignVCenter,
                         durationText(std::exp(std::lerp(low, high, share))));
    }
    painter.drawText(QRectF(area.bottomLeft(), QSizeF(area.width(), 2 * painter.fontMetrics().height())),
                     Qt::AlignCenter, Tr::tr("Variants in the order tried"));
}

} // namespace

TunePlot::TunePlot(const TrialsModel &model) : m_model(model)
{
    setAccessibleName(Tr::tr("Times of the variants"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMinimumWidth(160);
}

void TunePlot::setCurrent(qsizetype trial)
{
    m_current = trial;
    update();
}

QRectF TunePlot::plotArea() const
{
    return rect().adjusted(fontMetrics().horizontalAdvance("00.00 ms") + 8, fontMetrics().height(), -12,
                           -2 * fontMetrics().height());
}

void TunePlot::paintEvent(QPaintEvent * /*event*/)
{
    const TuneResult &result = m_model.result();
    constexpr double headroom = 0.1;
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const Trial &trial : result.trials) {
        if (trial.cell.isTimed) {
            low = std::min(low, logTimeOf(trial) - headroom);
            high = std::max(high, logTimeOf(trial) + headroom);
        }
    }
    if (low > high)
        return;

    QPainter painter(this);
    const QRectF area = plotArea();
    drawTimeAxis(painter, area, low, high);
    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF bestSoFar;
    for (qsizetype index = 0; index < result.trials.size(); ++index) {
        const Trial &trial = result.trials[index];
        if (!trial.cell.isTimed)
            continue;
        const QPointF point(area.left() + area.width() * (double(index) + 0.5) / double(result.planned),
                            area.bottom() - area.height() * (logTimeOf(trial) - low) / (high - low));
        painter.setBrush(Qt::NoBrush);
        painter.setPen(palette().text().color());
        if (index == m_current)
            painter.drawEllipse(point, 8, 8);
        if (trial.outcome != Trial::Outcome::Right) {
            painter.setPen(QPen(colourOf(Severity::Error), 2));
            painter.drawLine(point + QPointF(-3, -3), point + QPointF(3, 3));
            painter.drawLine(point + QPointF(-3, 3), point + QPointF(3, -3));
            continue;
        }
        const double record = bestSoFar.isEmpty() ? point.y() : bestSoFar.last().y();
        bestSoFar << QPointF(point.x(), record) << QPointF(point.x(), std::max(record, point.y()));
        const double radius = result.best == index ? 5.5 : 3.5;
        painter.setPen(Qt::NoPen);
        painter.setBrush(result.best == index ? successColour() : palette().highlight().color());
        painter.drawEllipse(point, radius, radius);
    }
    painter.setPen(QPen(successColour(), 1, Qt::DashLine));
    painter.drawPolyline(bestSoFar);
}

void TunePlot::mousePressEvent(QMouseEvent *event)
{
    const double share = (event->position().x() - plotArea().left()) / plotArea().width();
    if (const int trial = int(share * double(m_model.result().planned)); share >= 0 && trial < m_model.rowCount())
        emit trialClicked(trial);
}

} // namespace kiln::ui
