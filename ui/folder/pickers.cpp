#include "ui/folder/pickers.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/folder/file_finder.h"
#include "ui/widgets/picker.h"

namespace kiln::ui {
namespace {

void pickAmong(const Shell &shell, Picker *picker, const QStringList &paths, const QString &emptyText,
               const std::function<void(const Place &)> &act)
{
    constexpr qsizetype mostListed = 100;
    const QString folder = shell.workspace.folder().contents().path;
    QObject::connect(picker, &Picker::typed, picker, [=](const QString &text) {
        QList<Picker::Entry> entries;
        for (const Place &place : findFiles(paths, folder, text, mostListed)) {
            const QString within = folderOf(place.file);
            entries << Picker::Entry{fileNameOf(place.file), within == folder ? QString() : pathWithin(within, folder),
                                     [act, place] { act(place); }};
        }
        picker->setEntries(entries, emptyText);
    });
    picker->start();
}

} // namespace

void pickFile(const Shell &shell)
{
    QStringList paths;
    for (const Document *document : shell.workspace.documents().all())
        paths.prepend(document->path());
    paths << shell.workspace.folder().contents().files;
    for (const Program *program : shell.workspace.programs())
        paths << program->files().values();
    paths.removeDuplicates();
    pickAmong(
        shell, new Picker(&shell.window, Tr::tr("Matching files"), Tr::tr("Type a file's name, and :12 for a line")),
        paths,
        shell.workspace.folder().isOpen() ? Tr::tr("No file has these letters.")
                                          : Tr::tr("No open file has these letters. File > Open Folder brings more."),
        [&shell](const Place &place) {
            shell.workspace.folder().contains(place.file) ? shell.files.openInFolder(place) : shell.editors.goTo(place);
        });
}

void pickContext(const Shell &shell, const QString &file)
{
    QStringList keys;
    for (const FolderProgram &program : shell.workspace.folder().contents().programs) {
        if (program.trouble.isEmpty() && program.reach.has(file))
            keys << program.key();
    }
    pickAmong(shell,
              new Picker(&shell.window, Tr::tr("Programs"),
                         subst(Tr::tr("Check %1 as a part of which program?"), fileNameOf(file))),
              keys, Tr::tr("No such program includes this file."), [&shell, file](const Place &chosen) {
                  if (const FolderProgram *program = shell.workspace.folder().contents().program(chosen.file))
                      shell.workspace.open(*program);
                  shell.editors.goTo({file});
              });
}

} // namespace kiln::ui
