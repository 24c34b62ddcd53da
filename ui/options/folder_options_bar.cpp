#include "ui/options/folder_options_bar.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"

namespace kiln::ui {

FolderOptionsBar::FolderOptionsBar(const Shell &shell)
    : m_shell(shell), m_text(plainLabel()), m_buttons(new QWidget),
      m_save(shell.actions.add(Menu::Project, {"options.saveForFolder", Tr::tr("Save Options for Folder")}, this,
                               [this] { saveForFolder(); })),
      m_discard(shell.actions.add(Menu::Project, {"options.useFolders", Tr::tr("Use Folder's Options")}, this,
                                  [this] { m_shell.program().followFolder(true); }))
{
    m_save->setToolTip(Tr::tr("Writes them into kiln-folder.json, for every source here that has none of its own."));
    m_text->setObjectName("optionsOrigin");
    m_text->setContentsMargins(6, 2, 6, 2);
    const auto button = [](QAction *action) {
        QToolButton *made = actionButton(action, Qt::ToolButtonTextOnly);
        made->setAutoRaise(false);
        made->setMinimumWidth(60);
        return made;
    };
    m_buttons->setLayout(row({button(m_save), button(m_discard), nullptr}));
    QVBoxLayout *layout = column(this);
    layout->addWidget(m_text);
    layout->addWidget(m_buttons);
    connect(&shell.workspace, &Workspace::projectChanged, this, &FolderOptionsBar::refresh);
    connect(&shell.workspace.folder(), &OpenFolder::changed, this, &FolderOptionsBar::refresh);
    refresh();
}

void FolderOptionsBar::refresh()
{
    const Program &program = m_shell.program();
    const bool applies =
        program.project().path.isEmpty() && m_shell.workspace.folder().contains(keyOf(program.project()));
    const bool overrides = applies && !program.followsFolder();
    m_text->setText(
        overrides ? subst(Tr::tr("These options are for %1 alone."), program.title())
                  : subst(Tr::tr("These are the folder's options. An edit applies to %1 alone."), program.title()));
    m_save->setEnabled(overrides);
    m_discard->setEnabled(overrides);
    m_buttons->setVisible(overrides);
    setVisible(applies);
}

QFuture<void> FolderOptionsBar::saveForFolder()
{
    const QPointer<Program> program = &m_shell.program();
    const Project saved = program->project();
    const Expected<> outcome = co_await m_shell.workspace.folder().adoptOptionsOf(saved);
    if (!outcome)
        m_shell.notices.post(Severity::Error, outcome.error());
    else if (program && program->project() == saved)
        program->followFolder(true);
}

} // namespace kiln::ui
