#include "ui/widgets/name_prompt.h"

#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace kiln::ui {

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

} // namespace kiln::ui
