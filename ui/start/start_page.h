#pragma once

#include "ui/shell/shell.h"

#include <QScrollArea>

class QButtonGroup;
class QGridLayout;
class QPushButton;
class QShortcut;

namespace kiln::ui {

/// What the window shows while no file is open: ways to begin, and the examples.
class StartPage : public QScrollArea {
    Q_OBJECT
public:
    explicit StartPage(const Shell &shell);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addToKeyboard(QPushButton *button);
    void listRecent();

    const Shell &m_shell;
    QGridLayout *m_recent;
    QButtonGroup *m_buttons;
    QWidget *m_beforeRecent = nullptr; ///< In the order of Tab.
    QShortcut *m_comeBack;
};

} // namespace kiln::ui
