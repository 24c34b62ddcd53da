#pragma once

#include "core/build/builder.h"
#include "core/settings/preferences.h"
#include "ui/workspace/activities.h"
#include "ui/workspace/documents.h"
#include "ui/workspace/file_watch.h"
#include "ui/workspace/open_folder.h"
#include "ui/workspace/program.h"
#include "ui/workspace/target_list.h"

namespace kiln::ui {

/// What the user is working on: programs, one of them in front, their open files, and some devices. It has no widgets;
/// panels show it and change it.
///
/// Code that waits must hold on to its Program, since another may be in front afterwards.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Preferences &preferences, Activities &activities);
    ~Workspace() override;

    Preferences &preferences() { return m_preferences; }
    Activities &activities() { return m_activities; }
    Documents &documents() { return m_documents; }
    DeviceCatalog &catalog() { return m_catalog; }
    TargetList &targets() { return m_targets; }
    Builder &builder() { return m_builder; }
    OpenFolder &folder() { return m_folder; }

    /// The one in front, which commands act on. While nothing is open, a blank one.
    Program &program() const { return *m_program; }
    const QList<Program *> &programs() const { return m_programs; }
    /// By its keyOf().
    Program *find(const QString &key) const;
    /// Adds a program and brings it to the front. `stored` is what the project's file held.
    Program &add(const Project &project, const DiskContents &stored = {});
    /// The same for loose sources, with the set-up that the first one last had. One alone also gets back
    /// the sources that were linked to it.
    Program &addLoose(const QStringList &sources);
    /// Brings one of the folder's programs to the front, opened if need be. It must have no `trouble`.
    Program &open(const FolderProgram &program);
    void switchTo(Program &program);
    /// Without asking. It is deleted later.
    void remove(Program &program);

    /// The program that a file's tab stands for: one that has it as a source, else the one that it was last seen with.
    Program &programOf(const QString &path) const;
    /// Brings that program to the front or, if it does not reach the file, one of the folder's that does. So a header
    /// is read as a program reads it.
    void switchToProgramOf(const QString &path);
    /// Notes that a file is seen with the program in front.
    void claim(const QString &path) { m_claims[path] = m_program; }
    /// After "Save As".
    void renameFile(const QString &from, const QString &to);
    /// After a file or folder of the open folder was renamed on disk: documents and loose programs follow, and so do
    /// the set-ups of those that are not open.
    QFuture<void> followMove(QString from, QString to);
    /// Documents and projects.
    QList<QPointer<OpenFile>> openFiles() const;

    /// Until the user has ticked any, the default device. The ticked targets follow.
    QList<Device> tickedDevices() const;
    void setTicked(const Device &device, bool ticked);
    /// The ticked devices or, if there is none, what the user can do about that.
    Expected<QList<Device>> usableDevices() const;
    /// The same without the targets.
    Expected<QList<Device>> runnableDevices() const;
    /// Whose extensions and macros the editor's check has: the ticked one that the user has chosen, else the first.
    Device readingDevice() const;
    void readAs(const Device &device);
    /// Ends as soon as a ticked device is known or, if `all`, when every driver has answered or had its time.
    QFuture<void> waitForDevices(std::stop_token stop, bool all = false);

    /// Whether the settings let the devices build unasked.
    bool buildsWhileTyping() const;

    Revision nextRevision() { return ++m_revision; }
    Revision lastEditOf(const QString &path) const { return m_lastEdits.value(path); }

signals:
    /// The list, or the ticks.
    void devicesChanged();
    /// The list, or anything about one of them.
    void programsChanged();
    /// The text or the state of any open file.
    void filesChanged();

    /// The last moment to give the program in front what the user is typing.
    void aboutToSwitch();
    /// Another program is in front. The signals below follow, since they are all about that one.
    void programSwitched();
    /// Also when another option set or launch is chosen.
    void projectChanged();
    /// The state of the project's file.
    void projectFileChanged();
    /// A text, the options, the sources or the ticked devices are different.
    void inputsChanged();
    void buildStateChanged();
    void buildResultsChanged();
    void problemsChanged();
    void launchesChanged();
    void runsChanged();

    /// What the settings held for a source had to give way, and was copied.
    void setUpReplaced(const QString &source, const kiln::Expected<QString> &copy);

    /// After a build that the user asked for, of the program in front.
    void buildFinished();
    /// The user picked a launch in the project tree.
    void launchChosen(const QString &name);

private:
    void relaySignalsOf(Program &program);
    void markDocuments();
    QStringList filesWithoutTabs() const;
    void onEdited(const QString &path);
    void onWritten(const QString &path);
    void onClosed(const Document *document);
    QList<Device> tickedRealDevices() const;
    bool isAwaitingDrivers() const;
    void onDevicesChanged();

    Preferences &m_preferences;
    Activities &m_activities;
    Documents m_documents;
    FileWatch m_watch{[this] { return filesWithoutTabs(); }};
    DeviceCatalog m_catalog;
    TargetList m_targets{m_preferences.store()};
    Builder m_builder{m_catalog};
    OpenFolder m_folder{*this};
    QList<Program *> m_programs;
    Program *m_program = nullptr;
    QHash<QString, QPointer<Program>> m_claims;
    QHash<QString, Revision> m_lastEdits;
    QStringList m_lastTicked;
    QTimer m_patience;
    bool m_wasRefreshing = false;
    Revision m_revision = 0;
};

} // namespace kiln::ui
