#include "ui/compare/tune_panel.h"

#include "core/base/tr.h"
#include "core/compare/columns.h"
#include "core/report/tune_report.h"
#include "core/tune/tune_text.h"
#include "ui/compare/tune_plot.h"
#include "ui/look/icons.h"
#include "ui/widgets/wrapping_row.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <QSplitter>

namespace kiln::ui {

TunePanel::TunePanel(const Shell &shell)
    : m_shell(shell), m_model(new TrialsModel(this)), m_macros(new QLineEdit), m_locals(new QLineEdit),
      m_budget(new QSpinBox), m_notices(new NoticeBar),
      m_view(new ItemView(Tr::tr("Trials"), Tr::tr("Tune tries macro values and work-group sizes, and finds the "
                                                   "fastest variant whose result is right."))),
      m_plot(new TunePlot(*m_model)), m_summary(plainLabel()),
      m_save(shell.actions.add(Menu::Run, {"compare.saveTrial", Tr::tr("Save Trial as Option Set"), {}, "save"}, this,
                               [this] { saveCurrentTrial(); }))
{
    m_view->setSortedModel(m_model);
    m_sorted = static_cast<QSortFilterProxyModel *>(m_view->model());
    m_sorted->setSortRole(TrialsModel::sortRole);
    m_view->sortByColumn(TrialsModel::TimeColumn, Qt::AscendingOrder);
    m_view->setRootIsDecorated(false);
    connect(m_sorted, &QAbstractItemModel::rowsInserted, this, [this] {
        for (const int section : {TrialsModel::VariantColumn, TrialsModel::TimeColumn}) {
            m_view->resizeColumnToContents(section);
            m_view->setColumnWidth(section, m_view->columnWidth(section) + fontMetrics().height());
        }
    });
    layOut();
    showSpace();
    showTuning();

    const auto store = [this] {
        if (const Expected<> stored = storeSpace(); !stored)
            m_notices->post(Severity::Warning, stored.error());
        else
            m_notices->hide();
    };
    for (const QLineEdit *field : {m_macros, m_locals}) {
        connect(field, &QLineEdit::textEdited, this, [this] { std::ignore = storeSpace(); }); // half-typed is no fault
        connect(field, &QLineEdit::editingFinished, this, store);
    }
    connect(m_budget, &QSpinBox::editingFinished, this, store);
    connect(m_plot, &TunePlot::trialClicked, this, &TunePanel::choose);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &TunePanel::showCurrentTrial);
    connect(&shell.workspace, &Workspace::aboutToSwitch, this, [this] {
        if (m_budget->hasFocus())
            m_budget->clearFocus();
    });
    connect(&shell.workspace, &Workspace::projectChanged, this, &TunePanel::showSpace);
    connect(&shell.workspace, &Workspace::inputsChanged, this, [this] {
        if (m_tuning && m_notices->isHidden() && m_shell.program().isOutdated(m_shell.program().tuning().revision))
            m_notices->post(Severity::Note, Tr::tr("The source has changed since this tuning."));
    });
    connect(&shell.workspace, &Workspace::programSwitched, this, [this] {
        showTuning();
        m_macros->setModified(false);
        m_locals->setModified(false);
    });
}

TunePanel::~TunePanel()
{
    // A field that loses the focus on the way out would report an edit.
    for (const QObject *field : std::initializer_list<QObject *>{m_macros, m_locals, m_budget})
        field->disconnect(this);
}

void TunePanel::layOut()
{
    m_macros->setAccessibleName(Tr::tr("Macro values"));
    m_macros->setPlaceholderText(Tr::tr("Macros: TILE = 4, 8; UNROLL = 1, 2"));
    m_macros->setToolTip(m_macros->placeholderText());
    m_locals->setAccessibleName(Tr::tr("Work-group sizes"));
    m_locals->setPlaceholderText(Tr::tr("Local: 8, 8; 16, 4"));
    m_locals->setToolTip(Tr::tr("Work-group sizes to try, parted by semicolons: 32; 64 or 8, 8; 16, 4"));
    m_budget->setAccessibleName(Tr::tr("Budget"));
    m_budget->setToolTip(Tr::tr("The most variants to try. A larger space is sampled."));
    m_budget->setPrefix("≤ ");
    m_budget->setSuffix(Tr::tr(" variants"));
    m_budget->setRange(1, largestTuneBudget);
    auto *start = new QPushButton(icon("tune"), Tr::tr("Tune"));
    start->setObjectName("startTuning");
    connect(start, &QPushButton::clicked, this, [this] { tune(); });
    m_summary->setAccessibleName(Tr::tr("Outcome of the tuning"));

    m_macros->setMinimumWidth(fontMetrics().horizontalAdvance(m_macros->placeholderText()) + 12);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_view);
    splitter->addWidget(m_plot);
    splitter->setSizes({620, 380});
    QHBoxLayout *footer = row({m_summary, actionButton(m_save, Qt::ToolButtonTextBesideIcon)});
    footer->setStretchFactor(m_summary, 1);
    QVBoxLayout *layout = column(this);
    layout->addLayout(new WrappingRow{start, m_macros, m_locals, m_budget});
    layout->addWidget(m_notices);
    layout->addWidget(splitter, 1);
    layout->addLayout(footer);
    setFocusProxy(start);
}

void TunePanel::showSpace()
{
    const std::optional<LaunchChoice> choice = m_shell.program().launches().choice();
    const TuneText text = tuneTextOf(choice.value_or(LaunchChoice()).launch);
    // What the user is typing stays as it is typed.
    for (const auto &[field, stored] : {std::pair(m_macros, text.macros), std::pair(m_locals, text.locals)}) {
        if (!field->hasFocus() || !field->isModified())
            field->setText(stored);
    }
    m_budget->setValue(int(text.budget));
    for (QWidget *field : std::initializer_list<QWidget *>{m_macros, m_locals, m_budget})
        field->setEnabled(choice.has_value());
}

Expected<> TunePanel::storeSpace()
{
    const Launches &launches = m_shell.program().launches();
    if (launches.names().isEmpty())
        return failure(Tr::tr("Tuning needs a launch. Run the kernel once, which makes one."));
    Project project = m_shell.program().project();
    Launch &launch = project.launches[launches.chosenIndex()];
    KILN_TRY(launch, withTuneText(launch, {m_macros->text(), m_locals->text(), m_budget->value()}));
    m_shell.program().setProject(project);
    return {};
}

Expected<std::unique_ptr<Tuning>> TunePanel::prepare()
{
    KILN_CHECK(storeSpace());
    Program &program = m_shell.program();
    const LaunchChoice launch = *program.launches().choice();
    if (m_macros->text().isEmpty() && m_locals->text().isEmpty())
        return failure(Tr::tr("Type the macro values or the work-group sizes to try into the fields above."));
    KILN_TRY(const TuneSpace space, tuneSpaceOf(launch.launch));
    KILN_TRY(const QList<Device> devices, program.devicesToRunOn());
    return std::make_unique<Tuning>(m_shell.workspace.builder(), program.request(simulatorsLast(devices).first()),
                                    launch, space);
}

QFuture<void> TunePanel::tune()
{
    if (!co_await m_shell.program().catchUpWithDisk())
        co_return;
    Expected<std::unique_ptr<Tuning>> prepared = prepare();
    m_shell.panels.show(this);
    if (!prepared) {
        if (m_macros->text().isEmpty() && m_locals->text().isEmpty())
            m_macros->setFocus();
        m_notices->post(Severity::Warning, prepared.error());
        co_return;
    }
    Experiment<Tuning> &experiment = m_shell.program().tuning();
    std::ignore = experiment.replace(*std::move(prepared), m_shell.program().revision());
    showTuning();
    const QPointer<Tuning> tuning = m_tuning;
    Activity activity(m_shell.activities, tuning->progress(), experiment.stop);
    const QObject whileRunning;
    connect(tuning, &Tuning::changed, &whileRunning, [&] {
        activity.setText(tuning->progress());
        if (tuning == m_tuning)
            showProgress();
    });
    const std::stop_token stop = experiment.stop.get_token();
    co_await tuning->run(stop);
    if (!tuning)
        co_return;
    experiment.isRunning = false;
    if (tuning == m_tuning)
        showProgress();
}

void TunePanel::showTuning()
{
    m_tuning = m_shell.program().tuning().job.get();
    m_model->setResult({});
    m_notices->hide();
    m_summary->clear();
    if (m_tuning)
        showProgress();
    showCurrentTrial();
}

void TunePanel::showProgress()
{
    const TuneResult &result = m_tuning->result();
    const bool isRunning = m_shell.program().tuning().isRunning;
    m_model->setResult(result);
    m_plot->update();
    m_summary->setText(
        isRunning ? m_tuning->progress()
                  : QStringList{m_tuning->launch().name, m_tuning->device().label(), summaryOf(result)}.join(" · "));
    if (!isRunning && result.best)
        choose(int(*result.best));
    showCurrentTrial();
}

void TunePanel::choose(int trial)
{
    m_view->setCurrentIndex(m_sorted->mapFromSource(m_model->index(trial, 0)));
}

int TunePanel::currentTrial() const
{
    return m_sorted->mapToSource(m_view->currentIndex()).row();
}

void TunePanel::showCurrentTrial()
{
    const int trial = currentTrial();
    m_plot->setCurrent(trial);
    m_save->setEnabled(trial >= 0 && m_model->result().trials[trial].outcome == Trial::Outcome::Right);
}

void TunePanel::saveCurrentTrial()
{
    const Trial trial = m_model->result().trials.at(currentTrial());
    Workspace &workspace = m_shell.workspace;
    OptionSet options = trial.cell.options;
    options.name = Tr::tr("tuned");
    workspace.program().addOptionSet(options);
    QString message = subst(Tr::tr("The option set '%1' has these macros."), workspace.program().optionSet().name);
    if (trial.variant.local) {
        Project project = workspace.program().project();
        for (Launch &launch : project.launches) {
            if (launch.name == m_tuning->launch().name)
                launch = trial.variant.appliedTo(launch);
        }
        workspace.program().setProject(project);
        message = subst(Tr::tr("The option set '%1' has these macros, and the launch this work-group size."),
                        workspace.program().optionSet().name);
    }
    m_notices->post(Severity::Note, message);
}

} // namespace kiln::ui
