#include "ui/debug/moment_bar.h"

#include "core/base/tr.h"
#include "ui/debug/shown_value.h"
#include "ui/widgets/controls.h"

#include <QSlider>
#include <QSpinBox>

namespace kiln::ui {

MomentBar::MomentBar(DebugFront &front)
    : m_front(front), m_group(new QLabel), m_step(new QSlider(Qt::Horizontal)), m_stepText(new QLabel)
{
    for (size_t axis = 0; axis < m_axes.size(); ++axis) {
        QSpinBox *box = m_axes[axis] = new QSpinBox;
        box->setAccessibleName(subst(Tr::tr("Global id of the work-item, dimension %1"), axis));
        box->setToolTip(box->accessibleName());
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &MomentBar::switchItem);
    }
    m_group->setForegroundRole(QPalette::PlaceholderText);
    m_group->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_step->setAccessibleName(Tr::tr("Step of the work-item"));
    m_stepText->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setFocusProxy(m_axes[0]);

    QHBoxLayout *itemRow = row({new QLabel(Tr::tr("Work-item")), m_axes[0], m_axes[1], m_axes[2]});
    itemRow->addWidget(m_group, 1);
    QVBoxLayout *layout = column(this);
    layout->setContentsMargins(2, 0, 2, 0);
    layout->addLayout(itemRow);
    layout->addLayout(row({m_step, m_stepText}));

    connect(m_step, &QSlider::valueChanged, this, [this](int step) { m_front.debugging().goToStep(step); });
    connect(&front, &DebugFront::changed, this, &MomentBar::showMoment);
    showMoment();
}

void MomentBar::showMoment()
{
    const Debugging &debugging = m_front.debugging();
    if (!debugging.isActive())
        return;
    const debug::Record &record = debugging.record();
    const auto [item, step] = debugging.moment();
    for (size_t axis = 0; axis < m_axes.size(); ++axis) {
        const qint64 size = record.localSize()[axis];
        const qint64 first = record.globalId(0)[axis] - record.group()[axis] * size;
        const qint64 count = record.groupCount()[axis] * size;
        const auto bounded = [](qint64 id) { return int(std::min<qint64>(id, INT_MAX)); };
        const QSignalBlocker blocker(m_axes[axis]);
        m_axes[axis]->setRange(bounded(first), bounded(first + count - 1));
        if (!debugging.isRecording()) // else it has the work-item that is to come
            m_axes[axis]->setValue(bounded(record.globalId(item)[axis]));
        m_axes[axis]->setVisible(axis == 0 || count > 1);
    }
    m_group->setText(' ' + subst(Tr::tr("local %1 of group %2"), shortIdText(record, record.localId(item)),
                                 shortIdText(record, record.group())));
    m_group->setToolTip(m_group->text());

    const int steps = record.stepCount(item);
    const QSignalBlocker blocker(m_step);
    m_step->setRange(0, steps - 1);
    m_step->setPageStep(std::max(1, steps / 20));
    m_step->setValue(step);
    const QString pattern = Tr::tr("step %1 of %2");
    m_stepText->setText(subst(pattern, step + 1, steps));
    // The slider must not change its length under the pointer.
    m_stepText->setMinimumWidth(fontMetrics().horizontalAdvance(subst(pattern, steps, steps)) + 4);
}

void MomentBar::switchItem()
{
    m_front.debugging().switchItem({m_axes[0]->value(), m_axes[1]->value(), m_axes[2]->value()});
}

} // namespace kiln::ui
