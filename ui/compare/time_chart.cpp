#include "ui/compare/time_chart.h"

#include "core/base/tr.h"
#include "core/compare/speed.h"
#include "core/report/run_report.h"
#include "ui/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace kiln::ui {
namespace {

constexpr int chartMargin = 6;

} // namespace

TimeChart::TimeChart(const MatrixModel &model) : m_model(model)
{
    setAccessibleName(Tr::tr("Kernel times"));
    setToolTip(Tr::tr("Median kernel times with their spread. Each device has its own scale."));
    connect(&model, &MatrixModel::dataChanged, this, &TimeChart::takeCells);
    connect(&model, &MatrixModel::modelReset, this, &TimeChart::takeCells);
}

void TimeChart::setCurrent(qsizetype cell)
{
    m_current = cell;
    update();
}

void TimeChart::takeCells()
{
    m_cells.clear();
    for (qsizetype index = 0; index < m_model.matrix().cells.size(); ++index) {
        if (m_model.matrix().cells[index].isTimed)
            m_cells << index;
    }
    setMinimumHeight(2 * chartMargin + int(m_cells.size()) * lineHeight());
    update();
}

void TimeChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_cells.isEmpty()) {
        painter.setPen(dimTextColour());
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("Kernel times appear here once a launch has run on a real device."));
        return;
    }

    const Matrix &matrix = m_model.matrix();
    const QFontMetrics metrics = fontMetrics();
    QList<double> scales(matrix.rows());
    int labelWidth = 0;
    for (const qsizetype index : std::as_const(m_cells)) {
        double &scale = scales[index / matrix.columns];
        scale = std::max({scale, spreadOf(matrix.cells[index].run.kernelMs).high, 1e-9});
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(titleOf(matrix.cells[index])) + 1);
    }
    labelWidth = std::min(labelWidth, width() * 9 / 20);
    const int left = labelWidth + 2 * chartMargin;
    const int span = width() - left - metrics.horizontalAdvance("✗ 0.00 ms") - 2 * chartMargin;

    QRectF line(chartMargin, chartMargin, labelWidth, lineHeight());
    for (const qsizetype index : std::as_const(m_cells)) {
        const Cell &cell = matrix.cells[index];
        const auto position = [&](double time) { return left + span * time / scales[index / matrix.columns]; };
        const Spread spread = spreadOf(cell.run.kernelMs);
        const double median = cell.run.kernelMs.median();
        if (index == m_current)
            painter.fillRect(QRectF(0, line.top(), width(), line.height()), tinted(palette().highlight().color()));
        const QColor tone = cell.isFaulty() ? colourOf(Standing::Bad) : palette().highlight().color();
        painter.fillRect(QRectF(left, line.top() + 3, position(median) - left, line.height() - 6), tinted(tone, 0.7F));

        const double middle = line.center().y();
        painter.setPen(palette().text().color());
        painter.drawLine(QLineF(position(spread.low), middle, position(spread.high), middle));
        for (const double end : {spread.low, spread.high})
            painter.drawLine(QLineF(position(end), middle - 3, position(end), middle + 3));
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                         metrics.elidedText(titleOf(cell), Qt::ElideMiddle, labelWidth));
        painter.drawText(QRectF(position(spread.high) + chartMargin, line.top(), width(), line.height()),
                         Qt::AlignVCenter,
                         durationText(median) + (cell.isFaulty() ? ' ' + signOf(Standing::Bad) : QString()));
        line.translate(0, lineHeight());
    }
}

void TimeChart::mousePressEvent(QMouseEvent *event)
{
    if (const qsizetype cell = m_cells.value((event->pos().y() - chartMargin) / lineHeight(), -1); cell >= 0)
        emit cellClicked(cell);
}

} // namespace kiln::ui
