#pragma once

#include "ui/debug/remark_label.h"
#include "ui/debug/values_view.h"

#include <QStandardItemModel>

class QLineEdit;

namespace kiln::ui {

class MomentBar;

/// The debugger's panel: the steps, the work-item, what its line does, its variables and watches, and its call stack.
/// It has a tab while the program in front is being debugged.
class VariablesPanel : public QWidget {
    Q_OBJECT
public:
    /// A null button is a gap.
    VariablesPanel(DebugFront &front, const QList<QAction *> &buttons);

    void beginWatch(const QString &text = {});
    void beginChoosingItem();
    /// Null if neither has it.
    ValuesView *viewWithFocus() const;

signals:
    /// With no expression, for the ways that the work-items take.
    void acrossGroupRequested(const QString &expression);

private:
    void layOut(const QList<QAction *> &buttons);
    void showAll();
    void showStack();
    void showRemarks();
    QFuture<void> findBranching();
    void addTypedWatch();

    DebugFront &m_front;
    bool m_wasActive = false;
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
