#pragma once

#include "core/run/runner.h"
#include "ui/kernels/kernels_model.h"
#include "ui/kernels/layout_view.h"
#include "ui/shell/shell.h"
#include "ui/widgets/item_view.h"
#include "ui/widgets/resources_label.h"

#include <QComboBox>
#include <QLineEdit>

namespace kiln::ui {

/// The inspector: what the host must pass to each kernel of a device's last successful build.
class KernelsPanel : public QWidget {
    Q_OBJECT
public:
    explicit KernelsPanel(const Shell &shell);

private:
    QLayout *makeButtons();
    void takeResults();
    void showBuild();
    void listKernels(const BuildResult &built);
    void showDetails();
    QFuture<void> visit(QModelIndex index);
    QFuture<void> verify();
    void copyHostCode();
    void tell(const QString &text, const QColor &colour);

    const Shell &m_shell;
    Runner m_runner;
    KernelsModel m_model;
    QString m_chosenDevice; ///< By the user. Until then the first is shown, whichever answers first.
    QComboBox *m_devices;
    QLineEdit *m_filter;
    QLabel *m_outdated;
    ItemView *m_view;
    QLabel *m_details;
    ResourcesLabel *m_resources = new ResourcesLabel;
    LayoutView *m_layout;
    QLabel *m_outcome;
    QAction *m_verify = nullptr;
    QAction *m_copy = nullptr;
};

} // namespace kiln::ui
