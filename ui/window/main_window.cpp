#include "ui/window/main_window.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/folder/folder_notice.h"
#include "ui/look/icons.h"
#include "ui/programs/consent_bar.h"
#include "ui/start/start_page.h"
#include "ui/widgets/controls.h"
#include "ui/window/file_menu.h"
#include "ui/window/session.h"
#include "ui/window/status_bar.h"
#include "ui/window/tab_commands.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QToolBar>

namespace kiln::ui {

MainWindow::MainWindow()
    : m_shell{*this,    *m_features, m_preferences, m_workspace, m_activities, m_actions,
              m_panels, *m_editors,  *m_notices,    m_saves,     m_files}
{
    setWindowIcon(icon("kiln"));
    setAcceptDrops(true);
    installFileMenu(m_shell);
    new TabCommands(m_shell);
    setStatusBar(new StatusBar(m_shell));
    for (const auto install : {installEditing,  installBuilding, installProject, installFolder,   installOptions,
                               installKernels,  installProblems, installLog,     installRun,      installProfile,
                               installCompare,  installCode,     installDevices, installAssist,   installDebug,
                               installExchange, installRecord,   installRemotes, installSettings, installPrograms})
        install(m_shell);
    setCentralWidget(makeCentre()); // the start page offers the features' commands
    m_panels.restoreLayout(m_preferences.store());

    showTitle();
    connect(m_editors, &EditorTabs::currentFileChanged, m_features.get(), [this] { showTitle(); });
    connect(&m_workspace, &Workspace::projectFileChanged, m_features.get(), [this] { showTitle(); });
    connect(&m_workspace.folder(), &OpenFolder::changed, m_features.get(), [this] { showTitle(); });
    connect(m_editors, &EditorTabs::openFailed, m_notices,
            [this](const QString &reason) { m_notices->post(Severity::Error, reason); });
    connect(
        &m_workspace, &Workspace::setUpReplaced, m_notices,
        [this](const QString &source, const Expected<QString> &copy) {
            m_notices->post(
                Severity::Warning,
                subst(
                    Tr::tr("%1 had other options and launches in Kiln's settings, which the present ones replace. %2"),
                    fileNameOf(source), copy ? subst(Tr::tr("They are kept as %1."), *copy) : copy.error()));
        });
    connect(&m_recovery, &Recovery::failed, m_notices, [this](const QString &reason) {
        m_notices->post(Severity::Warning, subst(Tr::tr("Unsaved edits would not survive a crash. %1"), reason));
    });
}

MainWindow::~MainWindow()
{
    // Widgets refer to the members, which would otherwise go first.
    m_activities.blockSignals(true);
    m_editors->blockSignals(true);
    m_workspace.blockSignals(true);
    m_features.reset();
    delete statusBar();
    qDeleteAll(findChildren<QDockWidget *>());
    qDeleteAll(findChildren<QToolBar *>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

QWidget *MainWindow::makeCentre()
{
    m_pages->addWidget(new StartPage(m_shell));
    m_pages->addWidget(m_editors);
    connect(m_editors, &EditorTabs::tabsChanged, m_pages, [this] { showPage(); });
    auto *centre = new QWidget;
    QVBoxLayout *layout = column(centre);
    const auto followProject = [this] { m_projectNotice->follow(m_workspace.program().file()); };
    followProject();
    connect(&m_workspace, &Workspace::programSwitched, m_projectNotice, followProject);
    connect(m_projectNotice, &DiskNotice::copyRequested, m_editors,
            [this](const QString &path) { m_editors->goTo({path}); });
    m_projectNotice->setAccessibleName(Tr::tr("The project's file"));
    layout->addWidget(new ConsentBar(m_shell));
    layout->addWidget(new FolderNotice(m_shell));
    layout->addWidget(m_projectNotice);
    layout->addWidget(m_notices);
    layout->addWidget(m_pages, 1);
    return centre;
}

void MainWindow::showPage()
{
    m_pages->setCurrentIndex(m_editors->currentTab() ? 1 : 0);
}

void MainWindow::showTitle()
{
    const Document *document = m_editors->currentDocument();
    QStringList parts{document ? fileNameOf(document->path()) : QString(),
                      fileNameOf(m_workspace.program().project().path),
                      fileNameOf(m_workspace.folder().contents().path), "Kiln"};
    parts.removeAll(QString());
    parts.replaceInStrings("[*]", "[*][*]");
    parts.first() += "[*]";
    setWindowTitle(parts.join(" — "));
    setWindowModified((document && document->isModified()) || m_workspace.program().file().isModified());
}

QFuture<void> MainWindow::start(QStringList paths)
{
    m_pages->setCurrentWidget(m_editors); // or the start page would flash up before the files
    const QStringList recovered = co_await m_recovery.restore();
    const Place firstRecovered{m_workspace.documents().all().isEmpty() ? QString()
                                                                       : m_workspace.documents().all().first()->path()};
    if (paths.size() == 1 && absolutePath(paths.first()) == folderOfLastSession(m_preferences.store()))
        paths.clear();
    if (paths.isEmpty())
        co_await restoreSession(*m_features, m_shell);
    else
        co_await m_files.openLinked(paths);
    if (paths.isEmpty() && !firstRecovered.file.isEmpty())
        co_await m_editors->goTo(firstRecovered);
    showPage();
    keepSessionSaved(m_shell);
    if (!recovered.isEmpty())
        m_notices->post(
            Severity::Note,
            subst(Tr::tr("Kiln did not close properly. Your unsaved edits to %1 are back, and still unsaved."),
                  recovered.join(", ")));
    // Last, so that loading the drivers does not hold up the text.
    const QFuture<void> targets = m_workspace.targets().refresh();
    co_await m_workspace.catalog().refresh();
    co_await targets;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_mayClose && std::ranges::any_of(m_workspace.openFiles(), &OpenFile::isUnsaved)) {
        event->ignore();
        // Later, since a window cannot be closed again from inside its close event.
        QMetaObject::invokeMethod(this, [this] { closeAfterAsking(); }, Qt::QueuedConnection);
        return;
    }
    saveSession(m_shell);
    m_panels.saveLayout(m_preferences.store());
    m_recovery.discard();
}

QFuture<void> MainWindow::closeAfterAsking()
{
    const QList<QPointer<OpenFile>> files = m_workspace.openFiles();
    m_mayClose = co_await m_saves.settle(files);
    if (m_mayClose)
        close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    m_files.open(paths);
}

} // namespace kiln::ui
