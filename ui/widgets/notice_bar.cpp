#include "ui/widgets/notice_bar.h"

#include "core/base/tr.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QPushButton>

namespace kiln::ui {

NoticeBar::NoticeBar() : m_icon(new QLabel), m_text(plainLabel()), m_choices(row({}))
{
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1);
    QToolButton *dismiss = toolButton("close", Tr::tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_choices);
    layout->addWidget(dismiss);
    hide();
}

void NoticeBar::post(Severity severity, const QString &text, const QList<NoticeChoice> &choices)
{
    m_severity = severity;
    m_icon->setPixmap(iconOf(severity).pixmap(QSize(16, 16), devicePixelRatioF()));
    m_text->setText(text);
    while (const std::unique_ptr<QLayoutItem> old{m_choices->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const NoticeChoice &choice : choices) {
        auto *button = new QPushButton(choice.title);
        connect(button, &QPushButton::clicked, this, [this, act = choice.act] {
            hide();
            act();
        });
        m_choices->addWidget(button);
    }
    show();
    update();
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : m_text->text();
}

void NoticeBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), tinted(colourOf(m_severity)));
}

} // namespace kiln::ui
