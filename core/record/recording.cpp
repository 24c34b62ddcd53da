#include "core/record/recording.h"

#include "core/base/tr.h"
#include "core/record/application_files.h"
#include "core/record/recording_notes.h"
#include "core/record/spool_folder.h"

#include <QTemporaryDir>

namespace kiln {
namespace {

struct Groundwork {
    std::shared_ptr<SpoolFolder> folder;
    std::shared_ptr<QTemporaryDir> scratch;
    QMap<QString, QMap<QString, KernelCost>> costsBefore;
    QStringList abandoned;
};

Expected<Groundwork> layGroundwork(const RecordingRequest &request)
{
    Groundwork ground;
    const QString &output = request.conversion.output;
    if (output.isEmpty() || !request.handBacks.isEmpty()) {
        ground.scratch = std::make_shared<QTemporaryDir>(QDir::tempPath() + "/kiln-edit-XXXXXX");
        if (!ground.scratch->isValid())
            return failure(subst(Tr::tr("%1 cannot be written: %2"), QDir::tempPath(), ground.scratch->errorString()));
    }
    if (!output.isEmpty())
        ground.abandoned = SpoolFolder::abandonedIn(output);
    KILN_TRY(ground.folder, SpoolFolder::create(output.isEmpty() ? ground.scratch->path() : output));
    for (const HandBack &handBack : request.handBacks) {
        if (const auto written = writeHandBack(handBack, ground.folder->path(), ground.scratch->path()); !written) {
            ground.folder->remove();
            return failure(written.error());
        }
    }
    for (const auto &[key, project] : request.earlier.asKeyValueRange())
        ground.costsBefore[key] = loadKernelCosts(project);
    return ground;
}

} // namespace

Recording::Recording(Builder &builder, RecordingRequest request)
    : m_builder(builder), m_request(std::move(request)), m_applicationFiles(std::make_shared<ApplicationFiles>())
{
    for (const HandBack &handBack : std::as_const(m_request.handBacks))
        m_request.earlier[recordedFrom(handBack.edit.project).key] = handBack.edit.project.path;
    if (m_request.conversion.output.isEmpty())
        m_request.application.count = 0;
    connect(&m_application, &Application::printed, this, &Recording::printed);
}

Recording::~Recording() = default;

QFuture<Expected<>> Recording::run()
{
    const auto prepare = [request = m_request] { return layGroundwork(request); };
    const Expected<Groundwork> ground = co_await inBackground(prepare);
    if (!ground)
        co_return failure(ground.error());
    m_folder = ground->folder;
    m_scratch = ground->scratch;
    m_costsBefore = ground->costsBefore;
    m_unfinishedSpool = ground->abandoned.value(0);
    m_spool.folder = m_request.application.spool = m_folder->path();

    const Expected<ApplicationEnd> end = co_await m_application.run(m_request.application);
    const auto tidy = [folder = m_folder, hasRun = end.has_value()] {
        hasRun ? folder->releaseReserve() : folder->remove();
        return true;
    };
    co_await inBackground(tidy);
    if (!end)
        co_return failure(end.error());
    co_await refresh();
    if (m_spool.programs.isEmpty() && m_spool.totals.programLosses == 0) {
        const auto explain = [request = m_request.application] { return whyNothingWasRecorded(request); };
        m_notes << co_await inBackground(explain);
    }
    m_end = *end;
    emit changed();
    co_return Expected<>();
}

QFuture<Expected<>> Recording::resume(QString spool)
{
    const auto adopt = [spool] {
        SpoolFolder(spool).releaseReserve();
        return SpoolFolder::adopt(spool);
    };
    const Expected<std::shared_ptr<SpoolFolder>> folder = co_await inBackground(adopt);
    if (!folder)
        co_return failure(folder.error());
    m_folder = *folder;
    m_spool.folder = spool;
    co_await refresh();
    co_return Expected<>();
}

QFuture<void> Recording::refresh()
{
    const Turns::Turn turn(m_reads);
    co_await turn.start;
    if (m_spool.folder.isEmpty() || m_isFinishing)
        co_return;
    const auto read = [spool = m_spool] { return refreshed(spool); };
    const Spool spool = co_await inBackground(read);
    if (m_isFinishing)
        co_return;
    m_spool = spool;
    emit changed();
}

QFuture<Expected<QString>> Recording::projectOf(QString program, std::stop_token stop)
{
    const bool makesProjects = !m_request.conversion.output.isEmpty();
    if (makesProjects && m_spool.programs.contains(program) && !m_isSpoolClosed) {
        co_await refresh();
        const auto extent = m_end ? Conversion::Extent::All : Conversion::Extent::EndedLaunches;
        co_await conversionOf(program).update(m_spool, extent, stop);
        emit changed();
    }
    if (const QString path = pathOfProject(program); !path.isEmpty())
        co_return path;
    const QStringList notes = convertedSoFar(program).notes;
    co_return failure(notes.isEmpty() ? Tr::tr("That program has no project. Record the application again to get one.")
                                      : notes.join(' '));
}

QFuture<void> Recording::finish(std::stop_token stop)
{
    if (!m_folder || std::exchange(m_isFinishing, true))
        co_return;
    QList<Conversion *> conversions;
    if (!m_request.conversion.output.isEmpty()) {
        for (const SpooledProgram &program : m_spool.finalPrograms())
            conversions << &conversionOf(program.id);
    }
    // The builds may overlap. The launches go one by one, since each holds its buffers in memory.
    for (Conversion *conversion : std::as_const(conversions))
        conversion->update(m_spool, Conversion::Extent::Build, stop);
    bool isUnfinished = false;
    for (qsizetype index = 0; index < conversions.size(); ++index) {
        emit progressed(subst(Tr::tr("Making project %1 of %2…"), index + 1, conversions.size()));
        co_await conversions[index]->update(m_spool, Conversion::Extent::All, stop);
        isUnfinished |= conversions[index]->result().isUnfinished;
        emit changed();
    }
    m_isSpoolClosed = true;
    co_await saveCosts();

    if (isUnfinished)
        m_unfinishedSpool = m_folder->path();
    auto close = [folder = std::exchange(m_folder, {}), scratch = std::exchange(m_scratch, {}),
                  isUnfinished]() mutable {
        if (!isUnfinished)
            folder->remove();
        folder.reset();
        scratch.reset();
        return true;
    };
    co_await inBackground(std::move(close));
    emit changed();
}

QFuture<void> Recording::saveCosts()
{
    QMap<QString, QMap<QString, KernelCost>> costs;
    for (const RecordedKernel &kernel : kernels()) {
        if (const QString project = convertedSoFar(kernel.program).path; !project.isEmpty())
            costs[project][kernel.name] = kernel.cost;
    }
    const auto save = [costs]() -> Expected<> {
        for (const auto &[project, ofKernels] : costs.asKeyValueRange())
            KILN_CHECK(saveKernelCosts(project, ofKernels));
        return {};
    };
    const Expected<> saved = co_await inBackground(save);
    if (!saved)
        m_notes << saved.error();
}

Conversion &Recording::conversionOf(const QString &program)
{
    if (Conversion *known = m_conversions.value(program))
        return *known;
    Conversion::Drafting drafting = [program, files = m_applicationFiles](const Spool &spool) {
        return draftOfProgram(spool, program, *files);
    };
    const SpooledProgram spooled = m_spool.programs.value(program);
    for (const HandBack &handBack : std::as_const(m_request.handBacks)) {
        if (spooled.wasReplaced() && recordedFrom(handBack.edit.project).key == spooled.key)
            drafting = [program, edit = handBack.edit](const Spool &spool) {
                return draftOfReplacement(spool, program, edit);
            };
    }
    auto *conversion = new Conversion(m_builder, program, m_request.conversion, drafting, this);
    connect(conversion, &Conversion::replaying, this,
            [this](const QString &launch) { emit progressed(subst(Tr::tr("Replaying %1…"), launch)); });
    m_conversions.insert(program, conversion);
    return *conversion;
}

RecordedProject Recording::convertedSoFar(const QString &program) const
{
    const Conversion *conversion = m_conversions.value(program);
    return conversion ? conversion->result() : RecordedProject();
}

QString Recording::pathOfProject(const QString &program) const
{
    const QString own = convertedSoFar(program).path;
    return own.isEmpty() ? m_request.earlier.value(m_spool.programs.value(program).key) : own;
}

QList<RecordedKernel> Recording::kernels() const
{
    QList<RecordedKernel> all;
    for (const SpooledKernel &spooled : m_spool.kernels) {
        if (spooled.counts.launches == 0)
            continue;
        RecordedKernel &kernel =
            all.emplace_back(RecordedKernel{spooled.program, spooled.name, pathOfProject(spooled.program)});
        kernel.cost.launches = qint64(spooled.counts.launches);
        if (spooled.counts.timed > 0)
            kernel.cost.totalMs = spooled.counts.nanoseconds() / 1e6;
        const auto before = m_costsBefore.value(m_spool.programs.value(spooled.program).key);
        if (before.contains(kernel.name))
            kernel.before = before[kernel.name];
        kernel.isEdited = std::ranges::any_of(m_spool.membersOf(spooled.program), &SpooledProgram::wasReplaced);
    }
    std::ranges::stable_sort(all, {}, [](const RecordedKernel &kernel) {
        return std::tuple(-kernel.cost.totalMs.value_or(0), -kernel.cost.launches, kernel.name);
    });
    return all;
}

RecordingResult Recording::result() const
{
    RecordingResult result{.end = m_end, .kernels = kernels(), .notes = m_notes, .unfinishedSpool = m_unfinishedSpool};
    for (const SpooledFailure &failure : m_spool.failures)
        result.failures << explainFailedCall(failure, convertedSoFar(failure.program));
    std::ranges::stable_sort(result.failures, {}, &FailedCall::call);

    result.notes << notesOnLosses(m_spool, m_request.application);
    if (m_end) {
        result.notes << notesOnChoice(m_spool, m_request.application);
        for (const HandBack &handBack : m_request.handBacks) {
            const HandBackEffect effect = effectOfHandBack(m_spool, handBack, result.kernels);
            result.notes << effect.notes;
            if (effect.wasUsed)
                result.replaced << handBack.edit.project.path;
        }
    }
    for (const SpooledProgram &program : m_spool.finalPrograms()) {
        ++result.programs;
        const RecordedProject project = convertedSoFar(program.id);
        if (project.path.isEmpty())
            result.notes << project.notes;
        else if (!std::ranges::count(result.projects, project.path, &RecordedProject::path))
            result.projects << project;
    }
    result.notes.removeDuplicates();
    return result;
}

} // namespace kiln
