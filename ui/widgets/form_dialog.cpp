#include "ui/widgets/form_dialog.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace kiln::ui {

FormDialog::FormDialog(QWidget &parent, const QString &title, const QString &explanation, const QString &verb)
    : QDialog(&parent), m_form(new QFormLayout)
{
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().averageCharWidth() * 90);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_accept = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(explanation));
    layout->addLayout(m_form);
    layout->addStretch();
    layout->addWidget(buttons);
    m_accept->setDefault(true);
}

QComboBox *FormDialog::addChoice(const QString &label, const QStringList &choices)
{
    QComboBox *box = narrowComboBox(label, 0);
    box->addItems(choices);
    m_form->addRow(label, box);
    return box;
}

QLineEdit *FormDialog::addPath(const QString &label, const QString &initial, const QString &fileFilter)
{
    QList<Chooser> choosers;
    if (!fileFilter.isEmpty()) {
        choosers.emplaceBack(Tr::tr("File…"), [this, fileFilter](const QString &text) {
            return QFileDialog::getOpenFileName(this, windowTitle(), text, fileFilter);
        });
    }
    choosers.emplaceBack(Tr::tr("Folder…"), [this](const QString &text) {
        return QFileDialog::getExistingDirectory(this, windowTitle(), text);
    });
    return addLine(label, initial, choosers);
}

QLineEdit *FormDialog::addLine(const QString &label, const QString &initial, const QList<Chooser> &choosers)
{
    auto *field = new QLineEdit(initial);
    field->setAccessibleName(label);
    QHBoxLayout *line = row({field});
    line->setContentsMargins({});
    for (const Chooser &chooser : choosers) {
        auto *button = new QPushButton(chooser.first);
        button->setAutoDefault(false);
        line->addWidget(button);
        connect(button, &QPushButton::clicked, field, [field, choose = chooser.second] {
            if (const QString text = choose(field->text()); !text.isEmpty())
                field->setText(text);
        });
    }
    m_form->addRow(label, line);
    m_required << field;
    connect(field, &QLineEdit::textChanged, this, &FormDialog::updateAcceptButton);
    updateAcceptButton();
    return field;
}

void FormDialog::addRow(const QString &label, std::initializer_list<QWidget *> widgets)
{
    QHBoxLayout *line = row(widgets);
    line->setContentsMargins({});
    m_form->addRow(label, line);
}

void FormDialog::updateAcceptButton()
{
    m_accept->setEnabled(std::ranges::none_of(m_required, &QString::isEmpty, &QLineEdit::text));
}

} // namespace kiln::ui
