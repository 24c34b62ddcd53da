#include "ui/window/file_menu.h"

#include "core/base/tr.h"
#include "ui/shell/editor_action.h"
#include "ui/widgets/controls.h"
#include "ui/workspace/examples.h"
#include "ui/workspace/recent_files.h"

#include <QFileDialog>
#include <QMenu>

namespace kiln::ui {
namespace {

void addOpenMenus(const Shell &shell)
{
    QMenu *recent = shell.actions.menu(Menu::File)->addMenu(Tr::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &shell.owner, [&shell, recent] {
        recent->clear();
        for (const QString &path : recentFiles(shell.preferences))
            recent->addAction(withoutMnemonic(path), &shell.owner, [&shell, path] { shell.files.open({path}); });
        if (recent->isEmpty())
            recent->addAction(Tr::tr("Nothing yet"))->setEnabled(false);
    });
    QMenu *examplesMenu = shell.actions.menu(Menu::File)->addMenu(Tr::tr("Open &Example"));
    for (const Example &example : examples())
        examplesMenu->addAction(example.title, &shell.owner,
                                [&shell, name = example.name] { shell.files.openExample(name); });
}

} // namespace

void installFileMenu(const Shell &shell)
{
    const auto add = [&](const ActionSpec &spec, std::function<void()> act) {
        return shell.actions.add(Menu::File, spec, &shell.owner, std::move(act));
    };
    QMenu *menu = shell.actions.menu(Menu::File);
    const auto addForFile = [&](const ActionSpec &spec, std::function<void(Document *)> act) {
        addEditorAction(shell, menu, spec, [act = std::move(act)](CodeEditor &editor) { act(&editor.file()); });
    };

    add({"file.new", Tr::tr("&New Kernel"), QKeySequence::New, "new"}, [&shell] { shell.files.newFile(); });
    add({"file.open", Tr::tr("&Open…"), QKeySequence::Open, "open"}, [&shell] {
        const QString filter =
            Tr::tr("OpenCL sources and projects (*.cl *.clcpp *.h *.clh *.kiln.json *.bin *.spv);;All files (*)");
        const QStringList paths =
            QFileDialog::getOpenFileNames(&shell.window, Tr::tr("Open"), shell.program().project().folder, filter);
        if (!paths.isEmpty())
            shell.files.open(paths);
    });
    add({"file.openFolder", Tr::tr("Open &Folder…"), {"Ctrl+Alt+O"}}, [&shell] {
        const QString path =
            QFileDialog::getExistingDirectory(&shell.window, Tr::tr("Open Folder"), shell.program().project().folder);
        if (!path.isEmpty())
            shell.files.openFolder(path);
    });
    addOpenMenus(shell);
    addForFile({"file.reopenWithEncoding", Tr::tr("Reopen with Encoding…")},
               [&shell](const Document *document) { shell.editors.pageOf(document)->reopenWithEncoding(); });
    menu->addSeparator();
    add({"file.save", Tr::tr("&Save"), QKeySequence::Save, "save"}, [&shell] { shell.saves.saveCurrent(); });
    addForFile({"file.saveAs", Tr::tr("Save &As…"), {"Ctrl+Shift+S"}},
               [&shell](Document *document) { shell.saves.save(document, true); });
    add({"file.saveAll", Tr::tr("Save A&ll"), {"Ctrl+Alt+S"}},
        [&shell] { shell.saves.saveAll(shell.workspace.openFiles()); });
    add({"file.saveAsProject", Tr::tr("Save as &Project…")},
        [&shell] { shell.saves.saveProject(&shell.program(), true); });
    menu->addSeparator();
    add({"file.closeProject", Tr::tr("Close Program"), {"Ctrl+Shift+W"}}, [&shell] { shell.files.closeProgram(); });
    QAction *closeFolder = add({"file.closeFolder", Tr::tr("Close Folder")}, [&shell] { shell.files.closeFolder(); });
    closeFolder->setEnabled(false);
    QObject::connect(&shell.workspace.folder(), &OpenFolder::changed, closeFolder,
                     [&shell, closeFolder] { closeFolder->setEnabled(shell.workspace.folder().isOpen()); });
    menu->addSeparator();
}

} // namespace kiln::ui
