#include "ui/debug/debugging.h"

#include "core/base/tr.h"
#include "core/debug/device_difference.h"
#include "ui/workspace/setting_for.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {
namespace {

QString watchesSettingOf(const Program &program)
{
    return settingFor("watches", keyOf(program.project()));
}

} // namespace

Debugging::Debugging(Program &program, const Breakpoints &breakpoints)
    : QObject(&program), m_program(program), m_breakpoints(breakpoints), m_recorder(program, breakpoints),
      m_watches(program.workspace().preferences().store().value(watchesSettingOf(program)).toStringList())
{
    const auto follow = [this] {
        if (isActive())
            emit changed();
    };
    connect(&program, &Program::inputsChanged, this, follow);
    connect(&program, &Program::changed, this, follow);
    connect(&program.runs(), &Runs::changed, this, &Debugging::compareWithRuns);
}

Debugging::~Debugging()
{
    m_stopRecording.request_stop();
    m_stopMoving.request_stop();
}

QFuture<void> Debugging::start(DebugOrder order)
{
    std::exchange(m_stopRecording, {}).request_stop();
    const std::stop_source stop = m_stopRecording;
    ++m_recordsUnderWay;
    emit changed();
    const Expected<DebugRecorder::Outcome> outcome = co_await m_recorder.record(order, stop);
    --m_recordsUnderWay;
    if (stop.stop_requested() || !outcome) {
        emit changed();
        if (!stop.stop_requested() && !outcome.error().isEmpty())
            emit refused(outcome.error());
        co_return;
    }
    m_stopMoving.request_stop();
    m_recording = outcome->recording;
    m_order = {.withEarlierGroups = order.withEarlierGroups, .uninitialized = order.uninitialized};
    m_revision = m_recording->text.revision();
    m_launch = m_recording->run.launch;
    m_jumps.clear();
    m_differences.clear();
    arrive(Kind::Step, outcome->first);
    emit recorded();
    compareWithRuns();
}

DebugOrder Debugging::orderToResume() const
{
    if (m_launch != m_program.launches().names().value(m_program.launches().chosenIndex()))
        return {};
    DebugOrder order = m_order;
    if (isActive())
        order.bookmark = debug::bookmarkOf(record(), moment());
    if (order.bookmark)
        order.item = order.bookmark->item;
    if (!isActive() && !m_program.isOutdated(m_revision))
        order.bookmark.reset();
    return order;
}

void Debugging::stop()
{
    m_stopRecording.request_stop();
    m_stopMoving.request_stop();
    m_comparisons.supersede();
    if (isActive())
        m_order.bookmark = debug::bookmarkOf(record(), moment());
    m_recording.reset();
    m_jumps.clear();
    emit changed();
}

void Debugging::setWatches(const QStringList &watches)
{
    m_watches = watches;
    m_watches.removeDuplicates();
    QSettings &store = m_program.workspace().preferences().store();
    if (m_watches.isEmpty())
        store.remove(watchesSettingOf(m_program));
    else
        store.setValue(watchesSettingOf(m_program), m_watches);
    emit changed();
}

Expected<debug::Value> Debugging::evaluate(const QString &expression) const
{
    return debug::evaluate(record(), moment(), expression, m_frame);
}

bool Debugging::isOutdated() const
{
    return m_recording->text.isOutdatedIn(m_program);
}

bool Debugging::hasOtherSetUp() const
{
    return m_recording->setUp != RunSetUp::of(m_program);
}

MovedLines Debugging::editsOf(const Document &document, debug::Direction direction) const
{
    if (!isOutdated() || !m_recording->lines.contains(document.path()))
        return {};
    const QStringList recorded = m_recording->lines[document.path()];
    const QStringList present = trimmedLinesOf(document.plainText());
    return direction == debug::Direction::Forward ? MovedLines(recorded, present) : MovedLines(present, recorded);
}

QFuture<void> Debugging::compareWithRuns()
{
    const Runs &runs = m_program.runs();
    if (!isActive() || isOutdated() || hasOtherSetUp() || runs.isRunning() || !runs.isCurrent())
        co_return;
    QList<RunResult> results = runs.results();
    results.removeIf([](const RunResult &result) { return !result.completed || result.checked; });
    if (results.isEmpty())
        co_return;
    const Latest::Turn turn = m_comparisons.begin();
    const std::shared_ptr<const DebugRecording> recording = m_recording;
    const auto compare = [recording, results] {
        QStringList sentences;
        for (const RunResult &result : results)
            sentences << debug::differencesFrom(recording->record, result.withBuffers());
        return sentences;
    };
    const QStringList sentences = co_await inBackground(compare);
    if (!turn.isLatest() || recording != m_recording)
        co_return;
    m_differences = sentences;
    emit changed();
}

void Debugging::step(debug::Stride stride, debug::Direction direction)
{
    enqueue(Kind::Step, [stride, direction, breakpoints = m_recording->place(m_breakpoints)](
                            const debug::Record &record, debug::Moment from, const std::stop_token &stop) {
        return visitOf(debug::step(record, from, stride, direction, breakpoints, stop));
    });
}

void Debugging::runTo(const Document &document, int line, debug::Direction direction)
{
    const Place place{document.path(), editsOf(document, debug::Direction::Backward).lineAfter(line)};
    enqueue(Kind::Step, [place, direction, breakpoints = m_recording->place(m_breakpoints)](
                            const debug::Record &record, debug::Moment from, const std::stop_token &stop) {
        return visitOfLine(record, from, place, direction, breakpoints, stop);
    });
}

void Debugging::goToStep(int step)
{
    m_stopMoving.request_stop();
    arrive(Kind::Step, {{moment().item, step}});
}

void Debugging::switchItem(const debug::Id &item)
{
    const std::optional<int> index = record().itemWith(item);
    if (!index) {
        recordItem(item);
        return;
    }
    m_stopRecording.request_stop();
    enqueue(Kind::Switch, [index](const debug::Record &record, debug::Moment anchor, const std::stop_token &) {
        return visitOfItem(record, anchor, *index);
    });
}

void Debugging::recordItem(const debug::Id &item)
{
    DebugOrder order = m_order;
    order.bookmark = debug::bookmarkOf(record(), m_anchor);
    order.item = order.bookmark->item = item;
    start(order);
}

void Debugging::jump(const Move &move)
{
    enqueue(Kind::Jump, move);
}

void Debugging::jumpTo(const Visit &visit)
{
    m_stopMoving.request_stop();
    arrive(Kind::Jump, visit);
}

void Debugging::goToWriteOf(const debug::Value &value, const std::optional<debug::Write> &write)
{
    jump([value, write, seenAt = moment()](const debug::Record &record, debug::Moment, const std::stop_token &) {
        return visitOfWrite(record, seenAt, value, write);
    });
}

void Debugging::goBack()
{
    m_stopMoving.request_stop();
    arrive(Kind::Step, {m_jumps.takeLast()});
}

void Debugging::chooseFrame(int frame)
{
    m_frame = frame;
    emit changed();
    emit moved();
}

void Debugging::enqueue(Kind kind, const Move &move)
{
    if (m_stopMoving.stop_requested()) {
        m_moves.clear();
        m_stopMoving = {};
    }
    m_moves.emplace_back(kind, move);
    if (!m_isMoving)
        makeMoves();
}

QFuture<void> Debugging::makeMoves()
{
    // Most moves end at once, and the status bar must not flash for those.
    std::optional<Activity> activity;
    QTimer patience;
    patience.setSingleShot(true);
    patience.callOnTimeout(
        [&] { activity.emplace(m_program.workspace().activities(), Tr::tr("Searching the record…"), m_stopMoving); });
    m_isMoving = true;
    while (!m_moves.isEmpty() && !m_stopMoving.stop_requested()) {
        const std::pair<Kind, Move> next = m_moves.takeFirst();
        const std::stop_token stop = m_stopMoving.get_token();
        const auto find = [recording = m_recording, move = next.second, stop,
                           from = next.first == Kind::Switch ? m_anchor : moment()] {
            return move(recording->record, from, stop);
        };
        patience.start(std::chrono::milliseconds(200));
        const Visit visit = co_await inBackground(find);
        activity.reset();
        if (!stop.stop_requested())
            arrive(next.first, visit);
    }
    m_isMoving = false;
}

void Debugging::arrive(Kind kind, const Visit &visit)
{
    if (visit.needsAnotherRecord) {
        recordItem(record().globalId(visit.moment.item));
        return;
    }
    if (kind == Kind::Jump && visit.moment != moment())
        m_jumps << moment();
    if (kind != Kind::Switch)
        m_anchor = visit.moment;
    m_visit = visit;
    m_frame = 0;
    emit changed();
    emit moved();
}

} // namespace kiln::ui
