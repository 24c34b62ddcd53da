#include "ui/remotes/remote_form.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace kiln::ui {

std::optional<Remote> askForRemote(QWidget *parent, const Remote &initial, const QList<Remote> &others)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(initial.name.isEmpty() ? Tr::tr("Add Remote") : Tr::tr("Edit Remote"));
    dialog.setMinimumWidth(560);
    auto *command = new QLineEdit(initial.command);
    command->setAccessibleName(Tr::tr("Command"));
    command->setPlaceholderText("ssh gpu-box kiln-worker");
    auto *name = new QLineEdit(initial.name);
    name->setAccessibleName(Tr::tr("Name"));
    QLabel *reason = plainLabel();
    reason->setStyleSheet("color:" + colourOf(Severity::Error).name());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Connect"));

    auto *layout = new QFormLayout(&dialog);
    layout->addRow(plainLabel(Tr::tr("The command must start kiln-worker on the other machine without asking for a "
                                     "password. It needs the same version of Kiln there.")));
    layout->addRow(Tr::tr("&Command:"), command);
    layout->addRow(Tr::tr("&Name:"), name);
    layout->addRow(reason);
    layout->addRow(buttons);

    const auto typed = [&] {
        const QString chosen = name->text().trimmed();
        return Remote{chosen.isEmpty() ? name->placeholderText() : chosen, command->text().trimmed()};
    };
    const auto validate = [&] {
        const bool isBlank = command->text().trimmed().isEmpty();
        name->setPlaceholderText(nameForRemote(isBlank ? command->placeholderText() : command->text(), others));
        const Expected<> checked = checkRemote(typed(), others);
        reason->setText(checked || isBlank ? QString() : checked.error());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(checked.has_value());
    };
    validate();
    dialog.resize(dialog.minimumWidth(), layout->totalHeightForWidth(dialog.minimumWidth()));
    QObject::connect(command, &QLineEdit::textChanged, &dialog, validate);
    QObject::connect(name, &QLineEdit::textChanged, &dialog, validate);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(typed()) : std::nullopt;
}

} // namespace kiln::ui
