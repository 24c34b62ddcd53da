#pragma once

#include "ui/debug/remark_label.h"
#include "ui/debug/values_view.h"

#include <QStandardItemModel>

class QLineEdit;

namespace kiln::ui {

class MomentBar;

/// The debugger's panel: the steps, the work-item, what its line does, its variables and watches, and its call stack.
class VariablesPanel : public QWidget {
    Q_OBJECT
public:
    explicit VariablesPanel(DebugFront &front);

    void beginWatch(const QString &text = {});
    void beginChoosingItem();

signals:
    /// With no expression, for whatever tells most about the line.
    void acrossGroupRequested(const QString &expression);

private:
    void layOut();
    void showAll();
    void showStack();
    void showRemarks();
    QFuture<void> findBranching();
    void addTypedWatch();

    DebugFront &m_front;
    QString m_branching;
    Latest m_branchings;
    MomentBar *m_moment;
    RemarkLabel *m_remarks;
    ValuesView *m_line;
    ValuesView *m_variables;
    QLineEdit *m_watch;
    QStandardItemModel m_frames;
    ItemView *m_stack;
    RemarkLabel *m_about;
};

} // namespace kiln::ui
