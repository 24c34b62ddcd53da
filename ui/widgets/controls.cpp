#include "ui/widgets/controls.h"

#include "ui/look/icons.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QToolTip>

namespace kiln::ui {
namespace {

class NarrowComboBox : public QComboBox {
public:
    NarrowComboBox(const QString &name, int characters)
    {
        setAccessibleName(name);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(characters);
    }

protected:
    void initStyleOption(QStyleOptionComboBox *option) const override
    {
        QComboBox::initStyleOption(option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, option, QStyle::SC_ComboBoxEditField, this);
        const int taken = 2 + (option->currentIcon.isNull() ? 0 : option->iconSize.width() + 4);
        option->currentText = fontMetrics().elidedText(option->currentText, Qt::ElideMiddle, field.width() - taken);
    }

    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::ToolTip || !toolTip().isEmpty())
            return QComboBox::event(event);
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(),
                           plainToolTip((accessibleName() + '\n' + currentText()).trimmed()), this);
        return true;
    }
};

class FormComboBox : public NarrowComboBox {
public:
    using NarrowComboBox::NarrowComboBox;

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

    void keyPressEvent(QKeyEvent *event) override
    {
        const bool moves = event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown;
        if (moves || (!event->text().isEmpty() && event->text().front().isPrint()))
            showPopup();
        else
            QComboBox::keyPressEvent(event);
    }
};

} // namespace

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

QToolButton *toolButton(const QString &iconName, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    return button;
}

QToolButton *actionButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    return button;
}

QComboBox *narrowComboBox(const QString &name, int characters)
{
    return new NarrowComboBox(name, characters);
}

QComboBox *formComboBox(const QString &name)
{
    auto *box = new FormComboBox(name, 4);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

QHBoxLayout *row(std::initializer_list<QWidget *> widgets)
{
    auto *layout = new QHBoxLayout;
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(4);
    for (QWidget *widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return layout;
}

QVBoxLayout *column(QWidget *panel)
{
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace kiln::ui
