#include "ui/compare/compare_panel.h"

#include "core/base/tr.h"
#include "core/compare/columns.h"
#include "core/devices/selection.h"
#include "core/report/matrix_export.h"
#include "ui/compare/cell_details.h"
#include "ui/compare/matrix_view.h"
#include "ui/look/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wrapping_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace kiln::ui {

ComparePanel::ComparePanel(const Shell &shell)
    : m_shell(shell), m_model(new MatrixModel(this)), m_start(new QPushButton(icon("compare"), Tr::tr("Compare"))),
      m_rows(new QComboBox), m_columns(new QComboBox), m_buildsOnly(new QCheckBox(Tr::tr("Build only"))),
      m_notices(new NoticeBar), m_pages(new QStackedWidget), m_splitter(new QSplitter(Qt::Vertical)),
      m_view(new MatrixView(*m_model)), m_details(new LazyPanel<CellDetails>([this] { return makeDetails(); }))
{
    createActions();
    layOut();
    showChoices();
    showComparison();

    for (const QComboBox *box : {m_rows, m_columns})
        connect(box, &QComboBox::activated, this, &ComparePanel::takeChoices);
    connect(m_buildsOnly, &QCheckBox::clicked, this, &ComparePanel::takeChoices);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ComparePanel::showCurrentCell);
    connect(m_model, &MatrixModel::dataChanged, this, [this](const QModelIndex &index) {
        fitMatrix();
        if (index == m_view->currentIndex())
            showCurrentCell();
    });
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_splitByUser = true; });
    connect(&shell.workspace, &Workspace::projectChanged, this, &ComparePanel::showChoices);
    connect(&shell.workspace, &Workspace::programSwitched, this, &ComparePanel::showComparison);
    connect(&shell.workspace, &Workspace::inputsChanged, this, &ComparePanel::noteIfOutdated);
}

ComparePanel::~ComparePanel()
{
    m_model->setComparison(nullptr);
}

void ComparePanel::createActions()
{
    const auto add = [&](const ActionSpec &spec, std::function<void()> act) {
        QAction *action = m_shell.actions.add(Menu::Run, spec, this, std::move(act));
        m_view->addAction(action);
        return action;
    };
    m_adopt = add({"compare.adopt", Tr::tr("Use These Options")}, [this] { adoptCurrentCell(); });
    m_makeReference =
        add({"compare.reference", Tr::tr("Make Reference")}, [this] { m_comparison->setReference(currentCell()); });
    m_export = add({"compare.export", Tr::tr("Export Comparison…")}, [this] { askWhereToExport(); });
    m_export->setIconText(Tr::tr("Export…"));
}

CellDetails *ComparePanel::makeDetails()
{
    auto *details = new CellDetails(m_shell, *m_model);
    connect(details, &CellDetails::cellChosen, this,
            [this](qsizetype cell) { m_view->setCurrentIndex(m_model->indexOf(cell)); });
    return details;
}

void ComparePanel::layOut()
{
    m_rows->setAccessibleName(Tr::tr("Rows"));
    m_rows->addItems({Tr::tr("All devices"), Tr::tr("Ticked devices")});
    m_columns->setAccessibleName(Tr::tr("Columns"));
    m_columns->addItem(Tr::tr("Option sets"), -1);
    m_columns->addItem(Tr::tr("Each math option"), int(Variation::Math));
    m_columns->addItem(Tr::tr("Each -cl-std"), int(Variation::Standard));
    m_columns->addItem(Tr::tr("Optimised or not"), int(Variation::Optimisation));
    m_start->setObjectName("startComparison");
    connect(m_start, &QPushButton::clicked, this, [this] { compare(); });

    m_splitter->addWidget(m_view);
    m_splitter->addWidget(m_details);
    m_splitter->setStretchFactor(1, 1);
    QLabel *purpose = plainLabel(Tr::tr("Compare builds and runs each option set on each device. It shows which is "
                                        "fastest, which changes the result, and the flag to blame."));
    purpose->setAlignment(Qt::AlignCenter);
    purpose->setMargin(12);
    purpose->setForegroundRole(QPalette::PlaceholderText);
    m_pages->addWidget(purpose);
    m_pages->addWidget(m_splitter);
    // Else in a low part the tallest page would squeeze the controls above it.
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QVBoxLayout *layout = column(this);
    layout->addLayout(new WrappingRow{m_start, m_rows, new QLabel("×"), m_columns, m_buildsOnly, nullptr,
                                      actionButton(m_makeReference), actionButton(m_adopt), actionButton(m_export)});
    layout->addWidget(m_notices);
    layout->addWidget(m_pages, 1);
}

void ComparePanel::showChoices()
{
    const Choices &choices = m_shell.program().choices();
    const bool hasLaunch = !m_shell.program().project().launches.isEmpty();
    m_rows->setCurrentIndex(choices.comparesTickedOnly ? 1 : 0);
    m_columns->setCurrentIndex(std::max(0, m_columns->findData(choices.comparedVariation)));
    m_buildsOnly->setChecked(choices.comparesBuildsOnly || !hasLaunch);
    m_buildsOnly->setEnabled(hasLaunch);
    m_buildsOnly->setToolTip(hasLaunch ? QString() : Tr::tr("There is no launch to compare yet. Run makes one."));
}

void ComparePanel::takeChoices()
{
    Choices choices = m_shell.program().choices();
    choices.comparesTickedOnly = m_rows->currentIndex() == 1;
    choices.comparedVariation = m_columns->currentData().toInt();
    if (m_buildsOnly->isEnabled())
        choices.comparesBuildsOnly = m_buildsOnly->isChecked();
    m_shell.program().setChoices(choices);
    compare();
}

void ComparePanel::noteIfOutdated()
{
    Program &program = m_shell.program();
    if (m_comparison && m_notices->isHidden() && program.isOutdated(program.comparison().revision))
        m_notices->post(Severity::Note, Tr::tr("The source has changed since this comparison."),
                        {{Tr::tr("Compare Again"), [this] { compare(); }}});
}

Expected<ComparisonRequest> ComparePanel::request() const
{
    Program &program = m_shell.program();
    const Choices &choices = program.choices();
    KILN_CHECK(program.checkBuildable());
    ComparisonRequest request{.build = program.request({}), .columns = program.project().optionSets};
    if (!choices.comparesTickedOnly)
        request.devices = m_shell.workspace.catalog().devices() + m_shell.workspace.targets().ticked();
    if (request.devices.isEmpty()) {
        KILN_TRY(request.devices, program.devicesToBuildOn());
    }
    request.devices = simulatorsLast(request.devices);
    if (m_columns->currentIndex() > 0)
        request.columns = columnsOf(Variation(choices.comparedVariation), program.optionSet(), request.devices);
    if (!choices.comparesBuildsOnly)
        request.launch = program.launches().choice();
    return request;
}

QFuture<void> ComparePanel::compare()
{
    if (!co_await m_shell.program().catchUpWithDisk())
        co_return;
    const Expected<ComparisonRequest> asked = request();
    m_shell.panels.show(this);
    if (!asked) {
        m_notices->post(Severity::Warning, asked.error());
        co_return;
    }
    Program &program = m_shell.program();
    Experiment<Comparison> &experiment = program.comparison();
    auto former =
        experiment.replace(std::make_unique<Comparison>(m_shell.workspace.builder(), *asked), program.revision());
    showComparison();
    former.reset();
    if (m_start->hasFocus())
        m_view->setFocus();
    Comparison *comparison = m_comparison;
    // It may be the only build that has come to the headers.
    connect(comparison, &Comparison::cellChanged, &program, [&program, comparison](qsizetype cell) {
        program.noteFilesOf(comparison->matrix().cells[cell].run.build);
    });
    Activity activity(m_shell.activities, comparison->progress(), experiment.stop);
    const QObject whileRunning;
    connect(comparison, &Comparison::cellChanged, &whileRunning, [&] { activity.setText(comparison->progress()); });
    const std::stop_token stop = experiment.stop.get_token();
    co_await comparison->run(stop);
    if (stop.stop_requested() || comparison != m_comparison)
        co_return;

    // Unless the user has chosen a cell meanwhile, the first one that went wrong is the news.
    const QList<Cell> &cells = m_model->matrix().cells;
    if (const auto faulty = std::ranges::find_if(cells, &Cell::isFaulty); faulty != cells.end() && currentCell() == 0)
        m_view->setCurrentIndex(m_model->indexOf(faulty - cells.begin()));
}

void ComparePanel::showComparison()
{
    const bool hadOne = std::exchange(m_comparison, m_shell.program().comparison().job.get()) != nullptr;
    if (hadOne || m_comparison)
        m_details->panel().setComparison(m_comparison);
    m_model->setComparison(m_comparison);
    m_notices->hide();
    m_pages->setCurrentIndex(m_comparison ? 1 : 0);
    setFocusProxy(m_comparison ? static_cast<QWidget *>(m_view) : m_start);
    m_adopt->setEnabled(m_comparison != nullptr);
    m_export->setEnabled(m_comparison != nullptr);
    m_makeReference->setEnabled(false);
    m_view->setCurrentIndex(m_model->index(0, 0));
    fitMatrix();
    noteIfOutdated();
}

qsizetype ComparePanel::currentCell() const
{
    return m_view->currentIndex().isValid() ? m_model->cellAt(m_view->currentIndex()) : 0;
}

void ComparePanel::showCurrentCell()
{
    if (!m_view->currentIndex().isValid())
        return;
    const Matrix &matrix = m_model->matrix();
    m_details->panel().showCell(currentCell());
    m_makeReference->setEnabled(currentCell() != matrix.reference && matrix.cells[currentCell()].run.completed);
}

void ComparePanel::fitMatrix()
{
    const int height = std::min(m_view->sizeHint().height(), m_splitter->height() * 2 / 3);
    if (!m_splitByUser)
        m_splitter->setSizes({height, m_splitter->height() - m_splitter->handleWidth() - height});
}

void ComparePanel::resizeEvent(QResizeEvent * /*event*/)
{
    // Later, since the matrix has yet to fold its lines for the new width.
    QMetaObject::invokeMethod(this, &ComparePanel::fitMatrix, Qt::QueuedConnection);
}

void ComparePanel::adoptCurrentCell()
{
    const OptionSet wanted = m_model->matrix().cells[currentCell()].options;
    const QList<OptionSet> sets = m_shell.program().project().optionSets;
    qsizetype index = sets.indexOf(wanted);
    if (index < 0) {
        const auto isAlike = [&](const OptionSet &set) { return changesBetween(set, wanted).isEmpty(); };
        index = std::ranges::find_if(sets, isAlike) - sets.begin();
    }
    if (index < sets.size())
        m_shell.program().chooseOptionSet(index);
    else
        m_shell.program().addOptionSet(wanted);
}

void ComparePanel::askWhereToExport()
{
    QString filter;
    QString path = QFileDialog::getSaveFileName(
        this, Tr::tr("Export Comparison"), QDir(m_shell.program().project().folder).filePath("comparison.html"),
        QStringList{Tr::tr("HTML report (*.html)"), "CSV (*.csv)", "JSON (*.json)"}.join(";;"), &filter);
    if (path.isEmpty() || !m_comparison)
        return;
    // The dialog has asked about overwriting only the name as it was typed.
    if (const QString whole = path + filter.section('*', 1).chopped(1);
        QFileInfo(path).suffix().isEmpty() && !QFileInfo::exists(whole))
        path = whole;
    exportTo(path);
}

QFuture<void> ComparePanel::exportTo(QString path)
{
    const auto save = [path, matrix = m_model->matrix(), paths = PathStyle{m_shell.program().project().folder}] {
        return saveReport(path, matrix, paths);
    };
    const Expected<> saved = co_await inBackground(save);
    m_notices->post(saved ? Severity::Note : Severity::Error, saved ? subst(Tr::tr("Saved %1."), path) : saved.error());
}

} // namespace kiln::ui
