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
    const auto follow = [this] {
        if (m_profile)
            emit changed();
    };
    connect(&program, &Program::inputsChanged, this, follow);
    connect(&program, &Program::changed, this, follow);
    connect(&program.runs(), &Runs::changed, this, [this] { m_hasFindings = false; });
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

    m_text = BuiltText(request.build.project, *request.built, revision);
    // What a check has found stays, unless the profile has findings of its own to put in, or to take back.
    const bool hadFindings = std::exchange(m_hasFindings, profile.run.findings > 0);
    if (hadFindings || m_hasFindings)
        m_program.problems().clearFindings();
    if (m_hasFindings)
        m_program.problems().addFindings({simulator.label(), profile.run.diagnostics}, m_text);
    m_setUp = setUp;
    take(std::make_shared<const Profile>(profile));
}

void Profiling::close()
{
    m_stop.request_stop();
    if (std::exchange(m_hasFindings, false))
        m_program.problems().clearFindings();
    take(nullptr);
}

void Profiling::take(std::shared_ptr<const Profile> profile)
{
    m_edits.clear();
    m_profile = std::move(profile);
    emit changed();
}

bool Profiling::isOutdated() const
{
    return m_profile && m_text.isOutdatedIn(m_program);
}

bool Profiling::isOfOtherSetUp() const
{
    return m_profile && m_setUp != RunSetUp::of(m_program);
}

const MovedLines &Profiling::editsOf(const Document &document)
{
    const Revision lastEdit = m_program.workspace().lastEditOf(document.path());
    auto &[known, edits] = m_edits[document.path()];
    if (lastEdit > m_text.revision() && !document.isLoading() && std::exchange(known, lastEdit) != lastEdit) {
        edits = MovedLines(trimmedLinesOf(m_text.textOf(document.path()).value_or(QString())),
                           trimmedLinesOf(document.plainText()));
    }
    return edits;
}

QHash<int, const LineProfile *> Profiling::linesIn(const Document &document)
{
    if (!m_profile)
        return {};
    const MovedLines &edits = editsOf(document);
    QHash<int, const LineProfile *> lines;
    for (const LineProfile &line : m_profile->lines) {
        if (line.place.file == document.path() && edits.isKept(line.place.line))
            lines.insert(edits.lineAfter(line.place.line), &line);
    }
    return lines;
}

Place Profiling::presentPlaceOf(const Place &place)
{
    const Document *document = m_program.workspace().documents().find(place.file);
    return document ? Place{place.file, editsOf(*document).lineAfter(place.line), place.column} : place;
}

} // namespace kiln::ui
