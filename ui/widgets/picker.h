#pragma once

#include <QDialog>
#include <QIcon>

class QLineEdit;
class QTreeWidget;

namespace kiln::ui {

/// A line to type into, and a list of what matches, at the top of the window. It deletes itself when closed.
class Picker : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString detail;
        std::function<void()> act; ///< Runs once the picker has closed.
        QIcon icon;
    };

    /// `name` is for screen readers.
    Picker(QWidget *window, const QString &name, const QString &placeholder);

    /// Shows it, and emits typed() for the empty text.
    void start();
    QString text() const;
    /// `emptyText` stands in their place if there are none.
    void setEntries(const QList<Entry> &entries, const QString &emptyText);

signals:
    /// Answer with setEntries(), now or later.
    void typed(const QString &text);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void takeCurrent();

    QList<Entry> m_entries;
    QLineEdit *m_filter;
    QTreeWidget *m_list;
};

} // namespace kiln::ui
