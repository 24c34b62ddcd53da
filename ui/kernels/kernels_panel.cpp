#include "ui/kernels/kernels_panel.h"

#include "core/base/tr.h"
#include "core/codebase/search.h"
#include "core/inspect/host_code.h"
#include "core/protocol/build_job.h"
#include "core/report/kernel_report.h"
#include "core/run/layout_check.h"
#include "ui/look/theme.h"

#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace kiln::ui {
namespace {

QString detailsOfArgument(const Argument &argument, int index)
{
    if (argument.resolvedType.isEmpty())
        return subst(Tr::tr("Argument %1. Kiln cannot tell its type; the notes in the build log say why."), index);
    return subst(argument.origin == Origin::Driver ? Tr::tr("Argument %1 is %2, as the driver reports it.")
                                                   : Tr::tr("Argument %1 is %2, as Kiln reads it in the source."),
                 index, argument.resolvedType);
}

} // namespace

KernelsPanel::KernelsPanel(const Shell &shell)
    : m_shell(shell), m_runner(shell.workspace.builder()), m_devices(new QComboBox), m_filter(new QLineEdit),
      m_outdated(plainLabel(Tr::tr("From the last build that succeeded."))),
      m_view(new ItemView(Tr::tr("Kernels"), {})), m_details(plainLabel()), m_layout(new LayoutView),
      m_outcome(plainLabel())
{
    m_devices->setAccessibleName(Tr::tr("Device to inspect"));
    m_filter->setAccessibleName(Tr::tr("Filter of the kernels"));
    m_filter->setPlaceholderText(Tr::tr("Filter by kernel or argument"));
    m_filter->setClearButtonEnabled(true);
    m_view->setModel(&m_model);
    m_view->setExpandsOnDoubleClick(false);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(KernelsModel::DeclarationColumn, QHeaderView::Stretch);
    m_view->setColumnWidth(KernelsModel::SizeColumn, fontMetrics().averageCharWidth() * 8);
    m_details->setAccessibleName(Tr::tr("Kernel details"));
    m_resources->setAccessibleName(Tr::tr("Resources"));
    m_outcome->setAccessibleName(Tr::tr("Outcome"));
    for (QLabel *label : {m_outdated, m_details, m_outcome}) {
        label->setMargin(3);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    QVBoxLayout *layout = column(this);
    layout->addWidget(m_devices);
    layout->addLayout(row({m_filter}));
    layout->addWidget(m_view, 2);
    layout->addWidget(m_details);
    layout->addWidget(m_resources);
    layout->addWidget(m_layout, 3);
    layout->addWidget(m_outdated);
    layout->addWidget(m_outcome);
    layout->addLayout(makeButtons());
    setFocusProxy(m_view);

    connect(&shell.workspace, &Workspace::buildResultsChanged, this, &KernelsPanel::takeResults);
    connect(m_devices, &QComboBox::activated, this, [this] {
        m_chosenDevice = m_devices->currentData().toString();
        showBuild();
    });
    connect(m_filter, &QLineEdit::textChanged, this, [this] { listKernels(m_model.build()); });
    connect(m_filter, &QLineEdit::returnPressed, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &KernelsPanel::showDetails);
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex &index) { visit(index); });
    takeResults();
}

QLayout *KernelsPanel::makeButtons()
{
    Actions &actions = m_shell.actions;
    actions.menu(Menu::Build)->addSeparator();
    m_copy = actions.add(Menu::Build, {"kernels.copyHostCode", Tr::tr("Copy as Host Code"), {"Ctrl+Shift+C"}, "copy"},
                         this, [this] { copyHostCode(); });
    m_verify = actions.add(Menu::Build, {"kernels.verify", Tr::tr("Verify on Device"), {}, "check"}, this,
                           [this] { verify(); });
    m_copy->setToolTip(Tr::tr("Copies this kernel's structs and clSetKernelArg calls, in C."));
    m_verify->setToolTip(Tr::tr("Measures this kernel's structs on the device."));
    return row({actionButton(m_copy, Qt::ToolButtonTextBesideIcon),
                actionButton(m_verify, Qt::ToolButtonTextBesideIcon), nullptr});
}

void KernelsPanel::takeResults()
{
    m_devices->clear();
    for (const BuildResult &result : m_shell.program().builds().results())
        m_devices->addItem(result.device.label(), result.device.id());
    m_devices->setCurrentIndex(qMax(0, m_devices->findData(m_chosenDevice)));
    m_devices->setVisible(m_devices->count() > 1);
    showBuild();
}

void KernelsPanel::showBuild()
{
    const Builds &builds = m_shell.program().builds();
    const BuildResult latest = builds.results().value(m_devices->currentIndex());
    const BuildResult built = builds.lastGood(latest.device).first;
    m_outdated->setVisible(latest.status != Status::Success && latest.status != Status::Cancelled &&
                           !built.kernels.isEmpty());
    const BuildResult &shown = m_model.build();
    if (built.job && shown.job && built.job->key == shown.job->key &&
        digest(pack(built.kernels)) == digest(pack(shown.kernels)))
        return;
    listKernels(built);
}

void KernelsPanel::listKernels(const BuildResult &built)
{
    const QModelIndex current = m_view->currentIndex();
    const QString kernel = current.isValid() ? m_model.kernelAt(current)->name : QString();
    const QString argument = m_model.argumentAt(current) ? m_model.argumentAt(current)->name : QString();
    const int scrolled = m_view->verticalScrollBar()->value();
    m_model.setBuild(built, m_filter->text().trimmed());
    m_view->setEmptyText(built.kernels.isEmpty() ? Tr::tr("Each kernel and its arguments appear here after a build.")
                                                 : Tr::tr("No kernel matches the filter."));
    constexpr int mostExpanded = 200;
    if (m_model.rowCount() <= mostExpanded)
        m_view->expandAll();
    const QModelIndex same = m_model.find(kernel, argument);
    m_view->setCurrentIndex(same.isValid() ? same : m_model.index(0, 0));
    m_view->verticalScrollBar()->setValue(scrolled);
    showDetails();
}

void KernelsPanel::showDetails()
{
    const QModelIndex current = m_view->currentIndex();
    const Kernel *kernel = m_model.kernelAt(current);
    const Argument *argument = m_model.argumentAt(current);
    const BuildResult &build = m_model.build();
    m_resources->showKernel(build, kernel && !argument ? kernel->name : QString(),
                            m_shell.program().builds().earlierResources(build.device));
    QStringList lines;
    if (kernel) {
        const QString limits = build.device.isTarget() ? QString() : describeResources(*kernel);
        lines << (argument ? detailsOfArgument(*argument, current.row())
                           : (limits + '\n' + kernel->attributes).trimmed());
        // The Problems list has them all.
        for (const Diagnostic &warning : m_model.warningsAt(current).mid(0, 2))
            lines << warning.message;
    }
    m_details->setText(lines.join('\n').trimmed());
    m_details->setVisible(!m_details->text().isEmpty());

    const DataType *record = argument ? recordOf(*argument) : nullptr;
    if (record)
        m_layout->setRecord(*record);
    m_layout->setVisible(record != nullptr);
    m_outcome->hide();
    m_copy->setEnabled(kernel != nullptr);
    m_verify->setEnabled(kernel && !build.device.isTarget() && std::ranges::any_of(kernel->arguments, recordOf));
}

QFuture<void> KernelsPanel::visit(QModelIndex index)
{
    const Kernel kernel = *m_model.kernelAt(index);
    Place place = m_model.argumentAt(index) ? m_model.argumentAt(index)->place : kernel.place;
    if (place.file.isEmpty()) {
        // Where the driver has said everything, nobody has parsed the source.
        const auto search = [request = m_shell.program().request({}), name = kernel.name] {
            return searchFiles(
                withReachedFiles({.programs = {{request}}, .texts = request.unsaved}),
                {.text = "\\b" + name + "(?=\\s*\\()", .matchesCase = true, .isRegularExpression = true});
        };
        const Expected<QList<FileMatches>> files = co_await inBackground(search);
        place = files.value_or(QList<FileMatches>()).value(0).matches.value(0).place;
    }
    if (!place.file.isEmpty())
        co_await m_shell.editors.goTo(place);
}

QFuture<void> KernelsPanel::verify()
{
    if (const Expected<> buildable = m_shell.program().checkBuildable(); !buildable) {
        tell(buildable.error(), colourOf(Severity::Error));
        co_return;
    }
    const BuildResult build = m_model.build();
    const Kernel kernel = *m_model.kernelAt(m_view->currentIndex());
    BuildRequest request = m_shell.program().request(build.device);
    request.project = m_shell.program().builds().lastGood(build.device).second;
    const Activity activity(m_shell.activities, Tr::tr("Measuring layouts…"));
    const Expected<LayoutVerdict> verdict =
        co_await verifyLayouts(m_runner, request, build, kernel, activity.stopToken());
    if (activity.stopToken().stop_requested() || build.job != m_model.build().job)
        co_return;

    constexpr qsizetype mostShown = 4;
    if (!verdict) {
        tell(verdict.error(), colourOf(Severity::Error));
    } else if (verdict->disagreements.isEmpty()) {
        tell(subst(Tr::tr("%1 agrees with all %2 sizes, alignments and offsets of %3."), build.device.label(),
                   verdict->figures, kernel.name),
             successColour());
    } else {
        const QString summary = subst(Tr::tr("%1 disagrees in %2 of %3 figures:"), build.device.label(),
                                      verdict->disagreements.size(), verdict->figures);
        tell(summary + '\n' + verdict->disagreements.mid(0, mostShown).join('\n'), colourOf(Severity::Error));
        m_outcome->setToolTip(plainToolTip(verdict->disagreements.join('\n')));
    }
}

void KernelsPanel::copyHostCode()
{
    const Kernel &kernel = *m_model.kernelAt(m_view->currentIndex());
    QGuiApplication::clipboard()->setText(hostCodeOf(kernel));
    tell(subst(Tr::tr("The host code for %1 is on the clipboard."), kernel.name), successColour());
}

void KernelsPanel::tell(const QString &text, const QColor &colour)
{
    QPalette coloured;
    coloured.setColor(QPalette::WindowText, colour);
    m_outcome->setPalette(coloured);
    m_outcome->setText(text);
    m_outcome->setToolTip({});
    m_outcome->show();
    m_shell.panels.show(this);
}

} // namespace kiln::ui
