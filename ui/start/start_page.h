#pragma once

#include "ui/shell/shell.h"

#include <QScrollArea>

class QGridLayout;

namespace kiln::ui {

/// What the window shows while no file is open: ways to begin, and the examples.
class StartPage : public QScrollArea {
    Q_OBJECT
public:
    explicit StartPage(const Shell &shell);

protected:
    void showEvent(QShowEvent *event) override;

private:
    const Shell &m_shell;
    QGridLayout *m_recent;
};

} // namespace kiln::ui
