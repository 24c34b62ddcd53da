#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/folder/file_operations.h"
#include "ui/folder/files_panel.h"
#include "ui/folder/pickers.h"

#include <QMenu>

namespace kiln::ui {
namespace {

QFuture<void> buildInFolder(QObject & /*owner*/, Shell shell, QString file)
{
    const Expected<> built = co_await shell.workspace.folder().builds().build(file);
    if (!built)
        shell.notices.post(Severity::Note, built.error());
}

void offerToBuild(const Shell &shell, const QString &file, qsizetype programs)
{
    shell.notices.post(
        Severity::Note,
        subst(Tr::tr("%1 programs depend on %2, which is too many to rebuild unasked."), programs, fileNameOf(file)),
        {{Tr::tr("Build Them"), [&shell, file] { buildInFolder(shell.owner, shell, file); }}});
}

} // namespace

void installFolder(const Shell &shell)
{
    OpenFolder &folder = shell.workspace.folder();
    auto *panel = new FilesPanel(shell);
    QMenu *menu = shell.actions.menu(Menu::Project)->addMenu(Tr::tr("Fol&der"));
    const auto add = [&](QMenu *into, const ActionSpec &spec, std::function<void()> act) {
        QAction *action = shell.actions.add(into, spec, panel, std::move(act));
        action->setEnabled(false);
        QObject::connect(&folder, &OpenFolder::changed, action,
                         [action, &folder] { action->setEnabled(folder.isOpen()); });
        return action;
    };
    const auto onChosen = [&shell, panel](std::function<void(const QString &)> act) {
        return [&shell, panel, act = std::move(act)] {
            if (const QString path = panel->chosenPath(); path.isEmpty())
                shell.notices.post(Severity::Note, Tr::tr("Choose one of the folder's files first."));
            else
                act(path);
        };
    };

    QMenu *buildMenu = shell.actions.menu(Menu::Build);
    buildMenu->addSeparator();
    QAction *buildAll = add(buildMenu, {"folder.buildAll", Tr::tr("Build &All"), {"Ctrl+Alt+B"}, "build"},
                            [&shell] { buildInFolder(shell.owner, shell, {}); });
    QAction *buildAffected = add(buildMenu, {"folder.buildAffected", Tr::tr("Build Programs That Use This File")},
                                 onChosen([&shell](const QString &path) { buildInFolder(shell.owner, shell, path); }));
    QAction *context = add(menu, {"folder.context", Tr::tr("Check as a Part of…")},
                           onChosen([&shell](const QString &path) { pickContext(shell, path); }));
    QAction *newFile = add(menu, {"folder.newFile", Tr::tr("New File…"), {}, "new"},
                           [&shell, panel] { createIn(shell.owner, shell, panel->chosenFolder(), false); });
    QAction *newFolder = add(menu, {"folder.newFolder", Tr::tr("New Folder…")},
                             [&shell, panel] { createIn(shell.owner, shell, panel->chosenFolder(), true); });
    QAction *rename = add(menu, {"folder.rename", Tr::tr("Rename or Move…"), {"F2"}},
                          onChosen([&shell](const QString &path) { renameOrMove(shell.owner, shell, path); }));
    QAction *trash = add(menu, {"folder.trash", Tr::tr("Move to Trash…"), {"Del"}},
                         onChosen([&shell](const QString &path) { moveToTrash(shell.owner, shell, path); }));
    rename->setShortcutContext(Qt::WidgetShortcut);
    trash->setShortcutContext(Qt::WidgetShortcut);
    add(menu, {"folder.reveal", Tr::tr("Show in Files")}, onChosen([&shell, panel](const QString &path) {
            panel->reveal(path);
            shell.panels.enter(panel);
        }));
    panel->setActions({newFile, buildAll}, {newFile, newFolder, rename, trash, nullptr, buildAffected, context});
    shell.actions.add(Menu::Go, {"go.file", Tr::tr("F&ile…"), {"Ctrl+P"}}, panel, [&shell] { pickFile(shell); });

    QObject::connect(&folder.builds(), &FolderBuilds::tooManyReached, panel,
                     [&shell](const QString &file, qsizetype programs) { offerToBuild(shell, file, programs); });
    // A tab may have been opened before it was known whose it is.
    QObject::connect(&folder, &OpenFolder::changed, panel, [&shell, &folder] {
        const Document *document = shell.editors.currentDocument();
        if (document && folder.contains(document->path()) && !shell.program().reaches(document->path())) {
            shell.workspace.switchToProgramOf(document->path());
            shell.workspace.claim(document->path());
        }
    });
}

} // namespace kiln::ui
