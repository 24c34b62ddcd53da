#pragma once

#include "ui/buffers/canvas.h"

namespace kiln::ui {

/// Two-dimensional data in their colours or, for one lane, as a heat map. A volume's slices lie below each other.
/// It reads only the elements that fall on a pixel of the screen, so a large buffer costs no more than a small one.
class PictureView : public Canvas {
    Q_OBJECT
public:
    PictureView();

    /// For data of one dimension, or to see others at another width.
    void setRowLength(qint64 length);
    void setHeatMap(bool heatMap) { m_heatMap = heatMap; }

private:
    void fit() override;
    void zoom(double factor, QPointF around) override;
    void pan(QPointF by) override;
    void reveal(qint64 element) override;
    qint64 elementAt(QPointF position) const override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    QSizeF extent() const;
    double fittingScale() const;
    QImage visiblePixels() const;
    void drawScale(QPainter &painter) const;

    qint64 m_rowLength = 1;
    bool m_heatMap = false;
    bool m_fitted = true;
    double m_scale = 1; ///< Pixels of the screen for an element.
    QPointF m_origin;   ///< Of the first element, on the screen.
};

} // namespace kiln::ui
