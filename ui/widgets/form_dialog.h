#pragma once

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace kiln::ui {

/// Asks for what a command needs. It can be accepted once every path is filled in.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    using Chooser = std::pair<QString, std::function<QString(const QString &)>>;

    FormDialog(QWidget &parent, const QString &title, const QString &explanation, const QString &verb);

    QComboBox *addChoice(const QString &label, const QStringList &choices);
    /// A folder, or with a `fileFilter` also a file.
    QLineEdit *addPath(const QString &label, const QString &initial, const QString &fileFilter = {});
    /// A line that must be filled in, and buttons that do so: each gets its text, and gives the new one or nothing.
    QLineEdit *addLine(const QString &label, const QString &initial, const QList<Chooser> &choosers);
    /// For what may stay empty.
    void addRow(const QString &label, std::initializer_list<QWidget *> widgets);

private:
    void updateAcceptButton();

    QFormLayout *m_form;
    QPushButton *m_accept;
    QList<QLineEdit *> m_required;
};

} // namespace kiln::ui
