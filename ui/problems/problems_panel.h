#pragma once

#include "ui/problems/filter_bar.h"
#include "ui/problems/problems_model.h"
#include "ui/shell/shell.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

class QAbstractProxyModel;
class QPushButton;

namespace kiln::ui {

/// The Problems list. A click lands on the line.
class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(const Shell &shell);

    /// To the next or previous problem, round the end.
    void step(int direction);
    /// Comes to the front with the problems of all programs.
    void showFolder();

    /// The current row or, with none, the first, if that tells what a work-item of the program in front did.
    std::optional<Diagnostic> currentFinding() const;
    /// It is enabled, and has a button, while there is such a finding.
    void setFindingAction(QAction *action, std::function<bool(const Diagnostic &)> isFinding);

private:
    void showProblems();
    /// What an empty list says.
    void showVerdict();
    void offerActions();
    QModelIndex currentOrFirst() const;
    QList<ProgramProblems> problemsInScope(QStringList &reporters) const;
    bool hasFrontFromFolder() const;
    QString verdictOnFolder() const;
    void restoreExpansion();
    QModelIndex problemBeside(const QModelIndex &shown, int direction) const;
    void visit(const QModelIndex &shown);
    void embedMissingHeader();
    const Diagnostic *diagnosticOf(const QModelIndex &shown) const;
    const QAbstractProxyModel &sorted() const;

    const Shell &m_shell;
    ProblemsModel *m_model;
    ItemView *m_view;
    ProblemFilterBar *m_filters;
    QPushButton *m_embed;
    QAction *m_findingAction = nullptr;
    std::function<bool(const Diagnostic &)> m_isFinding;
    QString m_missingHeader;
    QHash<QString, bool> m_isExpanded; ///< The groups that the user has opened or closed.
    bool m_isRestoring = false;
};

} // namespace kiln::ui
