#pragma once

#include "core/base/latest.h"
#include "core/run/runner.h"
#include "ui/workspace/built_text.h"

namespace kiln::ui {

class Program;

/// What decides the result of a run, beside the text.
struct RunSetUp {
    OptionSet options;
    QList<Launch> launches; ///< One may take its buffers from others.
    qsizetype chosen = 0;

    static RunSetUp of(Program &program);
    bool operator==(const RunSetUp &) const = default;
};

/// A program's latest run of its chosen launch: on each ticked device, or on Oclgrind for a check.
class Runs : public QObject {
    Q_OBJECT

public:
    explicit Runs(Program &program);
    ~Runs() override { m_stop.request_stop(); }

    struct Order {
        RunOptions options;
        Place cursor;          ///< The kernel there gets a launch if the program has none.
        bool atCursor = false; ///< A launch of that kernel is chosen first.
        bool anySize = false;  ///< A check does not hold back from a large launch.
    };

    struct Ending {
        enum class Kind { Finished, Superseded, Refused, TooLarge };

        Kind kind = Kind::Finished;
        QString reason;
    };

    /// Stops the run under way.
    QFuture<Ending> start(Order order);

    /// In the order of the devices, as far as they have finished.
    const QList<RunResult> &results() const { return m_results; }
    bool isRunning() const { return m_running; }
    /// The text is no longer that of the results.
    bool isOutdated() const;
    /// The results are of the text, the options and the launch that a run would have now.
    bool isCurrent() const;

signals:
    void changed();

private:
    QFuture<Ending> runOn(QList<Device> devices, Order order, std::stop_token stop, Latest::Turn turn);
    Expected<QList<Device>> devicesFor(const RunOptions &options) const;

    Program &m_program;
    Runner m_runner;
    QList<RunResult> m_results;
    BuiltText m_text;
    RunSetUp m_setUp;
    std::stop_source m_stop;
    Latest m_latest;
    bool m_running = false;
};

} // namespace kiln::ui
