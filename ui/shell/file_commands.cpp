#include "ui/shell/file_commands.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/suffixes.h"
#include "core/project/project_file.h"
#include "ui/workspace/examples.h"
#include "ui/workspace/recent_files.h"

#include <QFileInfo>

namespace kiln::ui {
namespace {

constexpr auto newKernelText = R"(kernel void my_kernel(global const float *in, global float *out)
{
    const size_t i = get_global_id(0);
    out[i] = in[i];
}
)";

/// Whether a file that the user opens is one to build, as opposed to a header or a text about the code.
bool couldBeSource(const QString &path)
{
    return !isKernelHeader(path) && !hasSuffixAmong(path, {".json", ".txt", ".md", ".log"});
}

bool isSourceOfAnother(const QString &path, const Program &program)
{
    return std::ranges::any_of(program.workspace().programs(), [&](const Program *other) {
        return other != &program && other->project().sources.contains(path);
    });
}

} // namespace

FileCommands::FileCommands(Workspace &workspace, EditorTabs &editors, NoticeBar &notices, SaveCommands &saves)
    : m_workspace(workspace), m_editors(editors), m_notices(notices), m_saves(saves)
{
    connect(&editors, &EditorTabs::closeRequested, this, &FileCommands::close);
}

QFuture<void> FileCommands::open(QStringList paths)
{
    QStringList alone;
    for (const QString &given : std::as_const(paths)) {
        const QString path = absolutePath(given);
        if (QFileInfo(path).isDir()) {
            co_await openFolder(path);
            continue;
        }
        if (isProjectFile(path) && !isFolderFile(path)) {
            co_await openProject(path);
            continue;
        }
        co_await openFile(path);
        if (m_workspace.find(path))
            alone << path;
    }
    alone.removeDuplicates();
    if (alone.size() > 1) {
        m_notices.post(Severity::Note, subst(Tr::tr("Each of these %1 sources is a program of its own."), alone.size()),
                       {{Tr::tr("Link Them into One"), [this, alone] { link(alone); }}});
    }
}

QFuture<void> FileCommands::openFile(QString path)
{
    if (!isBinaryFile(path)) {
        // In the same turn as its tab appears, or a key in between would go to the former program.
        const QObject whileOpening;
        connect(&m_workspace.documents(), &Documents::opened, &whileOpening, [this, path](const Document *document) {
            if (document->path() == path)
                switchToProgramOf(path);
        });
        const Expected<Document *> opened = co_await m_workspace.documents().open(path);
        if (!opened) {
            m_notices.post(Severity::Error, opened.error());
            co_return;
        }
    }
    rememberFile(m_workspace.preferences(), path);
    switchToProgramOf(path);
    const Place top{path};
    if (!isBinaryFile(path))
        co_await m_editors.goTo(top);
}

/// A source that no program has gets one of its own.
void FileCommands::switchToProgramOf(const QString &path)
{
    const OpenFolder &folder = m_workspace.folder();
    const QList<Program *> &all = m_workspace.programs();
    const auto lists = [&](const Program *program) { return program->lists(path); };
    if (Program &owner = m_workspace.programOf(path); lists(&owner))
        m_workspace.switchTo(owner);
    else if (const auto embedder = std::ranges::find_if(all, lists); embedder != all.end())
        m_workspace.switchTo(**embedder);
    else if (std::ranges::any_of(folder.contents().programs,
                                 [&](const FolderProgram &each) { return each.reach.has(path); }))
        m_workspace.switchToProgramOf(path);
    else if (couldBeSource(path) && (folder.isMapped() || !folder.contains(path))) // else it may yet be found included
        m_workspace.addLoose({path});
}

QFuture<void> FileCommands::openLinked(QStringList paths)
{
    std::ranges::transform(paths, paths.begin(), [](const QString &path) { return absolutePath(path); });
    const auto isFolder = [](const QString &path) { return QFileInfo(path).isDir(); };
    if (std::ranges::count_if(paths, isFolder) > 1) {
        m_notices.post(Severity::Error, Tr::tr("A window has one folder. Open the one that holds them all."));
        co_return;
    }
    if (const auto folder = std::ranges::find_if(paths, isFolder); folder != paths.end()) {
        co_await openFolder(paths.takeAt(folder - paths.begin()));
        co_await open(paths);
        co_return;
    }

    QStringList sources;
    for (const QString &path : std::as_const(paths)) {
        if (!couldBeSource(path) || sources.contains(path))
            continue;
        if (!isBinaryFile(path))
            co_await m_workspace.documents().open(path);
        if (isBinaryFile(path) || m_workspace.documents().find(path))
            sources << path;
    }
    if (!sources.isEmpty() && std::ranges::none_of(paths, isProjectFile))
        m_workspace.addLoose(sources);
    co_await open(paths);
}

void FileCommands::link(const QStringList &sources)
{
    QStringList linked;
    for (const QString &source : sources) {
        if (const Program *program = m_workspace.find(source))
            linked << program->project().sources;
    }
    linked.removeDuplicates();
    if (linked.isEmpty())
        return;
    Program &first = m_workspace.addLoose(linked);
    for (const QString &source : sources) {
        if (Program *other = m_workspace.find(source); other && other != &first)
            m_workspace.remove(*other);
    }
}

QFuture<bool> FileCommands::openProject(QString path)
{
    path = absolutePath(path);
    const auto read = [path]() -> Expected<std::pair<Project, QByteArray>> {
        KILN_TRY(const QByteArray bytes, readFile(path, limits::projectBytes));
        KILN_TRY(const Project project, parseProject(path, bytes));
        return std::pair(project, bytes);
    };
    const Expected<std::pair<Project, QByteArray>> stored = co_await inBackground(read);
    // Edits to an open project must not give way to the file.
    Program *program = m_workspace.find(path);
    if (!program && !stored) {
        QList<NoticeChoice> choices;
        if (QFileInfo(path).isFile())
            choices << NoticeChoice{Tr::tr("Edit as Text"), [this, path] { m_editors.goTo({path}); }};
        m_notices.post(Severity::Error, stored.error(), choices);
        co_return false;
    }
    if (m_notices.text().startsWith(path + ':'))
        m_notices.hide();
    rememberFile(m_workspace.preferences(), path);
    co_await m_editors.showProgram(program ? *program : m_workspace.add(stored->first, stored->second));
    co_return true;
}

QFuture<bool> FileCommands::openFolder(QString path)
{
    path = absolutePath(path);
    const QString former = m_workspace.folder().contents().path;
    if (path == former)
        co_return true;
    if (!former.isEmpty() && !isBelow(former, path) && !isBelow(path, former)) {
        // Not before it is known that the new one opens.
        const auto list = [path] { return listFolder(path).has_value(); };
        const bool opens = co_await inBackground(list);
        const QFuture<bool> closed = opens ? closeFolder() : ready(true);
        if (!co_await closed)
            co_return false;
    }
    const Expected<> opened = co_await m_workspace.folder().open(path);
    if (opened)
        rememberFile(m_workspace.preferences(), path);
    else
        m_notices.post(Severity::Error, opened.error());
    co_return opened.has_value();
}

QFuture<void> FileCommands::openInFolder(Place place)
{
    if (place.file.endsWith(".kiln.json", Qt::CaseInsensitive)) {
        co_await openProject(place.file);
        co_return;
    }
    if (isKernelSource(place.file))
        co_await openFile(place.file);
    co_await m_editors.goTo(place);
}

QFuture<void> FileCommands::openExample(QString name)
{
    const auto copy = [name] { return copyExample(name); };
    const Expected<QStringList> paths = co_await inBackground(copy);
    if (paths)
        co_await open(*paths);
    else
        m_notices.post(Severity::Error, paths.error());
}

QString FileCommands::freePath() const
{
    const Program &program = m_workspace.program();
    const QString folder = program.isBlank() && m_workspace.folder().isOpen() ? m_workspace.folder().contents().path
                                                                              : program.project().folder;
    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path) || m_workspace.documents().find(path); ++number)
        path = absolutePath(subst("untitled-%1.cl", number), folder);
    return path;
}

void FileCommands::newFile()
{
    const QString path = freePath();
    m_workspace.add({.folder = folderOf(path), .sources = {path}});
    m_workspace.documents().create(path, newKernelText);
    m_editors.goTo({path});
}

void FileCommands::newSource()
{
    const QString path = freePath();
    Project project = m_workspace.program().project();
    project.sources << path;
    m_workspace.program().setProject(project);
    m_workspace.documents().create(path, {});
    m_editors.goTo({path});
}

QFuture<void> FileCommands::close(Document *document)
{
    const QList<QPointer<OpenFile>> one{document};
    if (co_await m_saves.settle(one))
        m_workspace.documents().close(document);
}

QFuture<void> FileCommands::closeProgram()
{
    const QPointer<Program> program = &m_workspace.program();
    QList<QPointer<OpenFile>> files;
    for (Document *document : m_workspace.documents().all()) {
        if (&m_workspace.programOf(document->path()) == program && !isSourceOfAnother(document->path(), *program))
            files << document;
    }
    files << &program->file();
    if (!co_await m_saves.settle(files))
        co_return;
    if (program)
        m_workspace.remove(*program);
    for (OpenFile *file : std::as_const(files))
        m_workspace.documents().close(qobject_cast<Document *>(file));
    if (const Document *shown = m_editors.currentDocument())
        m_workspace.switchTo(m_workspace.programOf(shown->path()));
}

QFuture<bool> FileCommands::closeAllAt(QString path)
{
    const auto liesThere = [path](const QString &file) { return file == path || isBelow(file, path); };
    QList<QPointer<OpenFile>> files = m_workspace.openFiles();
    files.removeIf([&](const OpenFile *file) { return !liesThere(file->path()); });
    if (!co_await m_saves.settle(files))
        co_return false;
    for (OpenFile *file : std::as_const(files))
        m_workspace.documents().close(qobject_cast<Document *>(file));
    for (Program *program : QList(m_workspace.programs())) {
        if (liesThere(keyOf(program->project())))
            m_workspace.remove(*program);
    }
    co_return true;
}

QFuture<bool> FileCommands::closeFolder()
{
    if (!co_await closeAllAt(m_workspace.folder().contents().path))
        co_return false;
    m_workspace.folder().close();
    co_return true;
}

} // namespace kiln::ui
