#include "ui/exchange/exchange_dialog.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace kiln::ui {

ExchangeDialog::ExchangeDialog(QWidget &parent, const QString &title, const QString &explanation, const QString &verb)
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

QComboBox *ExchangeDialog::addChoice(const QString &label, const QStringList &choices)
{
    auto *box = new QComboBox;
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(choices);
    m_form->addRow(label, box);
    return box;
}

QLineEdit *ExchangeDialog::addPath(const QString &label, const QString &initial, const QString &fileFilter)
{
    auto *field = new QLineEdit(initial);
    field->setAccessibleName(label);
    QHBoxLayout *line = row({field});
    line->setContentsMargins({});
    const auto addButton = [&](const QString &title, std::function<QString()> ask) {
        auto *button = new QPushButton(title);
        button->setAutoDefault(false);
        line->addWidget(button);
        connect(button, &QPushButton::clicked, field, [field, ask = std::move(ask)] {
            if (const QString path = ask(); !path.isEmpty())
                field->setText(path);
        });
    };
    if (!fileFilter.isEmpty()) {
        addButton(Tr::tr("File…"),
                  [=, this] { return QFileDialog::getOpenFileName(this, windowTitle(), field->text(), fileFilter); });
    }
    addButton(Tr::tr("Folder…"),
              [=, this] { return QFileDialog::getExistingDirectory(this, windowTitle(), field->text()); });
    m_form->addRow(label, line);
    connect(field, &QLineEdit::textChanged, this, &ExchangeDialog::updateAcceptButton);
    updateAcceptButton();
    return field;
}

void ExchangeDialog::updateAcceptButton()
{
    m_accept->setEnabled(std::ranges::none_of(findChildren<QLineEdit *>(Qt::FindDirectChildrenOnly), &QString::isEmpty,
                                              &QLineEdit::text));
}

} // namespace kiln::ui
