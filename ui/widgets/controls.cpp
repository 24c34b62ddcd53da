#include "ui/widgets/controls.h"

#include "ui/look/icons.h"
#include "ui/look/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QSortFilterProxyModel>

namespace kiln::ui {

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

std::optional<QString> askForName(QWidget *parent, const QString &title, const QString &label, const QString &initial,
                                  const std::function<QString(const QString &)> &refusal)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(420);
    auto *edit = new QLineEdit(initial);
    edit->setAccessibleName(label);
    edit->selectAll();
    QLabel *reason = plainLabel();
    reason->setStyleSheet("color:" + colourOf(Severity::Error).name());
    reason->setMinimumHeight(2 * reason->fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *layout = new QVBoxLayout(&dialog);
    for (QWidget *widget : std::initializer_list<QWidget *>{plainLabel(label), edit, reason, buttons})
        layout->addWidget(widget);

    buttons->button(QDialogButtonBox::Ok)->setDefault(true);

    const auto validate = [&] {
        reason->setText(refusal(edit->text().trimmed()));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(reason->text().isEmpty());
    };
    validate();
    QObject::connect(edit, &QLineEdit::textChanged, &dialog, validate);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(edit->text().trimmed()) : std::nullopt;
}

ItemView::ItemView(const QString &accessibleName, QString emptyText) : m_emptyText(std::move(emptyText))
{
    setAccessibleName(accessibleName);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setFrameShape(NoFrame);
}

void ItemView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void ItemView::setSortedModel(QAbstractItemModel *model)
{
    auto *sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model);
    setModel(sorted);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void ItemView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(dimTextColour());
    painter.setFont(QApplication::font());
    painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void ItemView::keyPressEvent(QKeyEvent *event)
{
    if (event != QKeySequence::Copy) {
        QTreeView::keyPressEvent(event);
        return;
    }
    QString text;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int line = range.top(); line <= range.bottom(); ++line) {
            QStringList cells;
            for (int cell = range.left(); cell <= range.right(); ++cell)
                cells << model()->index(line, cell, range.parent()).data().toString();
            text += cells.join('\t') + '\n';
        }
    }
    QApplication::clipboard()->setText(text);
}

} // namespace kiln::ui
