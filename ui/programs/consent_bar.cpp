#include "ui/programs/consent_bar.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/project/risky_flags.h"

namespace kiln::ui {

ConsentBar::ConsentBar(const Shell &shell) : m_shell(shell)
{
    setAccessibleName(Tr::tr("Flags that need your consent"));
    setDismissible(false);
    connect(&shell.workspace, &Workspace::projectChanged, this, &ConsentBar::showFlags);
}

void ConsentBar::showFlags()
{
    Program &program = m_shell.program();
    const QStringList flags = program.unapprovedFlags();
    if (flags.isEmpty()) {
        if (m_shell.notices.text() == std::exchange(m_refusal, {}))
            m_shell.notices.hide();
        hide();
        return;
    }
    m_refusal = program.checkBuildable().error();
    const NoticeChoice allow{Tr::tr("Allow These Flags"), [this, flags] { m_shell.program().approveFlags(flags); }};
    if (program.followsFolder()) {
        const Place file{m_shell.workspace.folder().contents().settings.path};
        const auto edit = [this, file] {
            m_shell.editors.goTo(file);
            showFlags();
        };
        post(Severity::Warning, describeRiskyFlags(fileNameOf(file.file), flags),
             {allow, {Tr::tr("Edit the File"), edit}});
        return;
    }
    post(Severity::Warning, describeRiskyFlags(program.title(), flags),
         {allow, {Tr::tr("Remove Them"), [this] {
                      m_shell.program().setProject(withoutRiskyFlags(m_shell.program().project()));
                  }}});
}

} // namespace kiln::ui
