#pragma once

#include "ui/shell/shell.h"

class QLabel;
class QHBoxLayout;

namespace kiln::ui {

class ItemView;
class ProfileModel;
class Profiling;

/// The lines of a profile, under what it is of and what one must know to read it.
class ProfilePanel : public QWidget {
    Q_OBJECT
public:
    explicit ProfilePanel(const Shell &shell);

    void addButton(QAction *action);
    /// Shows the profile of the program in front, as it is now.
    void refresh();

signals:
    void findingChosen(const kiln::Diagnostic &finding);

protected:
    void changeEvent(QEvent *event) override;

private:
    Profiling &profiling() const;
    QString summary() const;
    void followLink(const QString &link);
    void visit(const QModelIndex &index);

    const Shell &m_shell;
    QLabel *m_summary;
    QHBoxLayout *m_top;
    ItemView *m_view;
    ProfileModel *m_model;
    bool m_showsNotes = false;
};

} // namespace kiln::ui
