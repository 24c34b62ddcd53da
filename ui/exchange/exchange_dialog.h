#pragma once

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace kiln::ui {

/// The form of an import or an export. It can be accepted once every path is filled in.
class ExchangeDialog : public QDialog {
    Q_OBJECT
public:
    ExchangeDialog(QWidget &parent, const QString &title, const QString &explanation, const QString &verb);

    QComboBox *addChoice(const QString &label, const QStringList &choices);
    /// A folder, or with a `fileFilter` also a file.
    QLineEdit *addPath(const QString &label, const QString &initial, const QString &fileFilter = {});

private:
    void updateAcceptButton();

    QFormLayout *m_form;
    QPushButton *m_accept;
};

} // namespace kiln::ui
