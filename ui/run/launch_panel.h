#pragma once

#include "ui/shell/shell.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QMenu;
class QScrollArea;
class QToolButton;

namespace kiln::ui {

class LaunchForm;
class NoticeBar;

/// The choice of a launch, its form, and what is wrong with it.
class LaunchPanel : public QWidget {
    Q_OBJECT
public:
    explicit LaunchPanel(const Shell &shell);

    /// The first run shows where its launch is. After that the user may prefer the options, to run with others.
    void presentAfterRun(bool isWrong);

private:
    void showEvent(QShowEvent *event) override;
    Launches &launches() const { return m_workspace.program().launches(); }
    void showLaunch();
    void makeForm();
    void listAdditions();
    void rename();
    QStringList earlierBuffers() const;
    QFuture<void> validate();

    Workspace &m_workspace;
    Panels &m_panels;
    Runner m_runner{m_workspace.builder()};
    bool m_wasPresented = false;
    QComboBox *m_choice;
    QToolButton *m_add;
    QMenu *m_additions;
    QList<QAction *> m_forChosen;
    NoticeBar *m_objection;
    QScrollArea *m_scroll;
    LaunchForm *m_form = nullptr;
    QByteArray m_signature; ///< What the form was made for.
    QTimer m_pause;
    Latest m_latest;
    bool m_validating = false;
};

} // namespace kiln::ui
