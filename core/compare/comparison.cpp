#include "core/compare/comparison.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/compare/speed.h"
#include "core/run/buffer_store.h"

namespace kiln {

Comparison::Comparison(Builder &builder, ComparisonRequest request)
    : m_runner(builder, std::make_shared<BufferStore>(request.outputBudget)), m_request(std::move(request))
{
    const Project &project = m_request.build.project;
    m_matrix.title = fileNameOf(project.path.isEmpty() ? project.sources.value(0) : project.path);
    if (m_request.launch)
        m_matrix.launch = m_request.launch->launch.name;
    m_matrix.columns = m_request.columns.size();
    for (const Device &device : std::as_const(m_request.devices)) {
        for (const OptionSet &options : std::as_const(m_request.columns))
            m_matrix.cells << Cell{.device = device, .options = options};
    }
}

BuildRequest Comparison::requestOf(qsizetype cell) const
{
    BuildRequest request = m_request.build;
    request.device = m_matrix.cells[cell].device;
    request.options = m_matrix.cells[cell].options;
    return request;
}

QString Comparison::progress() const
{
    const auto countIn = [&](Cell::Phase phase) { return std::ranges::count(m_matrix.cells, phase, &Cell::phase); };
    const qsizetype all = m_matrix.cells.size();
    if (const qsizetype open = countIn(Cell::Phase::Building) + countIn(Cell::Phase::Running); open > 0)
        return subst(Tr::tr("Comparing: %1 of %2 cells…"), all - open, all);
    if (countIn(Cell::Phase::Timing) > 0)
        return Tr::tr("Timing the cells in turns…");
    return countIn(Cell::Phase::Blaming) > 0 ? Tr::tr("Looking for the options to blame…") : Tr::tr("Comparing…");
}

QFuture<void> Comparison::run(std::stop_token stop)
{
    QList<QFuture<void>> filling;
    for (qsizetype index = 0; index < m_matrix.cells.size(); ++index)
        filling << fillCell(index, stop);
    for (const QFuture<void> &each : std::as_const(filling))
        co_await each;

    co_await timeCells(stop);

    QList<QFuture<void>> blaming;
    for (qsizetype index = 0; index < m_matrix.cells.size(); ++index)
        blaming << blameCell(index, stop);
    for (const QFuture<void> &each : std::as_const(blaming))
        co_await each;
}

QFuture<void> Comparison::setReference(qsizetype cell)
{
    m_matrix.reference = cell;
    for (qsizetype index = 0; index < m_matrix.cells.size(); ++index)
        co_await judge(index);
}

QFuture<BuildResult> Comparison::buildCell(qsizetype index, std::stop_token stop)
{
    // NVIDIA logs registers and spills only if asked, and no column can ask: other drivers refuse the flag.
    const QString verbose = "-cl-nv-verbose";
    BuildRequest request = requestOf(index);
    const bool asks = !request.device.isTarget() && request.device.extensions.contains("cl_nv_compiler_options") &&
                      !OptionLine(request.options.options).has(verbose);
    if (asks)
        request.options.options.prepend(verbose + ' ');
    BuildResult build = co_await m_runner.builder().build(request, stop);
    if (asks) {
        build.options = build.options.mid(verbose.size()).trimmed();
        build.notes << subst(Tr::tr("Kiln added %1, so that the driver logs registers and spills."), verbose);
    }
    co_return build;
}

QFuture<void> Comparison::fillCell(qsizetype index, std::stop_token stop)
{
    const BuildResult build = co_await buildCell(index, stop);
    const auto measure = [build] { return resourcesOf(build); };
    const QList<KernelResources> resources = co_await inBackground(measure);
    m_matrix.cells[index].run.build = build;
    m_matrix.cells[index].resources = resources;
    m_matrix.cells[index].device = build.device; // A target's compiler is known only now.
    if (!m_request.launch || build.device.isTarget() || build.status != Status::Success) {
        enter(index, Cell::Phase::Done);
        co_return;
    }

    enter(index, Cell::Phase::Running);
    const RunRequest request{requestOf(index), *m_request.launch, build};
    const PreparedRun prepared = co_await m_runner.prepare(request, stop);
    const RunOptions once{.repeat = 0};
    const RunResult run = co_await m_runner.execute(prepared, once, stop);
    m_matrix.cells[index].run = run;
    if (run.completed && build.device.type != DeviceType::Simulator)
        m_contenders.insert(index, {.prepared = prepared, .first = run});
    const QFuture<void> judging = index == m_matrix.reference ? setReference(index) : judge(index);
    co_await judging;
    enter(index, m_contenders.contains(index) ? Cell::Phase::Timing : Cell::Phase::Done);
}

QFuture<void> Comparison::judge(qsizetype index)
{
    const qsizetype reference = m_matrix.reference;
    const RunResult &expected = m_matrix.cells.at(reference).run;
    const RunResult &found = m_matrix.cells.at(index).run;
    const QFuture<Agreement> judging = expected.completed && found.completed
                                           ? inBackground([expected, found] { return agreementOf(expected, found); })
                                           : ready(Agreement());
    Agreement agreement = co_await judging;
    if (reference != m_matrix.reference)
        co_return;
    if (m_matrix.cells[index].blame.kind == Blame::Kind::Fallback && reference == m_matrix.firstInRowOf(index)) {
        agreement.verdict = Verdict::Inconclusive;
        agreement.doubt = Tr::tr("the two differ only while Oclgrind runs one of them without optimisation");
    }
    m_matrix.cells[index].agreement = agreement;
    emit cellChanged(index);
}

QFuture<void> Comparison::timeCells(std::stop_token stop)
{
    const QList<qsizetype> cells = m_contenders.keys();
    const QList<Contender> contenders = std::exchange(m_contenders, {}).values();
    const std::function<void(qsizetype, const Contender &)> onSample =
        [this, cells](qsizetype which, const Contender &contender) { takeTimes(cells[which], contender); };
    co_await timeInTurns(m_runner, contenders, stop, onSample);
    for (const qsizetype index : cells)
        enter(index, Cell::Phase::Done);
}

void Comparison::takeTimes(qsizetype index, const Contender &contender)
{
    Cell &cell = m_matrix.cells[index];
    cell.varies = contender.varies;
    cell.isTimed = !contender.failed && !contender.times.samples.isEmpty();
    if (contender.failed) {
        cell.run = *contender.failed;
        cell.agreement = {};
    } else {
        cell.run.kernelMs = contender.times;
    }

    const qsizetype first = m_matrix.firstInRowOf(index);
    const Cell &baseline = m_matrix.cells.at(first);
    // Only a new time of the row's first cell changes the speed-up of the others.
    const qsizetype end = index == first ? first + m_matrix.columns : index + 1;
    for (qsizetype each = index; each < end; ++each) {
        Cell &other = m_matrix.cells[each];
        other.speedUp =
            baseline.isTimed && other.isTimed ? speedUpOf(baseline.run.kernelMs, other.run.kernelMs) : std::nullopt;
        emit cellChanged(each);
    }
}

QFuture<void> Comparison::blameCell(qsizetype index, std::stop_token stop)
{
    const Cell baseline = m_matrix.cells.at(m_matrix.firstInRowOf(index));
    const Cell suspect = m_matrix.cells.at(index);
    const auto diagnose = [baseline, suspect] { return symptomOf(baseline.run, suspect.run); };
    const Symptom symptom = co_await inBackground(diagnose);
    if (symptom == Symptom::None || stop.stop_requested())
        co_return;

    Blame blame{.kind = Blame::Kind::Varies};
    if (symptom != Symptom::ResultDiffers || !(baseline.varies || suspect.varies)) {
        enter(index, Cell::Phase::Blaming);
        BlameSearch search(m_runner, requestOf(index), m_request.launch, stop);
        blame = co_await search.find(baseline.options, baseline.run, suspect.run);
    }
    m_matrix.cells[index].blame = blame;
    if (blame.kind == Blame::Kind::Fallback)
        co_await judge(index);
    enter(index, Cell::Phase::Done);
}

void Comparison::enter(qsizetype index, Cell::Phase phase)
{
    m_matrix.cells[index].phase = phase;
    emit cellChanged(index);
}

} // namespace kiln
