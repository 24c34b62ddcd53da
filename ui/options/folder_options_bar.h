#pragma once

#include "ui/shell/shell.h"

class QLabel;

namespace kiln::ui {

/// For a lone source in the open folder: says whose options these are, and moves them between the two.
class FolderOptionsBar : public QWidget {
    Q_OBJECT

public:
    explicit FolderOptionsBar(const Shell &shell);

private:
    void refresh();
    QFuture<void> saveForFolder();

    const Shell &m_shell;
    QLabel *m_text;
    QWidget *m_buttons;
    QAction *m_save;
    QAction *m_discard;
};

} // namespace kiln::ui
