#pragma once

#include "core/build/builder.h"
#include "core/settings/preferences.h"
#include "ui/workspace/documents.h"

namespace kiln::ui {

/// What the user is working on: a project, its open files, one of its option sets and some devices. It has no
/// widgets; panels show it and change it.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(Preferences &preferences);

    Documents &documents() { return m_documents; }
    DeviceCatalog &catalog() { return m_catalog; }
    Builder &builder() { return m_builder; }

    /// It always has an option set.
    const Project &project() const { return m_project; }
    /// An edit. It reaches the disk when the user saves.
    void setProject(const Project &project);
    /// Another project, as it is on disk.
    void replaceProject(const Project &project);
    /// Loose files have no project file, and so are never modified.
    bool isProjectModified() const { return !m_project.path.isEmpty() && m_project != m_savedProject; }
    const Project &savedProject() const { return m_savedProject; }
    void markProjectSaved(const Project &saved);

    /// While there is no project file and at most one source, the source is the one that the user looks at.
    void followSource(const QString &path);
    /// After "Save As".
    void renameFile(const QString &from, const QString &to);

    qsizetype optionSetIndex() const { return m_optionSet; }
    const OptionSet &optionSet() const { return m_project.optionSets[m_optionSet]; }
    void chooseOptionSet(qsizetype index);
    void setOptionSet(const OptionSet &changed);
    /// Adds it, under a name that is free, and chooses it.
    void addOptionSet(OptionSet set);

    /// Until the user has ticked any, the default device.
    QList<Device> tickedDevices() const;
    void setTicked(const Device &device, bool ticked);
    /// The ticked devices or, if there is none, what the user can do about that.
    Expected<QList<Device>> usableDevices() const;
    /// The same, provided that there is something to build.
    Expected<QList<Device>> devicesToBuildOn() const;
    /// Ends as soon as a ticked device is known or, if `all`, when every driver has answered.
    QFuture<void> waitForDevices(std::stop_token stop, bool all = false);

    /// A snapshot, with the unsaved edits and the chosen option set.
    BuildRequest request(const Device &device) const;
    Revision revision() const { return m_revision; }

signals:
    /// Also when another option set is chosen.
    void projectChanged();
    /// Before projectChanged(), when it is another project: results of the last one no longer apply.
    void projectReplaced();
    /// The list, or the ticks.
    void devicesChanged();
    /// The revision has grown: a text, the options, the sources or the ticked devices are different.
    void inputsChanged();
    /// The user picked a launch in the project tree.
    void launchChosen(const QString &name);

private:
    void advance();
    void onDevicesChanged();

    Preferences &m_preferences;
    Documents m_documents;
    DeviceCatalog m_catalog;
    Builder m_builder{m_catalog};
    Project m_project;
    Project m_savedProject;
    qsizetype m_optionSet = 0;
    QStringList m_lastTicked;
    Revision m_revision = 1;
};

} // namespace kiln::ui
