#include "ui/run/launch_panel.h"

#include "core/base/tr.h"
#include "core/run/bind.h"
#include "ui/run/launch_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/name_prompt.h"
#include "ui/widgets/notice_bar.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

namespace kiln::ui {

LaunchPanel::LaunchPanel(const Shell &shell)
    : m_workspace(shell.workspace), m_panels(shell.panels), m_choice(new QComboBox),
      m_add(toolButton("add", Tr::tr("Add a launch"))),
      m_additions(shell.actions.menu(Menu::Project)->addMenu(Tr::tr("Add Launch"))), m_objection(new NoticeBar),
      m_scroll(new QScrollArea)
{
    m_choice->setAccessibleName(Tr::tr("Launch"));
    m_choice->setPlaceholderText(Tr::tr("No launch yet"));
    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_add->setMenu(m_additions);
    m_add->setPopupMode(QToolButton::InstantPopup);
    QHBoxLayout *bar = row({m_choice, m_add});
    bar->setStretch(0, 1);
    const auto add = [&](const ActionSpec &spec, std::function<void()> act) {
        m_forChosen << shell.actions.add(Menu::Project, spec, this, std::move(act));
        bar->addWidget(actionButton(m_forChosen.last()));
    };
    add({"launch.duplicate", Tr::tr("Duplicate Launch"), {}, "copy"}, [this] { launches().add(launches().chosen()); });
    add({"launch.rename", Tr::tr("Rename Launch…"), {}, "rename"}, [this] { rename(); });
    add({"launch.remove", Tr::tr("Remove Launch"), {}, "remove"}, [this] { launches().removeChosen(); });
    shell.actions.menu(Menu::Project)->addSeparator();
    m_objection->setAccessibleName(Tr::tr("What is wrong with the launch"));
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);

    QVBoxLayout *layout = column(this);
    layout->addLayout(bar);
    layout->addWidget(m_scroll, 1);
    layout->addWidget(m_objection); // below the form, which would else move under the user's hands

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, [this] { validate(); });
    connect(&m_workspace, &Workspace::programSwitched, this, [this] {
        m_objection->hide();
        m_signature.clear(); // a new form, with nothing to undo
    });
    connect(&m_workspace, &Workspace::launchesChanged, this, &LaunchPanel::showLaunch);
    connect(m_choice, &QComboBox::textActivated, this, [this](const QString &name) { launches().choose(name); });
    connect(m_additions, &QMenu::aboutToShow, this, &LaunchPanel::listAdditions);
    showLaunch();
}

void LaunchPanel::presentAfterRun(bool isWrong)
{
    if (!std::exchange(m_wasPresented, true) || isWrong)
        m_panels.show(this);
}

void LaunchPanel::showEvent(QShowEvent *)
{
    m_pause.start();
}

void LaunchPanel::showLaunch()
{
    m_latest.supersede();
    const Launch launch = launches().chosen();
    m_choice->clear();
    m_choice->addItems(launches().names());
    m_choice->setCurrentIndex(int(launches().names().indexOf(launch.name)));
    m_choice->setEnabled(!launches().names().isEmpty());
    for (QAction *action : std::as_const(m_forChosen))
        action->setEnabled(!launches().names().isEmpty());
    setFocusProxy(launches().names().isEmpty() ? static_cast<QWidget *>(m_add) : m_choice);
    m_pause.start();

    QList<Argument> arguments = launches().kernel().value_or(Kernel()).arguments;
    for (Argument &argument : arguments)
        argument.place = {};
    QByteArray signature =
        pack(arguments).cbor + pack(earlierBuffers()).cbor + m_workspace.program().project().folder.toUtf8();
    for (const Kernel &kernel : launches().build().kernels)
        signature += ' ' + kernel.name.toUtf8();
    if (std::exchange(m_signature, signature) != signature || !m_form || m_form->launch() != launch)
        makeForm();
}

void LaunchPanel::makeForm()
{
    const int position = m_scroll->verticalScrollBar()->value();
    const QWidget *focused = QApplication::focusWidget();
    const QString focusedName = focused && m_scroll->isAncestorOf(focused) ? focused->accessibleName() : QString();
    const QVariant cursor = focused ? focused->property("cursorPosition") : QVariant();
    // One of its controls may be what called this.
    if (QWidget *former = m_scroll->takeWidget())
        former->deleteLater();
    if (m_form)
        std::exchange(m_form, nullptr)->disconnect(this);

    if (launches().names().isEmpty()) {
        QLabel *empty = plainLabel(Tr::tr("Run makes a launch from the signature of the kernel at the cursor. Adjust "
                                          "its sizes and arguments here."));
        empty->setAlignment(Qt::AlignCenter);
        empty->setMargin(12);
        empty->setForegroundRole(QPalette::PlaceholderText);
        m_scroll->setWidget(empty);
        return;
    }
    QStringList kernels;
    for (const Kernel &kernel : launches().build().kernels)
        kernels << kernel.name;
    m_form = new LaunchForm(launches().chosen(), launches().kernel(),
                            {kernels, m_workspace.program().project().folder, earlierBuffers()});
    connect(m_form, &LaunchForm::edited, this, [this] { launches().setChosen(m_form->launch()); });
    connect(m_form, &LaunchForm::outgrown, this, &LaunchPanel::makeForm);
    m_scroll->setWidget(m_form);
    m_scroll->verticalScrollBar()->setValue(position);
    // New widgets join the end of the window's Tab order, far from this panel.
    QWidget *previous = m_scroll;
    for (QWidget *control : m_form->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() & Qt::TabFocus)
            setTabOrder(std::exchange(previous, control), control);
        if (!focusedName.isEmpty() && control->accessibleName() == focusedName) {
            control->setFocus();
            control->setProperty("cursorPosition", cursor);
        }
    }
}

QStringList LaunchPanel::earlierBuffers() const
{
    QStringList references;
    for (const Launch &launch : m_workspace.program().project().launches) {
        const QString name = launch.name;
        if (name == m_choice->currentText())
            continue;
        for (const Argument &argument : kernelOf(launch, launches().build()).value_or(Kernel()).arguments) {
            if (kindOf(argument) == BoundArgument::Kind::Buffer || argument.isImage())
                references << name + '.' + argument.name;
        }
    }
    return references;
}

void LaunchPanel::listAdditions()
{
    m_additions->clear();
    for (const Kernel &kernel : launches().build().kernels)
        m_additions->addAction(kernel.name, this, [this, kernel] { launches().addFor(kernel); });
    if (m_additions->isEmpty())
        m_additions->addAction(Tr::tr("Build to List the Kernels"), this,
                               [this] { m_workspace.program().builds().build(); });
}

void LaunchPanel::rename()
{
    const QString former = m_choice->currentText();
    const auto refusal = [&](const QString &name) {
        if (name.isEmpty())
            return Tr::tr("A launch needs a name.");
        return name != former && launches().names().contains(name) ? Tr::tr("Another launch has this name.")
                                                                   : QString();
    };
    if (const auto name = askForName(this, Tr::tr("Rename Launch"), Tr::tr("Name:"), former, refusal))
        launches().renameChosen(*name);
}

QFuture<void> LaunchPanel::validate()
{
    if (launches().names().isEmpty() || launches().build().kernels.isEmpty() || visibleRegion().isEmpty()) {
        m_objection->hide();
        co_return;
    }
    if (const QString request = requestForData(launches().chosen()); !request.isEmpty()) {
        m_objection->post(Severity::Note, request);
        co_return;
    }
    // Binding reads the data files, so only one is under way at a time.
    if (std::exchange(m_validating, true)) {
        m_pause.start();
        co_return;
    }
    RunRequest request{{.project = m_workspace.program().project()}, {launches().chosen()}, launches().build()};
    request.build.project.path.clear();
    const Latest::Turn turn = m_latest.current();
    const std::stop_token never;
    PreparedRun prepared = co_await m_runner.prepare(request, never);
    m_validating = false;
    if (!turn.isLatest())
        co_return;
    RunOptions options;
    if (const QList<Device> ticked = m_workspace.tickedDevices(); !ticked.isEmpty())
        options.like = ticked.first();
    if (const Expected<> allowed = prepared.plan ? m_runner.checkAgainstDevice(prepared, options) : Expected<>();
        !allowed)
        m_objection->post(Severity::Error, allowed.error());
    else if (const QList<Diagnostic> &found = prepared.result.diagnostics; !found.isEmpty())
        m_objection->post(found.first().severity, found.first().message);
    else
        m_objection->hide();
}

} // namespace kiln::ui
