#pragma once

#include "ui/compare/matrix_model.h"

#include <QWidget>

namespace kiln::ui {

/// A bar for each timed cell, with its spread. Each device has a scale of its own, since a GPU's bars would vanish
/// beside a CPU's.
class TimeChart : public QWidget {
    Q_OBJECT
public:
    explicit TimeChart(const MatrixModel &model);

    void setCurrent(qsizetype cell);

signals:
    void cellClicked(qsizetype cell);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void takeCells();
    int lineHeight() const { return fontMetrics().height() + 4; }

    const MatrixModel &m_model;
    QList<qsizetype> m_cells; ///< The timed ones.
    qsizetype m_current = -1;
};

} // namespace kiln::ui
