#pragma once

#include "core/base/async.h"
#include "core/data/statistics.h"
#include "ui/buffers/canvas.h"

namespace kiln::ui {

/// Values over their index. Where a pixel covers many elements it shows their whole range, so that no spike is lost.
class LinePlot : public Canvas {
    Q_OBJECT
public:
    LinePlot();

private:
    /// The visible elements, in as many equal slices as there are pixels, or one each.
    struct Slices {
        qint64 begin = 0;
        qint64 end = 0;
        qint64 count = 0;
        bool operator==(const Slices &) const = default;
        qint64 startOf(qint64 slice) const { return begin + (end - begin) * slice / count; }
    };
    struct Traces {
        Slices slices;
        QList<QList<Statistics>> lanes;
        QList<bool> differs;
    };

    void fit() override;
    void zoom(double factor, QPointF around) override;
    void pan(QPointF by) override;
    void reveal(qint64 element) override;
    qint64 elementAt(QPointF position) const override;
    void contentsChanged() override;
    void paintEvent(QPaintEvent *event) override;

    static Traces tracesOf(const ShownBuffer &shown, const QList<Lane> &lanes, const Slices &slices);
    QFuture<void> trace(Slices slices);
    void drawAxes(QPainter &painter) const;
    void drawLegend(QPainter &painter) const;
    void drawTraces(QPainter &painter) const;
    void setSpan(double first, double length);
    QRectF area() const;
    double xOf(double element) const;
    double yOf(Number value) const;

    double m_first = 0;
    double m_length = 1;
    Traces m_traces;
    quint64 m_contents = 0;
    bool m_tracing = false;
};

} // namespace kiln::ui
