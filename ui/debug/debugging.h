#pragma once

#include "ui/debug/debug_recording.h"

namespace kiln::ui {

/// The debugging of one program, which owns it: a record, the moment in it that the user looks at, and the watches. It
/// has no widgets.
class Debugging : public QObject {
    Q_OBJECT
public:
    /// Finds the next moment, on the thread pool.
    using Move = std::function<Visit(const debug::Record &, debug::Moment, const std::stop_token &)>;

    Debugging(Program &program, const Breakpoints &breakpoints);
    ~Debugging() override;

    /// Replaces the record once there is a new one. A failure comes as refused().
    QFuture<void> start(DebugOrder order);
    /// For the same work-item, and for the same place while debugging or after an edit.
    DebugOrder orderToResume() const;
    void stop();

    bool isActive() const { return m_recording != nullptr; }
    bool isRecording() const { return m_recordsUnderWay > 0; }
    bool isMoving() const { return m_isMoving; }

    const QStringList &watches() const { return m_watches; }
    void setWatches(const QStringList &watches);
    void addWatch(const QString &watch) { setWatches(m_watches + QStringList{watch}); }

    // All that follows is only for while it is active.
    const std::shared_ptr<const DebugRecording> &recording() const { return m_recording; }
    const debug::Record &record() const { return m_recording->record; }
    const Visit &visit() const { return m_visit; }
    debug::Moment moment() const { return m_visit.moment; }
    /// The moment before the user turned to other work-items, whose counterparts these are shown at.
    debug::Moment anchor() const { return m_anchor; }
    /// Among Record::stackAt().
    int frame() const { return m_frame; }
    Place place() const { return record().stackAt(moment()).value(m_frame).place; }
    Expected<debug::Value> evaluate(const QString &expression) const;

    bool isOutdated() const;
    /// The options or the launch are others now.
    bool hasOtherSetUp() const;
    /// From the recorded text of a file to what its document has now, or the other way.
    MovedLines editsOf(const Document &document, debug::Direction direction = debug::Direction::Forward) const;
    /// A sentence for each buffer that a device left otherwise.
    const QStringList &differences() const { return m_differences; }

    // Moves take turns, so that none is lost when keys come faster than a long record is searched.
    void step(debug::Stride stride, debug::Direction direction);
    void runTo(const Document &document, int line, debug::Direction direction);
    void goToStep(int step);
    /// By its global id. Another group is recorded first.
    void switchItem(const debug::Id &item);
    /// A move that goBack() undoes.
    void jump(const Move &move);
    void jumpTo(const Visit &visit);
    void goToWriteOf(const debug::Value &value, const std::optional<debug::Write> &write = {});
    bool canGoBack() const { return !m_jumps.isEmpty(); }
    void goBack();
    void chooseFrame(int frame);

signals:
    void changed();
    /// After changed(), if there is another place to show.
    void moved();
    /// After moved(), for the first place in a new record.
    void recorded();
    void refused(const QString &reason);

private:
    enum class Kind { Step, Jump, Switch };

    void enqueue(Kind kind, const Move &move);
    QFuture<void> makeMoves();
    void arrive(Kind kind, const Visit &visit);
    void recordItem(const debug::Id &item);
    QFuture<void> compareWithRuns();

    Program &m_program;
    const Breakpoints &m_breakpoints;
    DebugRecorder m_recorder;
    QStringList m_watches;

    std::stop_source m_stopRecording;
    int m_recordsUnderWay = 0;
    std::shared_ptr<const DebugRecording> m_recording;
    DebugOrder m_order; ///< That of the last record, which outlasts it.
    Revision m_revision = 0;
    QString m_launch;
    QStringList m_differences;
    Latest m_comparisons;

    Visit m_visit;
    debug::Moment m_anchor;
    int m_frame = 0;
    QList<debug::Moment> m_jumps; ///< Where each began.
    QList<std::pair<Kind, Move>> m_moves;
    std::stop_source m_stopMoving;
    bool m_isMoving = false;
};

} // namespace kiln::ui
