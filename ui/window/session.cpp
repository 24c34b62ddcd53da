#include "ui/window/session.h"

#include "core/model/names.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>

namespace kiln::ui {
namespace {

/// Programs go by their keyOf().
struct Session {
    QStringList programs;
    QString program;
    QStringList files;
    QStringList owners; ///< For each file, its program. A file with none opens as if the user had chosen it.
    QString current;
};

Session storedSession(const QSettings &store)
{
    Session session{store.value("session/programs").toStringList(), store.value("session/program").toString(),
                    store.value("session/files").toStringList(), store.value("session/owners").toStringList(),
                    store.value("session/current").toString()};
    if (!store.contains("session/programs")) {
        // The first release had one program.
        const QString project = store.value("session/project").toString();
        session.program = project.isEmpty() ? store.value("session/source").toString() : project;
        session.programs = {session.program};
    }
    return session;
}

} // namespace

QString folderOfLastSession(const QSettings &store)
{
    return store.value("session/folder").toString();
}

void saveSession(const Shell &shell)
{
    Session session{.program = keyOf(shell.program().project())};
    for (Program *program : shell.workspace.programs()) {
        program->storeSetUp();
        session.programs << keyOf(program->project());
    }
    for (QWidget *tab : shell.editors.tabs()) {
        if (const Document *document = EditorTabs::documentOf(tab);
            document && !session.files.contains(document->path())) {
            session.files << document->path();
            session.owners << keyOf(shell.workspace.programOf(document->path()).project());
        }
    }
    if (const Document *document = shell.editors.currentDocument())
        session.current = document->path();
    QSettings &store = shell.preferences.store();
    store.setValue("session/folder", shell.workspace.folder().contents().path);
    store.setValue("session/programs", session.programs);
    store.setValue("session/program", session.program);
    store.setValue("session/files", session.files);
    store.setValue("session/owners", session.owners);
    store.setValue("session/current", session.current);
    store.setValue("session/tabs", QString(QJsonDocument(shell.editors.arrangement()).toJson(QJsonDocument::Compact)));
}

void keepSessionSaved(const Shell &shell)
{
    auto *pause = new QTimer(&shell.owner);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::seconds(1));
    pause->callOnTimeout(pause, [&shell] { saveSession(shell); });
    QObject::connect(&shell.workspace, &Workspace::programsChanged, pause, qOverload<>(&QTimer::start));
    QObject::connect(&shell.editors, &EditorTabs::tabsChanged, pause, qOverload<>(&QTimer::start));
    QObject::connect(&shell.workspace.folder(), &OpenFolder::settingsChanged, pause, qOverload<>(&QTimer::start));
    pause->start();
}

QFuture<void> restoreSession(QObject & /*owner*/, Shell shell)
{
    const QSettings &store = shell.preferences.store();
    const Session session = storedSession(store);
    Workspace &workspace = shell.workspace;
    if (const QString folder = folderOfLastSession(store); !folder.isEmpty())
        co_await shell.files.openFolder(folder);
    for (const QString &file : session.files) {
        if (QFileInfo::exists(file))
            co_await workspace.documents().open(file);
    }
    for (const QString &key : session.programs) {
        if (workspace.find(key) || !QFileInfo::exists(key))
            continue;
        if (isProjectFile(key))
            co_await shell.files.openProject(key);
        else
            workspace.addLoose({key});
    }
    for (qsizetype index = 0; index < session.files.size(); ++index) {
        const QStringList file{session.files[index]};
        if (!workspace.documents().find(file.first()))
            continue;
        if (Program *owner = workspace.find(session.owners.value(index))) {
            workspace.switchTo(*owner);
            workspace.claim(file.first());
        } else if (!isProjectFile(file.first())) {
            co_await shell.files.open(file);
        }
    }

    if (shell.editors.currentPage())
        shell.editors.arrange(QJsonDocument::fromJson(store.value("session/tabs").toByteArray()).object());
    const Place current{session.current};
    if (workspace.documents().find(current.file))
        co_await shell.editors.goTo(current);
    if (Program *program = workspace.find(session.program)) {
        workspace.switchTo(*program);
        if (!store.contains("session/programs"))
            program->chooseOptionSet(
                optionSetNamesOf(program->project()).indexOf(store.value("session/optionSet").toString()));
    }
}

} // namespace kiln::ui
