#pragma once

#include "core/record/program_draft.h"
#include "core/record/turns.h"
#include "core/run/runner.h"

namespace kiln {

/// What became of one program of the application.
struct RecordedProject {
    QString program; ///< Its id in the spool.
    QString key;
    QString path; ///< Empty if there is none, as a note says.
    QStringList launches;
    QStringList equals;
    QStringList notes;
    /// Set if the application's own build failed, with the places in the project's files.
    std::optional<BuildResult> failedBuild;
    /// Kiln's build, of a program that the application built too. Its places are not the project's.
    BuildResult build;
    /// Something is still only in the spool, for a reason that may pass.
    bool isUnfinished = false;

    QString name() const;
};

struct ConversionSettings {
    QString output;
    bool replays = true;
    std::chrono::milliseconds timeout = defaultTimeout;
};

/// Makes the project of one program of a spool, and adds the launches that come later. It builds and replays a copy of
/// its own, so the user may edit the project meanwhile. Use it on the main thread; its calls take turns.
class Conversion : public QObject {
    Q_OBJECT
public:
    using Drafting = std::function<Expected<ProgramDraft>(const Spool &)>;
    enum class Extent {
        Build,         ///< Nothing is written yet. Many may do this at once.
        EndedLaunches, ///< While the application runs.
        All,
    };

    Conversion(Builder &builder, const QString &program, ConversionSettings settings, Drafting drafting,
               QObject *parent);

    QFuture<void> update(Spool spool, Extent extent, std::stop_token stop);
    const RecordedProject &result() const { return m_result; }

signals:
    void replaying(const QString &launch);

private:
    QFuture<bool> prepare(Spool spool, std::stop_token stop);
    QFuture<bool> addLaunch(Spool spool, SpooledLaunch spooled, std::stop_token stop);
    QFuture<void> replay(Launch launch, SpooledDevice device, std::stop_token stop);
    QFuture<void> write(Spool spool);
    void leaveUnfinished(const QString &reason);
    void noteOnLaunch(const QString &launch, const QString &note);
    QString workFolder(const Spool &spool) const;

    Runner m_runner;
    ConversionSettings m_settings;
    Drafting m_drafting;
    Turns m_turns;
    std::optional<ProgramDraft> m_draft; ///< With the launches that are not yet written.
    BuildRequest m_request;
    QSet<QString> m_dataNames;
    QStringList m_passingNotes; ///< Those that the project does not keep.
    bool m_isComplete = false;
    RecordedProject m_result;
};

} // namespace kiln
