#include "ui/record/recording_panel.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/record_report.h"
#include "ui/record/application_output.h"
#include "ui/record/kernel_costs_model.h"
#include "ui/record/recording_html.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

#include <QApplication>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTabWidget>
#include <QTextBrowser>

namespace kiln::ui {

RecordingPanel::RecordingPanel(const Shell &shell, Recorder &recorder, const RecordActions &actions)
    : m_shell(shell), m_recorder(recorder), m_model(new KernelCostsModel(this)), m_status(plainLabel()),
      m_stop(actionButton(actions.stop, Qt::ToolButtonTextBesideIcon)),
      m_record(actionButton(actions.record, Qt::ToolButtonTextBesideIcon)),
      m_handBack(actionButton(actions.handBack, Qt::ToolButtonTextBesideIcon)), m_notices(new NoticeBar),
      m_kernels(new ItemView(Tr::tr("The application's kernels"), {})), m_details(new QTabWidget),
      m_output(new ApplicationOutput)
{
    m_kernels->setSortedModel(m_model);
    static_cast<QSortFilterProxyModel *>(m_kernels->model())->setSortRole(KernelCostsModel::sortRole);
    m_kernels->sortByColumn(KernelCostsModel::TimeColumn, Qt::DescendingOrder);
    m_kernels->setRootIsDecorated(false);
    m_details->setDocumentMode(true);
    m_details->addTab(m_output, Tr::tr("Application Output"));
    m_failures = addReport(Tr::tr("Failed Calls"));
    m_failures->setPlaceholderText(Tr::tr("No OpenCL call has failed."));
    m_projects = addReport(Tr::tr("Projects"));

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_kernels);
    splitter->addWidget(m_details);
    splitter->setSizes({1000, 1500});
    splitter->setChildrenCollapsible(false);
    QHBoxLayout *heading = row({m_status, m_stop, m_handBack, m_record});
    heading->setStretch(0, 1);
    m_status->setMinimumWidth(1);
    m_status->setIndent(4);
    QVBoxLayout *layout = column(this);
    layout->addLayout(heading);
    layout->addWidget(m_notices);
    layout->addWidget(splitter, 1);
    setFocusProxy(m_kernels);

    connect(m_kernels, &ItemView::activated, this, &RecordingPanel::openKernelAt);
    connect(m_kernels, &ItemView::clicked, this, [this](const QModelIndex &index) {
        if (QApplication::keyboardModifiers() == Qt::NoModifier) // else it only selects, as for copying
            openKernelAt(index);
    });
    connect(&recorder, &Recorder::printed, m_output, &ApplicationOutput::add);
    connect(&recorder, &Recorder::changed, this, &RecordingPanel::showAll);
    connect(&recorder, &Recorder::started, this, [this] {
        m_model->clear();
        m_output->reset();
        m_details->setCurrentWidget(m_output);
    });
    connect(&shell.workspace, &Workspace::programSwitched, this, &RecordingPanel::showAll);
    showAll();
}

void RecordingPanel::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && layout())
        showAll();
}

QTextBrowser *RecordingPanel::addReport(const QString &name)
{
    auto *report = new QTextBrowser;
    report->setAccessibleName(name);
    report->setOpenLinks(false);
    report->setFrameShape(QFrame::NoFrame);
    connect(report, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { m_recorder.open(link.path(), link.fragment()); });
    m_details->addTab(report, name);
    return report;
}

void RecordingPanel::showAll()
{
    const RecordingResult &result = m_recorder.result();
    const bool isIdle = m_recorder.state() == Recorder::State::Idle;
    m_status->setText(statusText());
    m_stop->setVisible(!isIdle);
    m_record->setVisible(isIdle);
    m_handBack->setVisible(isIdle && checkRecorded(m_shell.program().project()));
    m_projects->setPlaceholderText(m_recorder.isHandBack()
                                       ? Tr::tr("A run with an edit makes no projects.")
                                       : Tr::tr("A recording's projects appear here when the application has ended."));
    showKernels();
    showNotes();
    showReport(m_failures, failedCallsHtml(result), Tr::tr("Failed Calls"), result.failures.size());
    showReport(m_projects, recordedProjectsHtml(result), Tr::tr("Projects"), result.projects.size());

    const bool hasJustEnded = std::exchange(m_shownState, m_recorder.state()) == Recorder::State::Converting && isIdle;
    const auto hasFailed = [](const RecordedProject &project) { return project.failedBuild.has_value(); };
    if (hasJustEnded && std::ranges::any_of(result.projects, hasFailed))
        m_details->setCurrentWidget(m_projects);
}

void RecordingPanel::showKernels()
{
    const QList<RecordedKernel> &kernels = m_recorder.result().kernels;
    m_model->update(kernels);
    // Until the user chooses, Enter opens the kernel at the top.
    if (QItemSelectionModel *selection = m_kernels->selectionModel(); !selection->hasSelection())
        selection->setCurrentIndex(m_kernels->model()->index(0, 0), QItemSelectionModel::NoUpdate);
    const bool isCompared = std::ranges::any_of(kernels, [](const auto &each) { return each.before.has_value(); });
    m_kernels->setColumnHidden(KernelCostsModel::BeforeColumn, !isCompared);
    m_kernels->setColumnHidden(KernelCostsModel::ChangeColumn, !isCompared);
    // They only grow, so that live figures do not shake the table.
    for (int section = 0; section < KernelCostsModel::ProjectColumn; ++section) {
        const int former = m_kernels->columnWidth(section);
        m_kernels->resizeColumnToContents(section);
        if (!kernels.isEmpty())
            m_kernels->setColumnWidth(section,
                                      std::max(former, m_kernels->columnWidth(section) + fontMetrics().height() / 2));
    }
    // After the end, a note or a failed build says why there is none.
    m_kernels->setEmptyText(
        m_recorder.result().end
            ? QString()
            : Tr::tr("The application's kernels appear here, the costliest first. A click opens one."));
}

void RecordingPanel::showNotes()
{
    constexpr qsizetype mostShown = 2; // the list of projects has them all
    const RecordingResult &result = m_recorder.result();
    QStringList notes = result.notes.mid(0, mostShown);
    QList<NoticeChoice> choices;
    if (result.notes.size() > mostShown)
        choices << NoticeChoice{Tr::tr("Show All"), [this] { m_details->setCurrentWidget(m_projects); }};
    if (!result.unfinishedSpool.isEmpty() && m_recorder.state() == Recorder::State::Idle) {
        notes << subst(Tr::tr("%1 holds recorded data that are in no project yet."), result.unfinishedSpool);
        choices << NoticeChoice{Tr::tr("Make Its Projects"), [this] { m_recorder.resume(); }};
    }
    // One that was dismissed stays away.
    if (std::exchange(m_shownNotice, notes.join('\n')) == notes.join('\n'))
        return;
    if (notes.isEmpty())
        m_notices->hide();
    else
        m_notices->post(Severity::Warning, m_shownNotice, choices);
}

void RecordingPanel::showReport(QTextBrowser *report, const QString &html, const QString &title, qsizetype count)
{
    m_details->setTabText(m_details->indexOf(report), count > 0 ? subst("%1 (%2)", title, count) : title);
    if (std::exchange(m_shownHtml[report], html) == html)
        return;
    const int scrolled = report->verticalScrollBar()->value();
    report->setHtml(html);
    report->verticalScrollBar()->setValue(scrolled);
}

QString RecordingPanel::statusText() const
{
    const RecordingResult &result = m_recorder.result();
    const QString application = m_recorder.application();
    switch (m_recorder.state()) {
    case Recorder::State::Preparing:
        return Tr::tr("Building the edit…");
    case Recorder::State::Running:
        if (m_recorder.hasAskedToEnd())
            return subst(Tr::tr("%1 was asked to end. Stop it again to kill it."), application);
        return subst(m_recorder.isHandBack() ? Tr::tr("Running %1 with the edit…") : Tr::tr("Recording %1…"),
                     application);
    case Recorder::State::Converting:
        return Tr::tr("Making projects…");
    default:
        if (!result.end)
            return {};
        return describeEnd(application, *result.end) + ' ' +
               (result.kernels.isEmpty() || m_recorder.isHandBack() ? QString() : Tr::tr("Click a kernel to open it."));
    }
}

void RecordingPanel::openKernelAt(const QModelIndex &index)
{
    const int row = static_cast<QSortFilterProxyModel *>(m_kernels->model())->mapToSource(index).row();
    const RecordedKernel kernel = m_model->kernels().value(row);
    m_recorder.open(kernel.program, kernel.name);
}

} // namespace kiln::ui
