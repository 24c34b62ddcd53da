#pragma once

#include "ui/shell/actions.h"

class QKeySequenceEdit;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace kiln::ui {

/// Lists every command, and changes its shortcut.
class ShortcutsPage : public QWidget {
    Q_OBJECT
public:
    explicit ShortcutsPage(Actions &actions);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void filter(const QString &text);
    QAction *currentAction() const;
    void assign(const QKeySequence &shortcut);

    Actions &m_actions;
    QLineEdit *m_filter;
    QTreeWidget *m_list;
    QWidget *m_editing;
    QKeySequenceEdit *m_keys;
    QLabel *m_clash;
};

} // namespace kiln::ui
