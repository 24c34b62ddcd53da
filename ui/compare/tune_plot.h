#pragma once

#include "ui/compare/trials_model.h"

#include <QWidget>

namespace kiln::ui {

/// Each trial's time in the order of trying, on a logarithmic scale, and a line for the best so far.
class TunePlot : public QWidget {
    Q_OBJECT
public:
    explicit TunePlot(const TrialsModel &model);

    void setCurrent(qsizetype trial);

signals:
    void trialClicked(int trial);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRectF plotArea() const;

    const TrialsModel &m_model;
    qsizetype m_current = -1;
};

} // namespace kiln::ui
