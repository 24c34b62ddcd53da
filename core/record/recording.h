// One run of an application under Kiln's layer, from its start to the projects (docs/recording.md). Use it on the main
// thread, which it never blocks.
#pragma once

#include "core/record/application.h"
#include "core/record/failed_call.h"
#include "core/record/hand_back.h"

class QTemporaryDir;

namespace kiln {

class ApplicationFiles;
class SpoolFolder;

struct RecordingRequest {
    ApplicationRequest application; ///< Without a spool.
    ConversionSettings conversion;  ///< With no output folder there are no projects, only counts and times.
    QList<HandBack> handBacks;      ///< None may have a refusal.
    /// The projects of an earlier recording, by their keys: their times are the ones before.
    QMap<QString, QString> earlier;
};

struct RecordedKernel {
    QString program; ///< Its id in the spool.
    QString name;
    QString project; ///< Empty until there is one.
    KernelCost cost;
    std::optional<KernelCost> before;
    bool isEdited = false;
};

struct RecordingResult {
    std::optional<ApplicationEnd> end;
    QList<RecordedKernel> kernels; ///< The costliest first.
    QList<FailedCall> failures;
    qsizetype programs = 0;
    QList<RecordedProject> projects; ///< Those that were written, in the application's order.
    QStringList replaced;            ///< The projects whose edit the application got.
    QStringList notes;               ///< Without those of the projects.
    QString unfinishedSpool;         ///< Set where something is left that resume() may yet convert.
};

class Recording : public QObject {
    Q_OBJECT
public:
    Recording(Builder &builder, RecordingRequest request);
    /// Kills the application. What it has left stays for resume().
    ~Recording() override;

    const RecordingRequest &request() const { return m_request; }
    RecordingResult result() const;
    RecordedProject convertedSoFar(const QString &program) const;

    /// Finishes when the application has ended, and fails if it cannot start.
    QFuture<Expected<>> run();
    /// In place of run(): takes over one of SpoolFolder::abandonedIn().
    QFuture<Expected<>> resume(QString spool);
    /// Asks the application to end. A second call kills it.
    void stop() { m_application.stop(); }

    /// While the application runs: reads the counts and times anew.
    QFuture<void> refresh();

    // These build, so the catalog must have its devices.

    /// Makes the project of one program now, with the launches so far, and returns its path.
    QFuture<Expected<QString>> projectOf(QString program, std::stop_token stop = {});
    /// After the end: makes all projects, and removes the spool unless it has more. A stop only cuts that short.
    QFuture<void> finish(std::stop_token stop = {});

signals:
    void printed(const QByteArray &bytes);
    void changed();
    void progressed(const QString &text);

private:
    Conversion &conversionOf(const QString &program);
    QString pathOfProject(const QString &program) const;
    QList<RecordedKernel> kernels() const;
    QFuture<void> saveCosts();

    Builder &m_builder;
    RecordingRequest m_request;
    std::shared_ptr<QTemporaryDir> m_scratch; ///< It may hold the next, and so must outlive it.
    std::shared_ptr<SpoolFolder> m_folder;
    std::shared_ptr<ApplicationFiles> m_applicationFiles;
    Application m_application;
    Spool m_spool;
    std::optional<ApplicationEnd> m_end;
    QMap<QString, Conversion *> m_conversions;
    QMap<QString, QMap<QString, KernelCost>> m_costsBefore; ///< By key and kernel.
    QStringList m_notes;
    QString m_unfinishedSpool;
    bool m_isFinishing = false;
    bool m_isSpoolClosed = false;
    Turns m_reads;
};

} // namespace kiln
