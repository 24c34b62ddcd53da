#include "ui/shell/save_commands.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/workspace/recent_files.h"

#include <QFileDialog>
#include <QMessageBox>

namespace kiln::ui {

SaveCommands::SaveCommands(QWidget &window, Workspace &workspace, EditorTabs &editors, NoticeBar &notices,
                           DiskNotice &projectNotice)
    : m_window(window), m_workspace(workspace), m_editors(editors), m_notices(notices), m_projectNotice(projectNotice)
{
}

QFuture<bool> SaveCommands::save(Document *document, bool askForPath)
{
    const QString from = document->path();
    QString path = from;
    if (askForPath || (document->disk() == OpenFile::Disk::New && fileNameOf(from).startsWith("untitled-")))
        path = QFileDialog::getSaveFileName(&m_window, Tr::tr("Save As"), from);
    if (path.isEmpty())
        co_return false;
    if (path != from && m_workspace.documents().find(path))
        co_return report(failure(subst(Tr::tr("%1 is open in another tab. Close that first."), path)));

    const Expected<bool> saved = co_await document->tidyAndSaveAs(path);
    EditorPage *page = m_editors.pageOf(document);
    if (page && saved == false) {
        if (co_await page->diskNotice().ask(true))
            co_return co_await save(document);
        co_return false;
    }
    if (saved == true && path != from) {
        m_workspace.renameFile(from, path);
        rememberFile(m_workspace.preferences(), path);
    }
    if (saved == true)
        m_workspace.programOf(path).storeSetUp();
    if (page && !saved && document->format().encoding != "UTF-8" &&
        !encodeText(document->plainText(), document->format())) {
        const auto convert = [this, document] {
            document->setFormat({.lineEnd = document->format().lineEnd});
            save(document);
        };
        page->notices().post(Severity::Error, saved.error(), {{Tr::tr("Save as UTF-8"), convert}});
        co_return false;
    }
    co_return report(saved);
}

/// Empty if there is none to save to.
QString SaveCommands::askForProjectPath(const Project &project)
{
    constexpr QLatin1StringView suffix(".kiln.json");
    const QString suggested =
        project.path.isEmpty()
            ? project.folder + '/' + QFileInfo(project.sources.value(0, "project")).baseName() + suffix
            : project.path;
    QString path = QFileDialog::getSaveFileName(&m_window, Tr::tr("Save as Project"), suggested,
                                                Tr::tr("Kiln projects (*.kiln.json)"));
    if (path.isEmpty())
        return {};
    const bool lacksSuffix = !isProjectFile(path);
    if (lacksSuffix)
        path += suffix;
    if (path != project.path && m_workspace.find(path))
        report(failure(subst(Tr::tr("The project %1 is open. Close that first."), path)));
    else if (lacksSuffix && QFileInfo::exists(path))
        report(failure(subst(Tr::tr("%1 exists. Choose it by its whole name to replace it."), path)));
    else
        return path;
    return {};
}

QFuture<bool> SaveCommands::saveProject(Program *program, bool askForPath)
{
    // The project must not name a file that is nowhere.
    QList<QPointer<OpenFile>> unwritten;
    for (Document *document : m_workspace.documents().all()) {
        if (program->lists(document->path()) && document->disk() == OpenFile::Disk::New)
            unwritten << document;
    }
    const QPointer<Program> alive = program;
    const bool areWritten = co_await saveAll(unwritten);
    if (!areWritten || !alive)
        co_return false;

    const Project project = program->project();
    const QString path = askForPath || project.path.isEmpty() ? askForProjectPath(project) : project.path;
    if (path.isEmpty())
        co_return false;
    program->storeSetUp();
    const Expected<bool> saved = co_await program->file().saveAs(path);
    if (saved == false) {
        co_await m_editors.showProgram(*program);
        if (co_await m_projectNotice.ask(true))
            co_return co_await saveProject(program);
        co_return false;
    }
    if (saved) {
        program->storeSetUp();
        rememberFile(m_workspace.preferences(), path);
    }
    co_return report(saved);
}

QFuture<bool> SaveCommands::saveCurrent()
{
    // A project that another branch lacks is written only when it is asked for.
    OpenProject &project = m_workspace.program().file();
    const bool isWanted = project.disk() == OpenFile::Disk::Gone ? project.hasEdits() : project.isModified();
    return saveAll({m_editors.currentDocument(), isWanted ? &project : nullptr});
}

QFuture<bool> SaveCommands::saveAll(QList<QPointer<OpenFile>> files)
{
    for (const QPointer<OpenFile> &file : std::as_const(files)) {
        if (!m_workspace.openFiles().contains(file.data()) || !file->isUnsaved())
            continue;
        auto *document = qobject_cast<Document *>(file.data());
        const QFuture<bool> saving = document ? save(document) : saveProject(programOf(file));
        if (!co_await saving)
            co_return false;
    }
    co_return true;
}

QFuture<bool> SaveCommands::settle(const QList<QPointer<OpenFile>> &files)
{
    QStringList names;
    for (const OpenFile *file : files) {
        if (file->isUnsaved())
            names << fileNameOf(file->path());
    }
    if (names.isEmpty())
        return ready(true);
    QMessageBox box(QMessageBox::Question, Tr::tr("Unsaved Changes"),
                    subst(Tr::tr("Save the changes to %1?"), names.join(", ")),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Save ? saveAll(files) : ready(answer == QMessageBox::Discard);
}

Program *SaveCommands::programOf(const OpenFile *file) const
{
    return *std::ranges::find(m_workspace.programs(), file,
                              [](Program *each) -> const OpenFile * { return &each->file(); });
}

bool SaveCommands::report(const Expected<bool> &outcome)
{
    if (!outcome)
        m_notices.post(Severity::Error, outcome.error());
    return outcome.value_or(false);
}

} // namespace kiln::ui
