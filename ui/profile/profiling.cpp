#include "ui/profile/profiling.h"

#include "core/base/tr.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

Profiling &Profiling::of(Program &program)
{
    auto *known = program.findChild<Profiling *>(Qt::FindDirectChildrenOnly);
    return known ? *known : *new Profiling(program);
}

Profiling::Profiling(Program &program) : QObject(&program), m_program(program), m_runner(program.workspace().builder())
{
    connect(&program.workspace().documents(), &Documents::closed, this,
            [this](const Document *document) { m_pins.remove(document); });
}

QFuture<Expected<bool>> Profiling::start(ProfileOptions options, Place cursor)
{
    std::exchange(m_stop, {}).request_stop();
    Workspace &workspace = m_program.workspace();
    Activity activity(workspace.activities(), Tr::tr("Profiling…"), m_stop);
    const std::stop_token stop = activity.stopToken();
    co_await workspace.waitForDevices(stop, true);
    co_await m_program.catchUpWithDisk();
    if (stop.stop_requested())
        co_return false;
    const Expected<Device> simulator =
        m_program.checkBuildable().and_then([&] { return observingDevice(workspace.catalog().devices()); });
    if (!simulator)
        co_return failure(simulator.error());

    if (const Expected<QList<Device>> ticked = workspace.runnableDevices())
        options.run.like = ticked->first();
    options.run.onProgress = [&activity](qint64 done, qint64 all) {
        activity.setText(subst(Tr::tr("Profiling work-group %1 of %2…"), done, all));
    };
    co_await run(*simulator, options, cursor, stop);
    co_return !stop.stop_requested();
}

QFuture<void> Profiling::run(Device simulator, ProfileOptions options, Place cursor, std::stop_token stop)
{
    const Revision revision = m_program.revision();
    const OptionSet optionSet = m_program.optionSet();
    RunRequest request{m_program.request(simulator)};
    request.built = co_await m_runner.builder().build(request.build, stop);
    if (stop.stop_requested())
        co_return;
    m_program.builds().publish(*request.built, revision);
    if (request.built->status == Status::Success) {
        request.launch = {m_program.launches().prepare(*request.built, cursor, false)};
        request.build.project.launches = m_program.project().launches;
    }
    RunSetUp setUp = RunSetUp::of(m_program);
    setUp.options = optionSet;
    const PreparedRun prepared = co_await m_runner.prepare(request, stop);
    const Profile profile = co_await profileLaunch(m_runner, prepared, options, stop);
    if (stop.stop_requested())
        co_return;

    // What a check has found stays, unless the profile has findings of its own to put in, or to take back.
    const bool hadFindings = std::exchange(m_hasFindings, profile.run.findings > 0);
    if (hadFindings || m_hasFindings)
        m_program.problems().clearFindings();
    if (m_hasFindings)
        m_program.problems().addFindings({simulator.label(), profile.run.diagnostics}, revision);
    m_revision = revision;
    m_setUp = setUp;
    take(std::make_shared<const Profile>(profile));
}

void Profiling::close()
{
    m_stop.request_stop();
    take(nullptr);
}

void Profiling::take(std::shared_ptr<const Profile> profile)
{
    m_pins.clear();
    m_profile = std::move(profile);
    for (Document *document : m_program.workspace().documents().all())
        pinsIn(*document);
    emit changed();
}

bool Profiling::isOutdated() const
{
    return m_profile && m_program.isOutdated(m_revision);
}

bool Profiling::isOfOtherSetUp() const
{
    return m_profile && m_setUp != RunSetUp::of(m_program);
}

QList<Profiling::Pin> Profiling::pinsIn(Document &document)
{
    if (!m_profile || m_pins.contains(&document) || document.isLoading() ||
        m_program.workspace().lastEditOf(document.path()) > m_revision)
        return m_pins.value(&document);
    QList<Pin> &pins = m_pins[&document];
    for (const LineProfile &line : m_profile->lines) {
        const QTextBlock block = document.text().findBlockByNumber(line.place.line - 1);
        if (line.place.file == document.path() && block.isValid())
            pins << Pin{&line, QTextCursor(block), block.text().trimmed()};
    }
    return pins;
}

QHash<int, const LineProfile *> Profiling::linesIn(Document &document)
{
    QHash<int, const LineProfile *> lines;
    for (const Pin &pin : pinsIn(document)) {
        if (const QTextBlock block = pin.cursor.block(); block.text().trimmed() == pin.text)
            lines.insert(block.blockNumber(), pin.line);
    }
    return lines;
}

Place Profiling::presentPlaceOf(const Place &place)
{
    Document *document = m_program.workspace().documents().find(place.file);
    for (const Pin &pin : document ? pinsIn(*document) : QList<Pin>()) {
        if (pin.line->place == place)
            return {place.file, pin.cursor.blockNumber() + 1};
    }
    return place;
}

} // namespace kiln::ui
