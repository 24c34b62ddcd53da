#pragma once

#include "ui/record/record_setup.h"
#include "ui/shell/shell.h"

namespace kiln::ui {

/// The window's one recording, and the commands that start, stop and open it.
class Recorder : public QObject {
    Q_OBJECT
public:
    enum class State { Idle, Preparing, Running, Converting };

    explicit Recorder(const Shell &shell);

    State state() const { return m_state; }
    const RecordingResult &result() const { return m_result; }
    /// Such as "ffmpeg". Empty before the first run, and for one that was resumed.
    QString application() const;
    bool isHandBack() const { return m_recording && !m_recording->request().handBacks.isEmpty(); }
    bool hasAskedToEnd() const { return m_hasAskedToEnd; }

    void askToRecord();
    /// Of the program in front.
    QFuture<void> handBack();
    /// Of RecordingResult::unfinishedSpool.
    QFuture<void> resume();
    /// Asks the application to end, and at the second call kills it. Else it cuts Kiln's own work short.
    void stop();

    /// The project of one of the application's programs, at a kernel with its launch or else at its first error.
    QFuture<void> open(QString program, QString kernel = {});

signals:
    /// What was shown of the last recording is gone.
    void started();
    void changed();
    void printed(const QByteArray &bytes);
    /// The user has asked for something that the recording's tab shows.
    void wantsToBeSeen();

protected:
    /// Holds the window open while a recording is under way.
    bool eventFilter(QObject *window, QEvent *event) override;

private:
    bool agreesToClose() const;
    QFuture<std::optional<HandBack>> prepare(QPointer<Program> program);
    bool refusesWhileBusy();
    void adopt(RecordingRequest request);
    QFuture<void> run(RecordingRequest request);
    QFuture<void> convert();
    void setState(State state);

    const Shell &m_shell;
    std::unique_ptr<Recording> m_recording;
    RecordingResult m_result;
    State m_state = State::Idle;
    std::stop_source m_stop;
    QTimer m_poll;
    Latest m_opening;
    bool m_hasAskedToEnd = false;
    bool m_closesWhenIdle = false;
    bool m_hasShownTheWayBack = false;
    /// The projects, by key, that the stored command has made or was last run with.
    QMap<QString, QString> m_projects;
};

} // namespace kiln::ui
