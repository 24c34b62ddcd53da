#include "ui/problems/problems_panel.h"

#include "core/base/tr.h"
#include "ui/project/header_commands.h"
#include "ui/widgets/wrapping_delegate.h"

#include <QAbstractProxyModel>
#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace kiln::ui {
namespace {

/// Cut in the middle, a list of devices would read as one that does not exist.
class CutAtTheEnd : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideRight;
    }
};

} // namespace

ProblemsPanel::ProblemsPanel(const Shell &shell)
    : m_shell(shell), m_model(new ProblemsModel(this)), m_view(new ItemView(Tr::tr("Problems"), {})),
      m_filters(new ProblemFilterBar), m_embed(new QPushButton)
{
    m_view->setSortedModel(m_model);
    m_view->setExpandsOnDoubleClick(false);
    m_view->setTextElideMode(Qt::ElideMiddle); // a place ends in its line
    m_view->setItemDelegateForColumn(ProblemsModel::ReportersColumn, new CutAtTheEnd(this));
    m_view->header()->setDefaultSectionSize(130);
    m_view->setMainColumn(ProblemsModel::MessageColumn);
    m_view->setColumnWidth(ProblemsModel::PlaceColumn, 150);
    m_view->setColumnWidth(ProblemsModel::ReportersColumn, 150);
    new WrappingDelegate(*m_view);
    QVBoxLayout *layout = column(this);
    layout->addWidget(m_filters);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_embed, 0, Qt::AlignRight);
    setFocusProxy(m_view);

    connect(m_view, &QTreeView::clicked, this, &ProblemsPanel::visit);
    connect(m_view, &QTreeView::activated, this, &ProblemsPanel::visit);
    const auto noteExpansion = [this](const QModelIndex &shown) {
        if (!m_isRestoring && !diagnosticOf(shown))
            m_isExpanded[m_model->groupAt(sorted().mapToSource(shown))] = m_view->isExpanded(shown);
    };
    connect(m_view, &QTreeView::expanded, this, noteExpansion);
    connect(m_view, &QTreeView::collapsed, this, noteExpansion);
    connect(m_view, &QTreeView::expanded, this, [this](const QModelIndex &shown) {
        // A hint has nothing in the other columns.
        const QModelIndex first = m_model->index(0, 0, sorted().mapToSource(shown));
        if (m_model->isHint(first))
            m_view->setFirstColumnSpanned(sorted().mapFromSource(first).row(), shown, true);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsPanel::offerActions);
    connect(m_embed, &QPushButton::clicked, this, &ProblemsPanel::embedMissingHeader);
    connect(&shell.workspace, &Workspace::runsChanged, this, &ProblemsPanel::offerActions);
    connect(m_filters, &ProblemFilterBar::changed, this, &ProblemsPanel::showProblems);
    connect(&shell.workspace, &Workspace::problemsChanged, this, [this] {
        if (!hasFrontFromFolder())
            showProblems();
    });
    connect(&shell.workspace.folder().builds(), &FolderBuilds::changed, this, [this] {
        if (m_filters->showsFolder())
            showProblems();
    });
    connect(&shell.workspace.folder(), &OpenFolder::changed, this, &ProblemsPanel::showProblems);
    connect(&shell.workspace, &Workspace::inputsChanged, this, [this] {
        if (!m_filters->showsFolder())
            showVerdict();
    });
    shell.panels.add("problems", Tr::tr("Problems"), this, PanelArea::Bottom, {"Alt+5"});
    showProblems();
}

void ProblemsPanel::showFolder()
{
    m_filters->setShowsFolder(true);
    m_shell.panels.show(this);
}

/// Whether the program in front is listed as one of the folder's. Then the list need not move when another comes there.
bool ProblemsPanel::hasFrontFromFolder() const
{
    return m_filters->showsFolder() &&
           m_shell.workspace.folder().contents().program(keyOf(m_shell.program().project()));
}

/// Those of the program in front are always among them, also if it is not the folder's.
QList<ProgramProblems> ProblemsPanel::problemsInScope(QStringList &reporters) const
{
    OpenFolder &folder = m_shell.workspace.folder();
    const QString front = keyOf(m_shell.program().project());
    QList<ProgramProblems> programs;
    reporters = m_shell.program().problems().reporters();
    if (!hasFrontFromFolder())
        programs << ProgramProblems{front, m_shell.program().problems().problems()};
    for (const FolderProgram &program :
         m_filters->showsFolder() ? folder.contents().programs : QList<FolderProgram>()) {
        const FolderBuilds::Verdict *verdict = folder.builds().verdictOf(program.key());
        if (!verdict)
            continue;
        programs << ProgramProblems{program.key(), verdict->problems, folder.builds().isOutdated(program)};
        for (const DiagnosticReport &report : verdict->reports)
            reporters << report.reporter;
    }
    reporters.removeDuplicates();
    return programs;
}

void ProblemsPanel::showProblems()
{
    constexpr qsizetype fewestToFilter = 5;
    const OpenFolder &folder = m_shell.workspace.folder();
    m_filters->offerFolder(folder.isOpen());
    QStringList reporters;
    const QList<ProgramProblems> programs = problemsInScope(reporters);
    m_filters->offerReporters(reporters);
    ProblemFilter filter = m_filters->filter();
    filter.folder = m_filters->showsFolder() ? folder.contents().path : m_shell.program().project().folder;
    const Grouping grouping = m_filters->grouping();

    // Each live check reports anew, and Next Problem must go on from where it was.
    const QModelIndex current = sorted().mapToSource(m_view->currentIndex());
    const QString group = m_model->groupAt(current);
    const Diagnostic former =
        m_model->problemAt(current) ? m_model->problemAt(current)->problem.diagnostic : Diagnostic();
    const int scrolled = m_view->verticalScrollBar()->value();
    m_model->setContents({groupProblems(programs, filter, grouping), grouping, filter.folder,
                          m_filters->showsFolder() && grouping != Grouping::Program});
    restoreExpansion();
    m_view->setCurrentIndex(sorted().mapFromSource(m_model->indexOf(group, former)));
    m_view->verticalScrollBar()->setValue(scrolled);

    const qsizetype count = m_model->problemCount();
    m_filters->setVisible(folder.isOpen() || m_filters->isFiltering() || grouping != Grouping::None ||
                          count >= fewestToFilter);
    m_shell.panels.setTitle(this, count == 0 ? Tr::tr("Problems") : subst(Tr::tr("Problems (%1)"), count));
    showVerdict();
    offerActions();
}

void ProblemsPanel::restoreExpansion()
{
    constexpr qsizetype mostExpanded = 200;
    constexpr int mostOpenGroups = 3;
    const QScopedValueRollback restoring(m_isRestoring, true);
    if (m_model->problemCount() <= mostExpanded)
        m_view->expandAll();
    const int groups = m_filters->grouping() == Grouping::None ? 0 : m_model->rowCount();
    for (int row = 0; row < groups; ++row) {
        const QModelIndex group = m_model->index(row, 0);
        m_view->setExpanded(sorted().mapFromSource(group),
                            m_isExpanded.value(m_model->groupAt(group), groups <= mostOpenGroups));
    }
}

QString ProblemsPanel::verdictOnFolder() const
{
    OpenFolder &folder = m_shell.workspace.folder();
    const QList<FolderProgram> &programs = folder.contents().programs;
    const qsizetype known = std::ranges::count_if(programs, [&](const FolderProgram &program) {
        return folder.builds().stateOf(program) == FolderBuilds::State::Sound;
    });
    if (programs.isEmpty())
        return folder.isMapped() ? whyNoProgramsIn(folder.contents()) : Tr::tr("Reading the folder…");
    if (known == programs.size())
        return Tr::tr("No problems in any of the folder's programs.");
    return subst(Tr::tr("No problems so far. %1 of %2 programs have not been built as they are now."),
                 programs.size() - known, programs.size());
}

void ProblemsPanel::showVerdict()
{
    const ProblemList &list = m_shell.program().problems();
    if (m_filters->isFiltering())
        m_view->setEmptyText(Tr::tr("No problem passes the filter."));
    else if (m_filters->showsFolder())
        m_view->setEmptyText(verdictOnFolder());
    else if (list.reporters().isEmpty())
        m_view->setEmptyText(Tr::tr("Errors and warnings appear here when you build (Ctrl+B)."));
    else
        m_view->setEmptyText(subst(list.isOutdated() ? Tr::tr("No problems from %1 before the last change.")
                                                     : Tr::tr("No problems from %1."),
                                   list.reporters().join(", ")));
}

const Diagnostic *ProblemsPanel::diagnosticOf(const QModelIndex &shown) const
{
    return m_model->diagnosticAt(sorted().mapToSource(shown));
}

const QAbstractProxyModel &ProblemsPanel::sorted() const
{
    return *static_cast<QAbstractProxyModel *>(m_view->model());
}

QModelIndex ProblemsPanel::currentOrFirst() const
{
    const QModelIndex current = m_view->currentIndex();
    return sorted().mapToSource(current.isValid() ? current : sorted().index(0, 0));
}

std::optional<Diagnostic> ProblemsPanel::currentFinding() const
{
    const ListedProblem *listed = m_model->problemAt(currentOrFirst());
    if (!listed || !listed->programs.contains(keyOf(m_shell.program().project())))
        return std::nullopt;
    const Diagnostic &diagnostic = *m_model->diagnosticAt(currentOrFirst());
    return m_isFinding && m_isFinding(diagnostic) ? std::optional(diagnostic) : std::nullopt;
}

void ProblemsPanel::setFindingAction(QAction *action, std::function<bool(const Diagnostic &)> isFinding)
{
    m_findingAction = action;
    m_isFinding = std::move(isFinding);
    QToolButton *button = actionButton(action, Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(false);
    static_cast<QBoxLayout *>(layout())->addWidget(button, 0, Qt::AlignRight);
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    offerActions();
}

void ProblemsPanel::offerActions()
{
    if (m_findingAction)
        m_findingAction->setEnabled(currentFinding().has_value());
    const ListedProblem *listed = m_model->problemAt(currentOrFirst());
    const bool isInFront = listed && listed->programs.contains(keyOf(m_shell.program().project()));
    m_missingHeader = isInFront ? listed->problem.diagnostic.missingHeader : QString();
    m_embed->setText(withoutMnemonic(subst(Tr::tr("Embed %1…"), m_missingHeader)));
    m_embed->setVisible(!m_missingHeader.isEmpty());
}

void ProblemsPanel::visit(const QModelIndex &shown)
{
    const QModelIndex index = sorted().mapToSource(shown);
    if (!m_model->problemAt(index)) {
        m_view->setExpanded(shown.siblingAtColumn(0), !m_view->isExpanded(shown.siblingAtColumn(0)));
        return;
    }
    const QStringList programs = m_model->problemAt(index)->programs;
    const Place place = m_model->diagnosticAt(index)->place;
    // A header is then read as the program that has the problem reads it.
    const FolderProgram *owner = m_shell.workspace.folder().contents().program(programs.first());
    if (owner && owner->trouble.isEmpty() && !programs.contains(keyOf(m_shell.program().project())))
        m_shell.workspace.open(*owner);
    if (place.file.startsWith('/'))
        m_shell.editors.goTo(place);
    offerActions();
}

/// Round the end.
QModelIndex ProblemsPanel::problemBeside(const QModelIndex &shown, int direction) const
{
    const bool isGrouped = m_filters->grouping() != Grouping::None;
    QModelIndex top = shown;
    QModelIndex below;
    while (top.parent().isValid())
        below = std::exchange(top, top.parent());
    if (const int row = below.row() + direction;
        isGrouped && top.isValid() && sorted().hasIndex(row, 0, top.siblingAtColumn(0)))
        return sorted().index(row, 0, top.siblingAtColumn(0));

    const int count = sorted().rowCount();
    const int from = top.isValid() ? top.row() : qMin(0, -direction);
    const QModelIndex next = sorted().index((from + direction + count) % count, 0);
    return isGrouped ? sorted().index(direction > 0 ? 0 : sorted().rowCount(next) - 1, 0, next) : next;
}

void ProblemsPanel::step(int direction)
{
    if (sorted().rowCount() == 0)
        return;
    m_view->setCurrentIndex(problemBeside(m_view->currentIndex(), direction));
    m_shell.panels.show(this);
    visit(m_view->currentIndex());
}

void ProblemsPanel::embedMissingHeader()
{
    const QString name = m_missingHeader; // a check may change that while the dialog is open
    if (embedFileAs(m_shell, name))
        m_shell.program().builds().build();
}

} // namespace kiln::ui
