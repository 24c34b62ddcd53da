#include "ui/folder/file_operations.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/widgets/name_prompt.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace kiln::ui {
namespace {

/// The path that the user names, from `folder` on. Empty if none.
QString askForPath(const Shell &shell, const QString &title, const QString &folder, const QString &initial)
{
    const Folder contents = shell.workspace.folder().contents();
    const auto refusal = [&](const QString &name) {
        const QString path = absolutePath(name, folder);
        if (name.isEmpty())
            return Tr::tr("Type a name.");
        if (!isBelow(path, contents.path))
            return Tr::tr("This path leads out of the folder.");
        if (pathWithin(path, contents.path).prepend('/').contains("/."))
            return Tr::tr("A name that starts with a dot is hidden, and would not be listed.");
        const bool isTaken =
            contents.files.contains(path) || contents.folders.contains(path) || shell.workspace.documents().find(path);
        return isTaken && name != initial ? subst(Tr::tr("%1 exists already."), name) : QString();
    };
    const QString label = subst(Tr::tr("Name, in %1:"), pathWithin(folder, folderOf(contents.path)));
    const std::optional<QString> name = askForName(&shell.window, title, label, initial, refusal);
    return name && name != initial ? absolutePath(*name, folder) : QString();
}

Expected<> makeRoomFor(const QString &path)
{
    if (const QFileInfo there(path); there.exists() || there.isSymLink())
        return failure(subst(Tr::tr("%1 exists already."), path));
    if (!QDir().mkpath(folderOf(path)))
        return failure(subst(Tr::tr("The folder %1 cannot be made."), folderOf(path)));
    return {};
}

/// The programs that list or include a file at `path` or below it, and lie elsewhere themselves.
QStringList programsDependingOn(const Folder &folder, const QString &path)
{
    const auto liesThere = [&](const QString &file) { return file == path || isBelow(file, path); };
    QStringList names;
    for (const FolderProgram &program : folder.programs) {
        if (!liesThere(program.key()) && std::ranges::any_of(program.reach.files, liesThere))
            names << pathWithin(program.key(), folder.path);
    }
    return names;
}

QString someOf(const QStringList &names)
{
    constexpr qsizetype mostNamed = 5;
    return names.size() <= mostNamed
               ? names.join(", ")
               : subst(Tr::tr("%1 and %2 more"), names.first(mostNamed).join(", "), names.size() - mostNamed);
}

} // namespace

QFuture<void> createIn(QObject & /*owner*/, Shell shell, QString folder, bool asFolder)
{
    const Place place{askForPath(shell, asFolder ? Tr::tr("New Folder") : Tr::tr("New File"), folder, {})};
    if (place.file.isEmpty())
        co_return;
    const auto make = [path = place.file, asFolder]() -> Expected<> {
        KILN_CHECK(makeRoomFor(path));
        if (asFolder && !QDir().mkdir(path))
            return failure(subst(Tr::tr("The folder %1 cannot be made."), path));
        return asFolder ? Expected<>() : writeFile(path, {});
    };
    const Expected<> made = co_await inBackground(make);
    co_await shell.workspace.folder().refresh();
    if (!made)
        shell.notices.post(Severity::Error, made.error());
    else if (!asFolder)
        co_await shell.editors.goTo(place);
}

QFuture<void> renameOrMove(QObject & /*owner*/, Shell shell, QString path)
{
    const QString target = askForPath(shell, Tr::tr("Rename"), folderOf(path), fileNameOf(path));
    if (target.isEmpty())
        co_return;
    // A project is saved first, since the paths in it start at its file.
    Workspace &workspace = shell.workspace;
    QStringList projects;
    for (const Program *program : workspace.programs()) {
        if (const QString file = program->project().path; file == path || isBelow(file, path))
            projects << file;
    }
    for (const QString &project : std::as_const(projects)) {
        if (!co_await shell.files.closeAllAt(project))
            co_return;
    }

    const Folder before = workspace.folder().contents();
    const auto rename = [path, target]() -> Expected<> {
        if (isBelow(target, path))
            return failure(subst(Tr::tr("%1 cannot be moved into itself."), path));
        KILN_CHECK(makeRoomFor(target));
        if (QFile file(path); !file.rename(target))
            return failure(subst(Tr::tr("%1 cannot be renamed: %2"), path, file.errorString()));
        return {};
    };
    const Expected<> renamed = co_await inBackground(rename);
    if (renamed)
        co_await workspace.followMove(path, target);
    co_await workspace.folder().refresh();
    for (const QString &project : std::as_const(projects))
        co_await shell.files.openProject(renamed ? target + project.sliced(path.size()) : project);

    if (!renamed)
        shell.notices.post(Severity::Error, renamed.error());
    else if (const QStringList users = programsDependingOn(before, path); !users.isEmpty())
        shell.notices.post(
            Severity::Warning,
            subst(Tr::tr("No #include and no project file was changed. These programs used %1 under its old name: %2"),
                  fileNameOf(path), someOf(users)));
}

QFuture<void> moveToTrash(QObject & /*owner*/, Shell shell, QString path)
{
    QMessageBox box(QMessageBox::Question, Tr::tr("Delete"), subst(Tr::tr("Move %1 to the trash?"), fileNameOf(path)),
                    QMessageBox::Cancel, &shell.window);
    box.setTextFormat(Qt::PlainText);
    if (const QStringList users = programsDependingOn(shell.workspace.folder().contents(), path); !users.isEmpty())
        box.setText(box.text() + "\n\n" + subst(Tr::tr("These programs use it: %1"), someOf(users)));
    const QPushButton *agree = box.addButton(Tr::tr("Move to Trash"), QMessageBox::AcceptRole);
    box.exec();
    if (box.clickedButton() != agree)
        co_return;
    if (!co_await shell.files.closeAllAt(path))
        co_return;

    const auto trash = [path]() -> Expected<> {
        // Qt makes the trash, but not the folder that holds it.
        QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        if (QFile file(path); !file.moveToTrash())
            return failure(
                subst(Tr::tr("%1 cannot be moved to the trash, and stays where it is: %2"), path, file.errorString()));
        return {};
    };
    const Expected<> moved = co_await inBackground(trash);
    if (!moved)
        shell.notices.post(Severity::Error, moved.error());
    co_await shell.workspace.folder().refresh();
}

} // namespace kiln::ui
