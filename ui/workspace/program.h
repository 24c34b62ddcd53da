#pragma once

#include "core/compare/comparison.h"
#include "core/tune/tuning.h"
#include "ui/workspace/builds.h"
#include "ui/workspace/launches.h"
#include "ui/workspace/open_project.h"
#include "ui/workspace/problem_list.h"
#include "ui/workspace/runs.h"
#include "ui/workspace/set_ups.h"

namespace kiln::ui {

class Workspace;

/// A comparison or a tuning, under way or done. It stops when it is replaced.
template <typename Job>
struct Experiment {
    Experiment() = default;
    ~Experiment() { stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(Experiment)

    /// Returns the former job, for whoever shows it to let go first.
    [[nodiscard]] std::unique_ptr<Job> replace(std::unique_ptr<Job> next, Revision now)
    {
        std::exchange(stop, {}).request_stop();
        revision = now;
        isRunning = true;
        return std::exchange(job, std::move(next));
    }

    std::unique_ptr<Job> job;
    std::stop_source stop;
    Revision revision = 0;
    bool isRunning = false;
};

/// A project, or loose sources, with all that belongs to it: the chosen option set and launch, and every result. Its
/// jobs go on while another program is in front, and end with it.
class Program : public QObject {
    Q_OBJECT

public:
    /// `stored` is what the project's file held, if it has one.
    Program(Workspace &workspace, const Project &project, const DiskContents &stored = {});

    Workspace &workspace() const { return m_workspace; }
    OpenProject &file() { return m_file; }
    const Project &project() const { return m_file.project(); }
    /// An edit of the user's.
    void setProject(const Project &project);

    /// Such as "blur.cl", "a.cl + b.cl" or "blur.kiln.json".
    QString title() const;
    /// It stands in while nothing is open.
    bool isBlank() const { return keyOf(project()).isEmpty(); }
    /// Whether the file is a source or an embedded header.
    bool lists(const QString &path) const;
    /// The same, or a build or the open folder has come to it through an #include.
    bool reaches(const QString &path) const;
    /// Those that it lists, and those that a build has come to.
    QSet<QString> files() const;
    void noteFilesOf(const BuildResult &build);

    const Choices &choices() const { return m_choices; }
    void setChoices(const Choices &choices);
    qsizetype optionSetIndex() const;
    const OptionSet &optionSet() const { return project().optionSets[optionSetIndex()]; }
    void chooseOptionSet(qsizetype index);
    void setOptionSet(const OptionSet &changed);
    /// Adds it, under a name that is free, and chooses it.
    void addOptionSet(OptionSet set);
    /// Writes what has changed into the settings.
    void storeSetUp();

    /// Whether its options and embedded headers are the open folder's. An edit makes them its own.
    bool followsFolder() const { return m_followsFolder && project().path.isEmpty(); }
    /// Takes the folder's, if it is a lone source there and has none of its own or, with `discardOwn`, even so.
    void followFolder(bool discardOwn = false);
    /// For loose sources, after a rename on disk.
    void moveFiles(const FileMove &moved);
    /// Without what comes from the folder.
    Project ownProject() const;

    /// Risky flags that came with the project's or the folder's file, and that the user has not agreed to.
    QStringList unapprovedFlags() const;
    void approveFlags(const QStringList &flags);

    /// The ticked devices or else, as a sentence, what stands in the way of a build.
    Expected<QList<Device>> devicesToBuildOn() const;
    Expected<QList<Device>> devicesToRunOn() const;
    Expected<> checkBuildable() const;
    /// Before a command of the user's: what has changed on disk must count, even if no watcher has told yet.
    /// False if the user has cancelled meanwhile, or turned to another program.
    QFuture<bool> catchUpWithDisk();
    /// A snapshot, with the unsaved edits and the chosen option set. It never has an unapproved flag.
    BuildRequest request(const Device &device) const;

    Revision revision() const { return m_revision; }
    /// Something that a build depends on has changed.
    void advance();
    /// Whether the text that a result was made from has been edited since. Other options do not make it untrue.
    bool isOutdated(Revision madeAt) const { return m_lastTextChange > madeAt; }
    void noteEdit(const QString &path);

    Builds &builds() { return m_builds; }
    ProblemList &problems() { return m_problems; }
    Launches &launches() { return m_launches; }
    Runs &runs() { return m_runs; }
    Experiment<Comparison> &comparison() { return m_comparison; }
    Experiment<Tuning> &tuning() { return m_tuning; }

signals:
    /// The project, the choices, or the approved flags.
    void changed();
    /// The revision has grown.
    void inputsChanged();

private:
    void follow(const Project &former);
    SetUp setUp() const;

    Workspace &m_workspace;
    OpenProject m_file;
    Choices m_choices;
    QStringList m_allowedFlags;
    bool m_followsFolder = false;
    bool m_overridesFolder = false;
    std::pair<QString, SetUp> m_stored;
    QSet<QString> m_reached;
    Revision m_revision;
    Revision m_lastTextChange = 0;

    ProblemList m_problems{*this};
    Builds m_builds{*this};
    Launches m_launches{*this};
    Runs m_runs{*this};
    Experiment<Comparison> m_comparison;
    Experiment<Tuning> m_tuning;
};

} // namespace kiln::ui
