#include "ui/record/recorder.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"
#include "ui/record/record_dialog.h"

#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

namespace kiln::ui {

Recorder::Recorder(const Shell &shell) : m_shell(shell)
{
    constexpr std::chrono::milliseconds interval(300);
    m_poll.setInterval(interval);
    m_poll.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        m_recording->refresh().then(this, [this] {
            if (m_state == State::Running)
                m_poll.start();
        });
    });
    shell.window.installEventFilter(this);
}

QString Recorder::application() const
{
    return m_recording ? fileNameOf(m_recording->request().application.command.value(0)) : QString();
}

void Recorder::askToRecord()
{
    if (refusesWhileBusy())
        return;
    const std::optional<RecordSetup> setup = askWhatToRecord(m_shell.window, RecordSetup::load(m_shell.preferences));
    if (!setup)
        return;
    setup->store(m_shell.preferences);
    m_projects.clear();
    if (const Expected<RecordingRequest> request = setup->request())
        run(*request);
    else
        m_shell.notices.post(Severity::Error, request.error(),
                             {{Tr::tr("Change the Command…"), [this] { askToRecord(); }}});
}

QFuture<void> Recorder::handBack()
{
    const QPointer<Program> program = &m_shell.program();
    const Expected<> allowed = program->checkBuildable().and_then([&] { return checkRecorded(program->project()); });
    if (!allowed)
        m_shell.notices.post(Severity::Error, allowed.error());
    if (!allowed || refusesWhileBusy())
        co_return;

    // A project that this window has not seen recorded may be of another application than the stored command's.
    std::optional<RecordSetup> setup = RecordSetup::load(m_shell.preferences);
    const QString key = recordedFrom(program->project()).key;
    if (!m_projects.contains(key)) {
        setup = askWhatToRecord(m_shell.window, *setup, program->title());
        if (!setup || !program)
            co_return;
        setup->store(m_shell.preferences);
        m_projects.clear();
    }
    Expected<RecordingRequest> request = setup->request();
    if (!request) {
        m_shell.notices.post(Severity::Error, request.error());
        co_return;
    }

    setState(State::Preparing);
    const std::optional<HandBack> prepared = co_await prepare(program);
    if (!prepared) {
        setState(State::Idle);
        co_return;
    }
    m_shell.notices.hide();
    request->conversion.output.clear();
    request->handBacks << *prepared;
    request->earlier = m_projects;
    co_await run(*request);
    if (!m_result.replaced.isEmpty())
        m_projects[key] = prepared->edit.project.path;
}

/// Nothing if the application must not start, which the user has then been told.
QFuture<std::optional<HandBack>> Recorder::prepare(QPointer<Program> program)
{
    m_stop = {};
    const Activity activity(m_shell.activities, subst(Tr::tr("Building %1…"), program->title()), m_stop);
    co_await m_shell.workspace.waitForDevices(activity.stopToken(), true);
    if (!program)
        co_return std::nullopt;
    if (!co_await program->catchUpWithDisk())
        co_return std::nullopt;
    const Expected<QList<Device>> devices = program->devicesToRunOn();
    if (!devices) {
        m_shell.notices.post(Severity::Error, devices.error());
        co_return std::nullopt;
    }
    const Revision revision = program->revision();
    const BuildRequest edit = program->request(devices->first());
    const HandBack prepared = co_await prepareHandBack(m_shell.workspace.builder(), edit, activity.stopToken());
    if (activity.stopToken().stop_requested())
        co_return std::nullopt;
    if (program)
        program->builds().publish(prepared.build, revision);
    if (prepared.refusal.isEmpty())
        co_return prepared;

    const Diagnostic error = firstErrorAmong(prepared.build.diagnostics);
    m_shell.notices.post(Severity::Error,
                         prepared.refusal + '\n' + error.message + prepared.causes.mid(0, 3).join(' '));
    if (error.place.line > 0)
        m_shell.editors.goTo(error.place);
    co_return std::nullopt;
}

QFuture<void> Recorder::resume()
{
    const QString spool = m_result.unfinishedSpool;
    if (spool.isEmpty() || refusesWhileBusy())
        co_return;
    adopt({.conversion = {.output = folderOf(spool)}});
    setState(State::Converting);
    const Expected<> resumed = co_await m_recording->resume(spool);
    if (resumed)
        co_await convert();
    else
        m_shell.notices.post(Severity::Error, resumed.error());
    setState(State::Idle);
}

void Recorder::stop()
{
    if (m_state != State::Running) {
        m_stop.request_stop();
        return;
    }
    m_recording->stop();
    m_hasAskedToEnd = true;
    emit changed();
}

QFuture<void> Recorder::open(QString program, QString kernel)
{
    const Latest::Turn turn = m_opening.begin();
    const Activity activity(m_shell.activities, Tr::tr("Opening the recorded program…"));
    co_await m_shell.workspace.waitForDevices(activity.stopToken(), true);
    if (!turn.isLatest())
        co_return;
    const Expected<QString> path = co_await m_recording->projectOf(program, activity.stopToken());
    if (!turn.isLatest() || activity.stopToken().stop_requested())
        co_return;
    if (!path) {
        m_shell.notices.post(Severity::Warning, path.error());
        co_return;
    }
    // It may be open already, from before it had this launch.
    if (Program *known = m_shell.workspace.find(*path))
        co_await known->file().checkDisk();
    if (!co_await m_shell.files.openProject(*path))
        co_return;
    const QPointer<Program> opened = &m_shell.program();
    const RecordedProject project = m_recording->convertedSoFar(program);
    if (!project.key.isEmpty())
        m_projects[project.key] = *path;

    if (project.failedBuild) {
        opened->builds().build();
        Place place = firstErrorAmong(project.failedBuild->diagnostics).place;
        if (place.line == 0)
            place = {opened->project().sources.value(0)};
        co_await m_shell.editors.goTo(place);
        co_return;
    }
    const auto find = [request = opened->request({}), kernel] { return placeOfRecordedKernel(request, kernel); };
    const Place place = co_await inBackground(find);
    if (!turn.isLatest() || opened != &m_shell.program())
        co_return;
    const QList<Launch> launches = opened->project().launches;
    const auto launch = std::ranges::find(launches, std::optional(kernel), &Launch::kernel);
    if (launch != launches.end())
        emit m_shell.workspace.launchChosen(launch->name);
    if (launch == launches.end() && !kernel.isEmpty()) {
        m_shell.notices.post(Severity::Note,
                             subst(Tr::tr("The project has no launch of %1, since none has been kept."), kernel));
    } else if (!std::exchange(m_hasShownTheWayBack, true)) {
        m_shell.notices.post(Severity::Note, Tr::tr("This is a copy. To try a change in the application, choose Run > "
                                                    "Run the Application with This Edit."));
    }
    if (!place.file.isEmpty())
        co_await m_shell.editors.goTo(place);
}

bool Recorder::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::Close || m_state == State::Idle || m_state == State::Preparing)
        return false;
    const State asked = m_state;
    m_closesWhenIdle = false;
    const bool agrees = agreesToClose();
    if (agrees && m_state == State::Idle)
        return false;
    if (agrees) {
        m_closesWhenIdle = true;
        emit wantsToBeSeen();
        // An application that has ended meanwhile still gets its projects.
        if (m_state == asked)
            stop();
    }
    event->ignore();
    return true;
}

bool Recorder::agreesToClose() const
{
    const QString question =
        m_state == State::Running
            ? subst(Tr::tr("%1 is still running. Stop it, and close the window when what was recorded is saved?"),
                    application())
            : Tr::tr("Kiln is still making the projects. Stop that, and close the window? The next recording to that "
                     "folder offers to make the rest.");
    QMessageBox box(QMessageBox::Question, Tr::tr("Recording"), question, QMessageBox::Cancel, &m_shell.window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton *stops = box.addButton(Tr::tr("Stop and Close"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == stops;
}

bool Recorder::refusesWhileBusy()
{
    if (m_state == State::Idle)
        return false;
    emit wantsToBeSeen();
    m_shell.notices.post(Severity::Note, Tr::tr("A recording is under way. Wait for its end, or stop it."));
    return true;
}

void Recorder::adopt(RecordingRequest request)
{
    request.conversion.timeout = std::chrono::seconds(std::max(m_shell.preferences.get(preference::buildTimeoutSeconds),
                                                               m_shell.preferences.get(preference::runTimeoutSeconds)));
    m_opening.supersede();
    m_recording = std::make_unique<Recording>(m_shell.workspace.builder(), request);
    m_result = {};
    connect(m_recording.get(), &Recording::printed, this, &Recorder::printed);
    connect(m_recording.get(), &Recording::changed, this, [this] {
        m_result = m_recording->result();
        emit changed();
    });
    emit started();
    emit wantsToBeSeen();
}

QFuture<void> Recorder::run(RecordingRequest request)
{
    adopt(request);
    setState(State::Running);
    m_poll.start();
    // The status bar's Cancel is for Kiln's own jobs, and must not end the user's application along with a build.
    const Expected<> ran = co_await m_recording->run();
    m_poll.stop();
    if (ran) {
        co_await convert();
    } else {
        m_result.notes << ran.error();
        m_projects.clear();
    }
    setState(State::Idle);
}

QFuture<void> Recorder::convert()
{
    m_stop = {};
    Activity activity(m_shell.activities, Tr::tr("Making projects…"), m_stop);
    setState(State::Converting);
    const QObject whileConverting;
    connect(m_recording.get(), &Recording::progressed, &whileConverting,
            [&activity](const QString &text) { activity.setText(text); });
    co_await m_shell.workspace.waitForDevices(activity.stopToken(), true);
    co_await m_recording->finish(activity.stopToken());
    for (const RecordedProject &project : application().isEmpty() ? QList<RecordedProject>() : m_result.projects)
        m_projects[project.key] = project.path;
}

void Recorder::setState(State state)
{
    m_state = state;
    m_hasAskedToEnd = false;
    emit changed();
    if (state == State::Idle && std::exchange(m_closesWhenIdle, false))
        QMetaObject::invokeMethod(&m_shell.window, &QWidget::close, Qt::QueuedConnection);
}

} // namespace kiln::ui
