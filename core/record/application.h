// An application that runs with Kiln's layer in it, and fills a spool (core/protocol/spool.h). Use it on one thread.
#pragma once

#include "core/base/expected.h"
#include "core/protocol/spool.h"

#include <QFuture>
#include <QObject>

#include <memory>

class QProcess;

namespace kiln {

class SignalRelay;

struct ApplicationRequest {
    enum class Streams {
        Shared,        ///< It has Kiln's stdin, stdout and stderr, and gets the signals that are sent to Kiln.
        OutputToError, ///< The same, but its stdout is Kiln's stderr.
        Captured,      ///< It has no input, and all that it prints comes through Application::printed.
    };

    QStringList command;     ///< The program, and its arguments.
    QString folder;          ///< Empty for the current one.
    QStringList environment; ///< NAME=VALUE, on top of Kiln's own.
    Streams streams = Streams::Shared;

    QString spool;       ///< A folder of the caller's, empty but for replacements.
    QStringList kernels; ///< Whose launches to keep. Empty for all.
    qint64 skip = 0;
    qint64 count = 1; ///< With 0, launches are only counted.
    qint64 limit = spool::defaultLimit;
    bool timesKernels = false;
};

struct ApplicationEnd {
    int exitCode = 0; ///< After a signal, 128 and its number, as in a shell.
    int signal = 0;
};

class Application : public QObject {
    Q_OBJECT

public:
    explicit Application(QObject *parent = nullptr);
    /// Kills the application if it still runs.
    ~Application() override;

    /// Finishes when the application has ended, and fails if it cannot start. One at a time.
    QFuture<Expected<ApplicationEnd>> run(const ApplicationRequest &request);
    /// Asks the application to end. A second call kills it.
    void stop();

signals:
    void printed(const QByteArray &bytes);

private:
    QProcess *m_process = nullptr;
    std::unique_ptr<SignalRelay> m_relay;
    bool m_leadsGroup = false;
    bool m_wasAskedToEnd = false;
};

/// For a spool with no program in it after the run: why, and what to do. This reads files: call it off the UI thread.
QString whyNothingWasRecorded(const ApplicationRequest &request);

} // namespace kiln
