#pragma once

#include "ui/debug/debug_front.h"

class QLabel;
class QSlider;
class QSpinBox;

namespace kiln::ui {

/// Says and chooses the work-item, by its global id, and its step.
class MomentBar : public QWidget {
    Q_OBJECT
public:
    explicit MomentBar(DebugFront &front);

private:
    void showMoment();
    void switchItem();

    DebugFront &m_front;
    std::array<QSpinBox *, 3> m_axes{};
    QLabel *m_group;
    QSlider *m_step;
    QLabel *m_stepText;
};

} // namespace kiln::ui
