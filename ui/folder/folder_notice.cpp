#include "ui/folder/folder_notice.h"

#include "core/base/tr.h"

namespace kiln::ui {

FolderNotice::FolderNotice(const Shell &shell) : m_shell(shell)
{
    setAccessibleName(Tr::tr("The folder"));
    connect(&shell.workspace.folder(), &OpenFolder::changed, this, &FolderNotice::follow);
}

void FolderNotice::follow()
{
    constexpr qsizetype mostNotes = 3;
    const OpenFolder &folder = m_shell.workspace.folder();
    QStringList notes = folder.contents().notes;
    if (notes.size() > mostNotes)
        notes = notes.first(mostNotes) << subst(Tr::tr("kiln-cli build lists %1 more."), notes.size() - mostNotes);
    const QString text = folder.trouble().isEmpty() ? notes.join('\n') : folder.trouble();
    if (std::exchange(m_said, text) == text)
        return;
    if (text.isEmpty()) {
        hide();
    } else if (text == folder.contents().trouble) {
        const Place file{folder.contents().settings.path};
        post(Severity::Error, text, {{Tr::tr("Edit the File"), [this, file] { m_shell.editors.goTo(file); }}});
    } else {
        post(folder.trouble().isEmpty() ? Severity::Note : Severity::Error, text);
    }
}

} // namespace kiln::ui
